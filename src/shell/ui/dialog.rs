//! A page as a box in the middle of the window.

use bevy::prelude::*;

use super::{layout::Layout, picture::Picture, widgets::*};
use crate::{round::Game, shell::screens::Page};

const NARROW: f32 = 340.0;
const WIDE: f32 = 590.0;

pub(super) fn spawn_prompt(root: &mut Parent, page: &Page, accent: Color, layout: &Layout) {
    let node = Node {
        position_type: PositionType::Absolute,
        bottom: px(layout.size.y * 0.2),
        max_width: percent(96),
        ..framed(row(0.0), UiRect::axes(px(12), px(8)))
    };
    let words = children![text(&page.title, 14.0, TEXT)];
    root.spawn((node, BackgroundColor(SURFACE), BorderColor::all(accent), words));
}

pub(super) fn spawn(root: &mut Parent, page: &Page, accent: Color, layout: &Layout) {
    let width = if page.paragraphs.is_empty() { NARROW } else { WIDE }.min(layout.size.x - 16.0);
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
            spawn_facts(dialog, &page.facts, width > 500.0);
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

fn spawn_facts(dialog: &mut Parent, facts: &[(String, String)], in_two_columns: bool) {
    let (columns, size) = if in_two_columns { (2, 14.0) } else { (1, 16.0) };
    let table = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        column_gap: px(40),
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

fn spawn_choices(dialog: &mut Parent, page: &Page, accent: Color, layout: &Layout) {
    dialog.spawn(column(4.0)).with_children(|list| {
        for (index, item) in page.choices.iter().enumerate() {
            let line = Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) };
            let node = framed(line, UiRect::horizontal(px(12)));
            list.spawn(choice(index, node, accent, layout)).with_children(|line| {
                line.spawn(label(&item.label, 15.0, TEXT));
                if let Some(value) = &item.value {
                    line.spawn(label(value, 15.0, accent));
                }
            });
        }
    });
}
