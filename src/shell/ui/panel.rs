//! The panel of a round: its title, readouts and keys, arranged round the room for the board.

use bevy::prelude::*;

use super::{layout::Layout, palette::Accent, widgets::*};
use crate::{
    round::{BoardSize, Readouts, Start},
    shell::{
        board::BoardArea,
        input::Intent,
        screens::{Page, Shape, hints},
    },
    text::excerpt,
};

const SIDE_WIDTH: f32 = 196.0;
const GAP: f32 = 8.0;
const LONGEST_SUBTITLE: usize = 40;

#[derive(Component)]
pub(super) struct PanelRoot {
    readouts: usize,
}

/// The text that shows the readout at this place in the list.
#[derive(Component)]
pub(super) struct ReadoutValue(usize);

#[derive(Component)]
pub(super) struct Prompt;

struct Panel<'a> {
    start: &'a Start,
    readouts: &'a Readouts,
    layout: &'a Layout,
    accent: Color,
}

pub(super) fn rebuild(
    mut commands: Commands,
    old: Option<Single<(Entity, &PanelRoot)>>,
    round: Option<(Res<Start>, Res<BoardSize>)>,
    (readouts, layout, accent): (Res<Readouts>, Res<Layout>, Res<Accent>),
) {
    if let Some((root, panel)) = old.map(Single::into_inner) {
        let is_same_round = round.as_ref().is_some_and(|(start, _)| !start.is_changed());
        let is_same_look = !layout.is_changed() && !accent.is_changed();
        if is_same_round && is_same_look && panel.readouts == readouts.len() {
            return;
        }
        commands.entity(root).despawn();
    }
    let Some((start, size)) = round else { return };
    let accent = **accent;
    let panel = Panel { start: &start, readouts: &readouts, layout: &layout, accent };
    let mut root = commands.spawn(PanelRoot { readouts: readouts.len() });
    if layout.is_portrait() || size.is_wide() {
        root.insert(screenful(column(0.0))).with_children(|root| panel.spawn_above_and_below(root));
    } else {
        // The area is no wider than the board needs, so that the panel stays next to it.
        let board = layout.size.y * size.width as f32 / size.height as f32;
        let margin = (layout.size.x - SIDE_WIDTH - 2.0 * GAP - board.max(layout.size.y)) / 2.0;
        root.insert(screenful(Node { padding: UiRect::left(px(margin.max(0.0))), ..default() }));
        root.with_children(|root| panel.spawn_beside(root, margin.max(0.0)));
    }
}

impl Panel<'_> {
    fn spawn_beside(&self, root: &mut Parent, margin: f32) {
        root.spawn(self.board_area(UiRect::all(px(GAP))));
        let side = Node {
            box_sizing: BoxSizing::ContentBox,
            width: px(SIDE_WIDTH),
            padding: UiRect { left: px(GAP), right: px(GAP + margin), ..default() },
            justify_content: JustifyContent::Center,
            ..column(if self.layout.is_short() { 8.0 } else { 18.0 })
        };
        root.spawn((side, BackgroundColor(BACKGROUND))).with_children(|side| {
            side.spawn(column(2.0))
                .with_children(|heading| self.spawn_heading(heading, SIDE_WIDTH));
            let card = framed(column(4.0), UiRect::axes(px(10), px(8)));
            let mut card = side.spawn((card, BackgroundColor(SURFACE), BorderColor::all(EDGE)));
            card.with_children(|card| {
                let line = Node {
                    justify_content: JustifyContent::SpaceBetween,
                    flex_wrap: FlexWrap::Wrap,
                    ..row(8.0)
                };
                self.spawn_readouts(card, line);
            });
            self.spawn_gesture(side);
            let keys = match (self.layout.touch, self.layout.is_short()) {
                (true, _) if self.is_steered_by_touch() => Node {
                    position_type: PositionType::Absolute,
                    top: px(GAP),
                    right: px(GAP),
                    ..default()
                },
                (true, _) => flow(6.0),
                (false, true) => Node { justify_content: JustifyContent::Start, ..flow(2.0) },
                (false, false) => column(0.0),
            };
            side.spawn(keys).with_children(|keys| {
                for key in self.keys() {
                    hint(keys, &key, self.accent, self.layout);
                }
            });
        });
    }

    fn spawn_above_and_below(&self, root: &mut Parent) {
        let header = Node {
            justify_content: JustifyContent::SpaceBetween,
            padding: UiRect::axes(px(14), px(6)),
            ..flow(16.0)
        };
        root.spawn((header, BackgroundColor(BACKGROUND))).with_children(|header| {
            let room = self.layout.size.x - 220.0;
            header.spawn(column(0.0)).with_children(|heading| self.spawn_heading(heading, room));
            let line = Node { align_items: AlignItems::FlexEnd, ..column(0.0) };
            let list = Node { align_items: AlignItems::FlexStart, ..flow(16.0) };
            header.spawn(list).with_children(|list| self.spawn_readouts(list, line));
        });
        root.spawn(self.board_area(UiRect::horizontal(px(GAP))));
        let footer = Node { padding: UiRect::all(px(6)), ..column(6.0) };
        root.spawn((footer, BackgroundColor(BACKGROUND))).with_children(|footer| {
            if self.layout.is_portrait() {
                self.spawn_gesture(footer);
            }
            hint_bar(footer, &self.keys(), self.accent, self.layout);
        });
    }

    /// Thumbs that are steering must not find a button that ends the round.
    fn is_steered_by_touch(&self) -> bool {
        self.layout.touch && !self.start.is_puzzle()
    }

    fn keys(&self) -> Vec<hints::Hint> {
        let mut keys = hints::in_round(self.start);
        keys.retain(|key| !self.is_steered_by_touch() || key.intent == Some(Intent::Pause));
        keys
    }

    /// An action game says this on its ready screen.
    fn spawn_gesture(&self, parent: &mut Parent) {
        if self.layout.touch && self.start.is_puzzle() {
            let advice = label(format!("{} to move", hints::gesture(self.start)), 13.0, DIM);
            parent.spawn((advice, Node { align_self: AlignSelf::Center, ..default() }));
        }
    }

    fn spawn_heading(&self, heading: &mut Parent, room: f32) {
        let game = self.start.game;
        let banner = game.banner.map(|banner| {
            let columns = banner.lines().map(str::len).max().unwrap_or(1) as f32;
            (banner.trim_end(), (room / columns / 0.61).min(self.layout.size.y / 30.0).floor())
        });
        match banner {
            Some((banner, size)) if size >= 10.0 => heading.spawn(label(banner, size, self.accent)),
            _ => heading.spawn(label(game.title, 22.0, self.accent)),
        };
        let mode = self.start.mode.title;
        let subtitle = match &self.start.stage {
            Some(stage) => stage.title.clone(),
            None if self.start.speed != default() => {
                Some(format!("{mode}, {}", self.start.speed.id()))
            }
            None => (mode != game.modes[0].title).then(|| mode.to_owned()),
        };
        if let Some(title) = &subtitle {
            let wrapping = TextLayout::linebreak(LineBreak::WordOrCharacter);
            heading.spawn((text(excerpt(title, LONGEST_SUBTITLE), 14.0, TEXT), wrapping));
        }
    }

    fn spawn_readouts(&self, list: &mut Parent, line: Node) {
        for (index, readout) in self.readouts.iter().enumerate() {
            let (size, colour) = if readout.is_aside { (13.0, DIM) } else { (20.0, TEXT) };
            let value = (label(&readout.value, size, colour), ReadoutValue(index));
            list.spawn((line.clone(), children![label(readout.label, 13.0, DIM), value]));
        }
    }

    fn board_area(&self, margin: UiRect) -> impl Bundle {
        let area = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            margin,
            justify_content: JustifyContent::Center,
            ..default()
        };
        let prompt = Node {
            position_type: PositionType::Absolute,
            bottom: px(0),
            max_width: percent(100),
            ..framed(row(0.0), UiRect::axes(px(10), px(5)))
        };
        let colours = (BackgroundColor(SURFACE), BorderColor::all(self.accent));
        (BoardArea, area, children![(prompt, colours, children![(Prompt, text("", 14.0, TEXT))])])
    }
}

pub(super) fn show_prompt(
    prompt: Single<(&mut Text, &ChildOf), With<Prompt>>,
    mut frames: Query<&mut Visibility>,
    page: Res<Page>,
) -> Result {
    let (mut text, frame) = prompt.into_inner();
    let is_shown = page.shape == Shape::Prompt;
    if is_shown && text.0 != page.title {
        text.0.clone_from(&page.title);
    }
    let visibility = if is_shown { Visibility::Inherited } else { Visibility::Hidden };
    frames.get_mut(frame.parent())?.set_if_neq(visibility);
    Ok(())
}

pub(super) fn show_readouts(
    mut values: Query<(&ReadoutValue, &mut Text)>,
    readouts: Res<Readouts>,
) {
    for (&ReadoutValue(index), mut text) in &mut values {
        if let Some(readout) = readouts.get(index).filter(|readout| readout.value != text.0) {
            text.0.clone_from(&readout.value);
        }
    }
}
