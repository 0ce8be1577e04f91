//! A page as a box in the middle of the window.

use bevy::prelude::*;

use super::{layout::Layout, picture::Picture, widgets::*};
use crate::{
    round::Game,
    shell::screens::{Page, Shape},
};

const NARROW: f32 = 340.0;
const WIDE: f32 = 590.0;

pub(super) fn spawn(root: &mut Parent, page: &Page, accent: Color, layout: &Layout) {
    let is_wide = !page.paragraphs.is_empty() || choice_columns(page, layout) > 1;
    let width = if is_wide { WIDE } else { NARROW }.min(layout.size.x - 16.0);
    let gap = if layout.is_short() { 8.0 } else { 14.0 };
    let node =
        Node { width: px(width), ..framed(column(gap), UiRect::axes(px(16), px(gap + 2.0))) };
    let mut dialog = root.spawn((node, BackgroundColor(SURFACE), BorderColor::all(accent)));
    dialog.with_children(|dialog| {
        dialog.spawn((text(&page.title, 22.0, accent), TextLayout::justify(Justify::Center)));
        for paragraph in &page.paragraphs {
            dialog.spawn(text(paragraph, 14.0, TEXT));
        }
        if let Some(game) = page.cast {
            spawn_cast(dialog, game);
        }
        if !page.facts.is_empty() {
            match page.shape {
                Shape::Verdict => spawn_facts_in_a_row(dialog, &page.facts),
                _ => spawn_facts(dialog, &page.facts, width > 500.0),
            }
        }
        if !page.choices.is_empty() {
            spawn_choices(dialog, page, accent, layout);
        }
        hint_bar(dialog, &page.hints, accent, layout);
    });
}

fn spawn_cast(dialog: &mut Parent, game: &'static Game) {
    dialog.spawn(flow(18.0)).with_children(|cast| {
        for &(sprite, caption) in game.cast {
            let picture = Picture::of_sprite(game, sprite, 32.0);
            cast.spawn((row(8.0), children![picture, label(caption, 14.0, DIM)]));
        }
    });
}

fn spawn_facts(dialog: &mut Parent, facts: &[(String, String)], is_wide: bool) {
    let (columns, size) = if is_wide { (3, 13.0) } else { (2, 12.0) };
    let table = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        column_gap: px(22),
        row_gap: px(3),
        ..default()
    };
    dialog.spawn(table).with_children(|table| {
        for (name, value) in facts {
            let line = Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) };
            table.spawn((line, children![label(name, size, DIM), label(value, size, TEXT)]));
        }
    });
}

fn spawn_facts_in_a_row(dialog: &mut Parent, facts: &[(String, String)]) {
    dialog.spawn(flow(22.0)).with_children(|line| {
        for (name, value) in facts {
            let pair = Node { align_items: AlignItems::Center, ..column(0.0) };
            line.spawn((pair, children![label(name, 12.0, DIM), label(value, 18.0, TEXT)]));
        }
    });
}

fn choice_columns(page: &Page, layout: &Layout) -> usize {
    let is_tall = layout.touch || page.choices.iter().any(|choice| choice.note.is_some());
    let height = page.choices.len() as f32 * if is_tall { 48.0 } else { 34.0 };
    if height > layout.size.y - 118.0 && !layout.is_portrait() { 2 } else { 1 }
}

fn spawn_choices(dialog: &mut Parent, page: &Page, accent: Color, layout: &Layout) {
    let rows = page.choices.len().div_ceil(choice_columns(page, layout));
    let list = Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_template_rows: RepeatedGridTrack::auto(rows as u16),
        grid_auto_columns: GridTrack::flex(1.0),
        column_gap: px(6),
        row_gap: px(4),
        ..default()
    };
    dialog.spawn(list).with_children(|list| {
        for (index, item) in page.choices.iter().enumerate() {
            let lines = Node { justify_content: JustifyContent::Center, ..column(1.0) };
            let node = framed(lines, UiRect::axes(px(10), px(3)));
            list.spawn(choice(index, node, accent, layout)).with_children(|lines| {
                let line = Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) };
                lines.spawn(line).with_children(|line| {
                    line.spawn(label(&item.label, 15.0, TEXT));
                    if let Some(value) = &item.value {
                        line.spawn(label(value, 15.0, accent));
                    }
                });
                if let Some(note) = item.note {
                    lines.spawn(label(note, 12.0, DIM));
                }
            });
        }
    });
}
