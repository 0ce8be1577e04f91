//! Tools and keys round a board that has no round. The board's room never depends on a text, so
//! nothing moves under a finger that is painting.

use bevy::prelude::*;

use super::{
    fit::{Need, Part},
    illustration::Illustration,
    panel::BoardArea,
    pen::{Pen, bold},
    widgets::*,
};
use crate::{
    phrase::Phrase,
    shell::{
        input::Intent,
        screens::{Dress, Page, Tool},
    },
};

const GAP: f32 = 6.0;
const SIDE_WIDTH: f32 = 226.0;
const TOOLS_ACROSS_THE_SIDE: usize = 4;
const ICON: f32 = 26.0;
const WHOLE: Need = Need::Whole(Part::Page);

pub(super) fn spawn(mut root: EntityCommands, page: &Page, dress: &Dress, pen: Pen) {
    let layout = pen.layout;
    let area = (BoardArea, Node { flex_grow: 1.0, flex_basis: px(0), ..default() });
    let padding = UiRect::all(px(GAP));
    let controls = |parent: &mut Parent, across| {
        parent.spawn((Node { flex_shrink: 0.0, ..column(GAP) }, WHOLE)).with_children(|controls| {
            spawn_tools(controls, &page.tools, across, dress, pen);
            plated_prompt_bar(controls, &page.prompts, pen);
        });
    };
    if layout.is_portrait() {
        root.insert(screenful(Node { padding, ..column(GAP) })).with_children(|root| {
            spawn_heading(root, page, pen);
            root.spawn((area, Need::Height(Part::Page, 0.4 * layout.size.y)));
            controls(
                root,
                if layout.has_large_text() { TOOLS_ACROSS_THE_SIDE } else { page.tools.len() },
            );
        });
    } else {
        let width = px((SIDE_WIDTH * layout.text_scale).min(0.5 * layout.size.x));
        let side = Node {
            width,
            flex_shrink: 0.0,
            justify_content: JustifyContent::SpaceBetween,
            ..column(GAP)
        };
        root.insert(screenful(Node { padding, column_gap: px(GAP), ..default() })).with_children(
            |root| {
                root.spawn((side, WHOLE)).with_children(|side| {
                    spawn_heading(side, page, pen);
                    controls(side, TOOLS_ACROSS_THE_SIDE);
                });
                root.spawn(area);
            },
        );
    }
}

/// The first paragraph is the one that matters.
fn spawn_heading(parent: &mut Parent, page: &Page, pen: Pen) {
    let card = plate(Node { flex_shrink: 0.0, ..column(2.0) }, UiRect::axes(px(10), px(5)), pen);
    parent.spawn((card, WHOLE)).with_children(|card| {
        card.spawn((
            pen.abridged(&page.title, 16.0, pen.palette.accent),
            bold(16.0, pen.palette.accent),
        ));
        for (index, paragraph) in page.paragraphs.iter().enumerate() {
            let (size, colour) =
                if index == 0 { (14.0, pen.palette.text) } else { (12.0, pen.palette.dim) };
            match pen.layout.is_portrait() {
                true => card.spawn(pen.abridged(paragraph, size, colour)),
                false => card.spawn(pen.text(paragraph, size, colour)),
            };
        }
    });
}

fn spawn_tools(parent: &mut Parent, tools: &[Tool], across: usize, dress: &Dress, pen: Pen) {
    let (palette, across) = (pen.palette, across.max(1));
    let cell = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    let cell = Node { border: UiRect::all(px(2)), ..framed(cell, UiRect::vertical(px(2))) };
    for first in (0..tools.len()).step_by(across) {
        parent.spawn(Node { column_gap: px(3), ..default() }).with_children(|row| {
            for (index, tool) in tools.iter().enumerate().skip(first).take(across) {
                let lit = (palette.raised, palette.accent);
                let looks = if tool.is_in_hand {
                    [lit; 2]
                } else {
                    [(palette.panel, palette.panel), (palette.raised, palette.edge)]
                };
                let mut button = row.spawn((
                    cell.clone(),
                    Clickable::Button(Intent::Tool(index)),
                    Highlight(looks),
                    Plate,
                ));
                match tool.icon {
                    Ok(sprite) => {
                        button.with_child(Illustration::of_sprite(dress, sprite, ICON).framed())
                    }
                    Err(sign) => button.with_child((
                        Node { height: px(ICON), ..self::row(0.0) },
                        children![pen.artwork(sign.into(), 21.0, palette.text)],
                    )),
                };
                let colour = if tool.is_in_hand { palette.accent } else { palette.dim };
                button.with_child(pen.abridged(&Phrase::from(tool.label), 12.0, colour));
            }
        });
    }
}
