//! The three ways that the panel stands round the board: beside it, above and below it, or over it.

use bevy::prelude::*;

use super::{BoardArea, Caption, GAP, Panel, PanelKeys, WHOLE, figures::Collapses};
use crate::{
    phrase::Phrase,
    shell::{
        screens::heading,
        ui::{
            fit::{Need, Part},
            widgets::*,
        },
    },
};

const SIDE_WIDTH: f32 = 186.0;
/// The shares of the window that the panel may take from the board.
const MOST_WIDTH: f32 = 0.45;
const MOST_HEIGHT: f32 = 0.48;

impl Panel<'_> {
    pub(super) fn arrange(&self, mut root: EntityCommands) {
        let padded = Node { padding: UiRect::all(px(GAP)), column_gap: px(GAP), ..default() };
        if self.floats {
            let corners = Node {
                justify_content: JustifyContent::SpaceBetween,
                align_items: AlignItems::Start,
                ..padded
            };
            root.insert((screenful(corners), WHOLE)).with_children(|root| self.spawn_over(root));
        } else if self.pen.layout.is_portrait() || self.size.is_wide() {
            let stack = Node { padding: UiRect::all(px(GAP / 2.0)), ..column(GAP / 2.0) };
            root.insert(screenful(stack)).with_children(|root| self.spawn_above_and_below(root));
        } else {
            root.insert(screenful(padded)).with_children(|root| self.spawn_beside(root));
        }
    }

    fn side_width(&self) -> f32 {
        let share = if self.pen.layout.is_portrait() { 0.6 } else { MOST_WIDTH };
        (SIDE_WIDTH * self.pen.layout.text_scale).min(share * self.pen.layout.size.x)
    }

    /// Over the board, it might hide the first food.
    fn has_caption_beside(&self) -> bool {
        !self.start.is_turn_based() && self.is_in_play()
    }

    fn spawn_beside(&self, root: &mut Parent) {
        let side = Node {
            width: px(self.side_width()),
            flex_shrink: 0.0,
            justify_content: JustifyContent::SpaceBetween,
            ..column(GAP / 2.0)
        };
        root.spawn((side, WHOLE)).with_children(|side| {
            let card = Node {
                flex_shrink: 0.0,
                ..column(if self.pen.layout.is_short() { 2.0 } else { GAP })
            };
            side.spawn((plate(card, UiRect::axes(px(10), px(6)), self.pen), WHOLE)).with_children(
                |card| {
                    self.spawn_heading(card);
                    self.spawn_main(card);
                    self.spawn_seats(card, 1);
                    if let Some(mut remarks) = self.spawn_details(card, column(0.0)) {
                        remarks.insert_if(Collapses, || !self.pen.layout.is_short());
                    }
                },
            );
            side.spawn((Node { flex_shrink: 0.0, ..column(GAP / 2.0) }, PanelKeys, WHOLE))
                .with_children(|bottom| {
                    self.spawn_advice(bottom);
                    if self.has_caption_beside() {
                        bottom.spawn(self.caption(row(0.0)));
                    }
                    match (self.pen.layout.touch, self.pen.layout.is_short()) {
                        _ if self.is_steered_by_touch() => {}
                        (true, _) => self.spawn_keys(bottom, flow(4.0)),
                        (false, true) => self.spawn_keys(
                            bottom,
                            Node { justify_content: JustifyContent::Start, ..flow(0.0) },
                        ),
                        (false, false) => self.spawn_keys(
                            bottom,
                            Node { align_items: AlignItems::Start, ..column(0.0) },
                        ),
                    }
                });
        });
        let mut area =
            root.spawn(self.board_area(Node { flex_grow: 1.0, flex_basis: px(0), ..default() }));
        if !self.has_caption_beside() {
            area.with_child(self.caption_over_board());
        }
        // At the bottom, it would be under the thumbs.
        if self.is_steered_by_touch() {
            self.spawn_keys(root, Node { align_self: AlignSelf::Start, ..row(0.0) });
        }
    }

    /// The header's height never depends on a value, so the board stays where it is.
    fn spawn_above_and_below(&self, root: &mut Parent) {
        let is_narrow = self.pen.layout.is_portrait() || self.pen.layout.room().x < 600.0;
        let details =
            || Node { justify_content: JustifyContent::Start, row_gap: px(0), ..flow(14.0) };
        let header =
            plate(Node { flex_shrink: 0.0, ..column(0.0) }, UiRect::axes(px(10), px(3)), self.pen);
        root.spawn((header, WHOLE)).with_children(|header| {
            let wraps =
                if self.pen.layout.has_large_text() { FlexWrap::Wrap } else { FlexWrap::NoWrap };
            let top = Node {
                justify_content: JustifyContent::SpaceBetween,
                flex_wrap: wraps,
                ..row(12.0)
            };
            header.spawn((top, WHOLE)).with_children(|top| {
                top.spawn(Node { flex_grow: 1.0, min_width: px(0), ..column(0.0) })
                    .with_children(|it| self.spawn_heading(it));
                if !is_narrow {
                    self.spawn_details(top, details());
                }
                let main = Node {
                    min_width: px(self.pen.size(12.0) * 11.0),
                    flex_shrink: 0.0,
                    ..column(0.0)
                };
                top.spawn(main).with_children(|main| self.spawn_main(main));
                if self.is_steered_by_touch() {
                    self.spawn_keys(top, row(6.0));
                }
            });
            self.spawn_seats(header, 2);
            if is_narrow {
                self.spawn_details(header, details());
            }
        });
        root.spawn(self.board_area(Node { flex_grow: 1.0, flex_basis: px(0), ..default() }))
            .with_child(self.caption_over_board());
        root.spawn((Node { flex_shrink: 0.0, ..column(GAP / 2.0) }, PanelKeys, WHOLE))
            .with_children(|footer| {
                self.spawn_advice(footer);
                if !self.is_steered_by_touch() {
                    self.spawn_keys(footer, flow(4.0));
                }
            });
    }

    fn spawn_over(&self, root: &mut Parent) {
        let whole = Node { left: px(0), top: px(0), padding: UiRect::all(px(GAP)), ..default() };
        root.spawn(self.board_area(screenful(whole))).with_child(self.caption_over_board());
        let card = Node { width: px(self.side_width()), min_width: px(0), ..column(2.0) };
        root.spawn((plate(card, UiRect::axes(px(10), px(6)), self.pen), WHOLE)).with_children(
            |card| {
                if let Some(title) = self.start.stage.as_ref().and(heading::subtitle(self.start)) {
                    card.spawn(self.pen.text(&title, 14.0, self.pen.palette.accent));
                }
                self.spawn_main(card);
                self.spawn_seats(card, 1);
                self.spawn_details(card, column(2.0));
            },
        );
        let align_items =
            if self.pen.layout.touch { AlignItems::Stretch } else { AlignItems::Start };
        self.spawn_keys(
            root,
            Node {
                align_items,
                flex_shrink: 0.0,
                ..column(if self.pen.layout.touch { 4.0 } else { 0.0 })
            },
        );
    }

    fn board_area(&self, node: Node) -> impl Bundle {
        let need = Need::Height(Part::Panel, (1.0 - MOST_HEIGHT) * self.pen.layout.size.y);
        (BoardArea, Node { justify_content: JustifyContent::Center, ..node }, need)
    }

    fn caption_over_board(&self) -> impl Bundle {
        self.caption(Node { position_type: PositionType::Absolute, bottom: px(GAP), ..row(0.0) })
    }

    /// A panel that lies over the board has no room for a stage's advice, so its caption has it.
    fn caption(&self, place: Node) -> impl Bundle {
        let (pen, palette) = (self.pen, self.pen.palette);
        let node = Node { max_width: percent(100), border: UiRect::all(px(1)), ..place };
        let advice = heading::advice(self.start).filter(|_| self.floats);
        let node = match advice {
            Some(_) => Node { flex_direction: FlexDirection::Column, row_gap: px(3), ..node },
            None => node,
        };
        let advice = advice.map(|it| pen.justified(&it, 14.0, palette.accent, Justify::Center));
        let caption = (Caption, pen.text(&Phrase::default(), 14.0, palette.text));
        let words = Children::spawn((SpawnIter(advice.into_iter()), Spawn(caption)));
        (plate(node, UiRect::axes(px(10), px(5)), pen), BorderColor::all(palette.accent), words)
    }
}
