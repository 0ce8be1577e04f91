//! Arranges the panel's title, readouts and keys round the room for the board.

use bevy::prelude::*;

use super::{Backdrop, BoardArea, Caption, GAP, PanelKeys, ReadoutValue};
use crate::{
    phrase::{Phrase, phrase},
    round::{Readout, Readouts, Start},
    shell::{
        input::Intent,
        screens::{
            heading,
            prompts::{self, Prompt},
        },
        ui::{
            fit::{self, Need, Part},
            pen::Pen,
            widgets::*,
        },
    },
};

const SIDE_WIDTH: f32 = 196.0;
/// The shares of the window that the panel may take from the board.
const MOST_WIDTH: f32 = 0.45;
const MOST_HEIGHT: f32 = 0.48;
const WHOLE: Need = Need::Whole(Part::Panel);

/// The step of [`fit`]. What a tight panel leaves out is in the help or the pause menu.
#[derive(Clone, Copy)]
pub(super) struct Tightness(pub u8);

impl Tightness {
    fn has_trimmings(self) -> bool {
        self.0 < 1
    }

    fn has_all_keys(self) -> bool {
        self.0 < 2
    }

    fn has_advice(self) -> bool {
        self.0 < 3
    }

    pub fn shrink(self) -> f32 {
        fit::shrink(self.0.saturating_sub(3))
    }
}

pub(super) struct Panel<'a> {
    pub start: &'a Start,
    pub readouts: &'a Readouts,
    pub prompts: &'a [Prompt],
    pub pen: Pen<'a>,
    pub tightness: Tightness,
}

impl Panel<'_> {
    pub fn side_width(&self) -> f32 {
        (SIDE_WIDTH * self.pen.layout.text_scale).min(MOST_WIDTH * self.pen.layout.size.x)
    }

    pub fn spawn_beside(&self, root: &mut Parent, margin: f32) {
        root.spawn(self.board_area(UiRect::all(px(GAP))));
        let side = Node {
            box_sizing: BoxSizing::ContentBox,
            width: px(self.side_width()),
            padding: UiRect { left: px(GAP), right: px(GAP + margin), ..default() },
            justify_content: JustifyContent::Center,
            ..column(if self.pen.layout.room().y < 600.0 { 6.0 } else { 16.0 })
        };
        root.spawn((side, Backdrop, WHOLE)).with_children(|side| {
            side.spawn((column(2.0), WHOLE))
                .with_children(|heading| self.spawn_heading(heading, self.side_width()));
            let card = framed(
                column(if self.pen.layout.is_short() { 0.0 } else { 3.0 }),
                UiRect::axes(px(10), px(6)),
            );
            let mut card =
                side.spawn((card, WHOLE, BackgroundColor(SURFACE), BorderColor::all(EDGE)));
            card.with_children(|card| {
                let line = Node {
                    justify_content: JustifyContent::SpaceBetween,
                    flex_wrap: FlexWrap::Wrap,
                    ..row(8.0)
                };
                self.spawn_readouts(card, line, |_| true);
            });
            self.spawn_advice(side);
            let keys = match (self.pen.layout.touch, self.pen.layout.room().y < 600.0) {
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
            side.spawn((keys, PanelKeys, WHOLE)).with_children(|keys| self.spawn_keys(keys));
        });
    }

    /// The header's height never depends on a value, so the board stays where it is.
    pub fn spawn_above_and_below(&self, root: &mut Parent) {
        let is_narrow = self.pen.layout.is_portrait() || self.pen.layout.room().x < 600.0;
        let is_stacked = is_narrow && (self.readouts.len() > 2 || self.pen.layout.has_large_text());
        let ends = Node { justify_content: JustifyContent::SpaceBetween, ..row(12.0) };
        let header = Node { padding: UiRect::axes(px(14), px(6)), ..column(2.0) };
        root.spawn((header, Backdrop, WHOLE)).with_children(|header| {
            header.spawn(ends.clone()).with_children(|top| {
                let share = if is_stacked { 100.0 } else { 34.0 };
                let heading = match self.start.game.banner {
                    Some(_) if self.has_banner() => column(0.0),
                    _ => Node { max_width: percent(share), ..column(0.0) },
                };
                let room =
                    self.pen.layout.size.x - if self.is_steered_by_touch() { 300.0 } else { 220.0 };
                top.spawn((heading, WHOLE))
                    .with_children(|heading| self.spawn_heading(heading, room));
                if !is_stacked {
                    let line = Node { align_items: AlignItems::FlexEnd, ..column(0.0) };
                    let list = Node {
                        flex_grow: 1.0,
                        align_items: AlignItems::FlexStart,
                        justify_content: JustifyContent::FlexEnd,
                        ..row(12.0)
                    };
                    top.spawn(list).with_children(|list| self.spawn_readouts(list, line, |_| true));
                }
                // At the bottom, it would be under the thumbs.
                if self.is_steered_by_touch() {
                    top.spawn((row(6.0), PanelKeys)).with_children(|keys| self.spawn_keys(keys));
                }
            });
            if is_stacked {
                let cell = Node { flex_grow: 1.0, flex_basis: px(0), ..column(0.0) };
                header
                    .spawn(Node {
                        flex_wrap: if self.pen.layout.has_large_text() {
                            FlexWrap::Wrap
                        } else {
                            FlexWrap::NoWrap
                        },
                        ..row(8.0 * self.pen.layout.text_scale.powf(1.5))
                    })
                    .with_children(|list| self.spawn_readouts(list, cell, |it| !it.is_aside));
                let asides =
                    Node { justify_content: JustifyContent::Start, row_gap: px(0), ..flow(16.0) };
                header
                    .spawn(asides)
                    .with_children(|list| self.spawn_readouts(list, row(8.0), |it| it.is_aside));
            }
        });
        root.spawn(self.board_area(UiRect::horizontal(px(GAP))));
        let footer = Node { padding: UiRect::all(px(6)), ..column(6.0) };
        root.spawn((footer, PanelKeys, Backdrop, WHOLE)).with_children(|footer| {
            self.spawn_advice(footer);
            if !self.is_steered_by_touch() {
                footer.spawn(flow(6.0)).with_children(|keys| self.spawn_keys(keys));
            }
        });
    }

    /// Thumbs that are steering must not find a button that ends the round.
    fn is_steered_by_touch(&self) -> bool {
        self.pen.layout.touch && !self.start.is_turn_based() && self.is_in_play()
    }

    fn is_in_play(&self) -> bool {
        self.prompts.iter().any(|prompt| prompt.intent() == Some(Intent::Pause))
    }

    fn spawn_keys(&self, parent: &mut Parent) {
        let is_shown = |key: &&Prompt| match key.intent() {
            Some(Intent::Undo | Intent::Pause) => true,
            _ if self.is_steered_by_touch() => false,
            _ if self.tightness.has_all_keys() || !self.is_in_play() => true,
            Some(Intent::Again) => self.start.is_endless(),
            intent => matches!(intent, Some(Intent::Redo | Intent::Hint)),
        };
        self.prompts.iter().filter(is_shown).for_each(|key| spawn_prompt(parent, key, self.pen));
    }

    /// The stage's advice, or else how to move by touch. An action game's ready screen says that.
    fn spawn_advice(&self, parent: &mut Parent) {
        let (pen, layout) = (self.pen, self.pen.layout);
        let own = heading::advice(self.start).filter(|_| self.tightness.has_advice());
        let has_gesture = layout.touch && self.start.is_turn_based() && !layout.is_short();
        let gesture = (has_gesture && self.tightness.has_trimmings())
            .then(|| (phrase!("gesture-to-move", gesture = prompts::gesture(self.start)), DIM));
        let justify = if layout.is_portrait() { Justify::Center } else { Justify::Left };
        let lines = own.map(|advice| (advice, pen.accent)).into_iter().chain(gesture);
        for (words, colour) in lines.filter(|_| self.is_in_play()) {
            let node = Node { flex_shrink: 0.0, ..default() };
            parent.spawn((pen.justified(&words, 13.0, colour, justify), node, PanelKeys));
        }
    }

    /// A banner spells the game's English title.
    fn has_banner(&self) -> bool {
        let title = Phrase::from(self.start.game.title);
        let is_usual_size = self.tightness.has_trimmings() && !self.pen.layout.has_large_text();
        is_usual_size && self.pen.words(&title) == title.to_string()
    }

    fn spawn_heading(&self, heading: &mut Parent, room: f32) {
        let (pen, layout, game) = (self.pen, self.pen.layout, self.start.game);
        let banner = game.banner.filter(|_| self.has_banner()).map(|banner| {
            let columns = banner.lines().map(str::len).max().unwrap_or(1) as f32;
            (banner.trim_end(), (room / columns / 0.61).min(layout.size.y / 30.0).floor())
        });
        match banner {
            Some((banner, size)) if size >= 10.0 => {
                heading.spawn(pen.artwork(banner.into(), size, pen.accent))
            }
            _ => heading.spawn(pen.label(&game.title.into(), 22.0, pen.accent)),
        };
        let is_low = layout.size.y < 400.0 || layout.touch && layout.is_short();
        let chapter =
            heading::chapter(self.start).filter(|_| !is_low && self.tightness.has_trimmings());
        if let Some(chapter) = chapter {
            heading.spawn(pen.abridged(&chapter, 12.0, DIM));
        }
        if let Some(title) = heading::subtitle(self.start) {
            heading.spawn(pen.text(&title, 14.0, TEXT));
        }
    }

    fn spawn_readouts(&self, list: &mut Parent, line: Node, is_wanted: fn(&Readout) -> bool) {
        let (pen, layout) = (self.pen, self.pen.layout);
        let large = if layout.is_short() || layout.room().x < 380.0 { 17.0 } else { 20.0 };
        for (index, readout) in self.readouts.iter().enumerate().filter(|it| is_wanted(it.1)) {
            let (size, colour) = if readout.is_aside { (13.0, DIM) } else { (large, TEXT) };
            let value = (pen.label(&readout.text, size, colour), ReadoutValue(index));
            let name = pen.label(&readout.field.label.into(), 13.0, DIM);
            list.spawn((line.clone(), children![name, value]));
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
        let caption = Node {
            position_type: PositionType::Absolute,
            bottom: px(0),
            max_width: percent(100),
            ..framed(row(0.0), UiRect::axes(px(10), px(5)))
        };
        let colours = (BackgroundColor(SURFACE), BorderColor::all(self.pen.accent));
        let words = children![(Caption, self.pen.text(&Phrase::default(), 14.0, TEXT))];
        let need = Need::Height(Part::Panel, (1.0 - MOST_HEIGHT) * self.pen.layout.size.y);
        (BoardArea, area, need, children![(caption, colours, words)])
    }
}
