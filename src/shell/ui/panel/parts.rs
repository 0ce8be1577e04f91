//! Arranges the panel's title, readouts and keys round the room for the board.

use bevy::prelude::*;

use super::{Backdrop, BoardArea, Caption, GAP, PanelKeys, ReadoutValue, SIDE_WIDTH};
use crate::{
    calendar::Day,
    round::{Readout, Readouts, Start},
    shell::{
        input::Intent,
        screens::{
            Layout,
            prompts::{self, Prompt},
        },
        ui::widgets::*,
    },
    text::excerpt,
};

const LONGEST_SUBTITLE: usize = 40;
const LONGEST_ADVICE: usize = 70;

pub(super) struct Panel<'a> {
    pub start: &'a Start,
    pub readouts: &'a Readouts,
    pub layout: &'a Layout,
    pub accent: Color,
    pub prompts: &'a [Prompt],
}

impl Panel<'_> {
    pub fn spawn_beside(&self, root: &mut Parent, margin: f32) {
        root.spawn(self.board_area(UiRect::all(px(GAP))));
        let side = Node {
            box_sizing: BoxSizing::ContentBox,
            width: px(SIDE_WIDTH),
            padding: UiRect { left: px(GAP), right: px(GAP + margin), ..default() },
            justify_content: JustifyContent::Center,
            ..column(if self.layout.size.y < 600.0 { 6.0 } else { 16.0 })
        };
        root.spawn((side, Backdrop)).with_children(|side| {
            side.spawn(column(2.0))
                .with_children(|heading| self.spawn_heading(heading, SIDE_WIDTH));
            let card = framed(
                column(if self.layout.is_short() { 0.0 } else { 3.0 }),
                UiRect::axes(px(10), px(6)),
            );
            let mut card = side.spawn((card, BackgroundColor(SURFACE), BorderColor::all(EDGE)));
            card.with_children(|card| {
                let line = Node {
                    justify_content: JustifyContent::SpaceBetween,
                    flex_wrap: FlexWrap::Wrap,
                    ..row(8.0)
                };
                self.spawn_readouts(card, line, |_| true);
            });
            self.spawn_advice(side);
            let keys = match (self.layout.touch, self.layout.size.y < 600.0) {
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
            side.spawn((keys, PanelKeys)).with_children(|keys| self.spawn_keys(keys));
        });
    }

    /// The header's height never depends on a value, so the board stays where it is.
    pub fn spawn_above_and_below(&self, root: &mut Parent) {
        let is_stacked = self.layout.is_portrait() && self.readouts.len() > 2;
        let ends = Node { justify_content: JustifyContent::SpaceBetween, ..row(12.0) };
        let header = Node { padding: UiRect::axes(px(14), px(6)), ..column(2.0) };
        root.spawn((header, Backdrop)).with_children(|header| {
            header.spawn(ends.clone()).with_children(|top| {
                let share = if is_stacked { 100.0 } else { 34.0 };
                let heading = match self.start.game.banner {
                    Some(_) => column(0.0),
                    None => Node { max_width: percent(share), ..column(0.0) },
                };
                let room =
                    self.layout.size.x - if self.is_steered_by_touch() { 300.0 } else { 220.0 };
                top.spawn(heading).with_children(|heading| self.spawn_heading(heading, room));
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
                    .spawn(row(8.0))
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
        root.spawn((footer, PanelKeys, Backdrop)).with_children(|footer| {
            self.spawn_advice(footer);
            if !self.is_steered_by_touch() {
                footer.spawn(flow(6.0)).with_children(|keys| self.spawn_keys(keys));
            }
        });
    }

    /// Thumbs that are steering must not find a button that ends the round.
    fn is_steered_by_touch(&self) -> bool {
        self.layout.touch && !self.start.is_turn_based() && self.is_in_play()
    }

    fn is_in_play(&self) -> bool {
        self.prompts.iter().any(|prompt| prompt.intent() == Some(Intent::Pause))
    }

    fn spawn_keys(&self, parent: &mut Parent) {
        let is_safe = |key: &Prompt| matches!(key.intent(), Some(Intent::Undo | Intent::Pause));
        for key in self.prompts.iter().filter(|key| !self.is_steered_by_touch() || is_safe(key)) {
            spawn_prompt(parent, key, self.accent, self.layout);
        }
    }

    /// The stage's advice, or else how to move by touch. An action game's ready screen says that.
    fn spawn_advice(&self, parent: &mut Parent) {
        let own = self.start.stage.as_ref().and_then(|stage| stage.advice.as_ref());
        let own = own.map(|advice| (excerpt(advice, LONGEST_ADVICE), self.accent));
        let has_gesture =
            self.layout.touch && self.start.is_turn_based() && !self.layout.is_short();
        let gesture =
            has_gesture.then(|| (format!("{} to move", prompts::gesture(self.start)), DIM));
        let justify = if self.layout.is_portrait() { Justify::Center } else { Justify::Left };
        for (words, colour) in own.into_iter().chain(gesture).filter(|_| self.is_in_play()) {
            parent.spawn((
                text(words, 13.0, colour),
                TextLayout::new(justify, LineBreak::WordOrCharacter),
                PanelKeys,
            ));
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
            None if self.start.mode.is_daily => Some(
                Day::of_seed(self.start.seed)
                    .map_or(mode.to_owned(), |day| format!("{mode}, {day}")),
            ),
            None if self.start.speed != default() => {
                Some(format!("{mode}, {}", self.start.speed.title()))
            }
            None => (mode != game.modes[0].title).then(|| mode.to_owned()),
        };
        let chapter = self.start.stage.as_ref().and_then(|stage| stage.chapter.as_ref());
        let is_cramped = self.layout.size.y < 400.0 || self.layout.touch && self.layout.is_short();
        if let Some(chapter) = chapter.filter(|_| !is_cramped) {
            heading.spawn(label(excerpt(chapter, 24), 12.0, DIM));
        }
        if let Some(title) = &subtitle {
            let wrapping = TextLayout::linebreak(LineBreak::WordOrCharacter);
            heading.spawn((text(excerpt(title, LONGEST_SUBTITLE), 14.0, TEXT), wrapping));
        }
    }

    fn spawn_readouts(&self, list: &mut Parent, line: Node, is_wanted: fn(&Readout) -> bool) {
        for (index, readout) in self.readouts.iter().enumerate().filter(|it| is_wanted(it.1)) {
            let large =
                if self.layout.is_short() || self.layout.size.x < 380.0 { 17.0 } else { 20.0 };
            let (size, colour) = if readout.is_aside { (13.0, DIM) } else { (large, TEXT) };
            let value = (label(&readout.text, size, colour), ReadoutValue(index));
            list.spawn((line.clone(), children![label(readout.field.label, 13.0, DIM), value]));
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
        let colours = (BackgroundColor(SURFACE), BorderColor::all(self.accent));
        (BoardArea, area, children![(caption, colours, children![(Caption, text("", 14.0, TEXT))])])
    }
}
