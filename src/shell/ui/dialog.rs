//! A page as a box in the middle of the window.

use bevy::prelude::*;

use super::{illustration::Illustration, lines::Lines, widgets::*};
use crate::{
    round::Game,
    shell::screens::{Layout, Page, Shape},
};

const NARROW: f32 = 340.0;
const VERDICT: f32 = 560.0;
const WIDE: f32 = 620.0;
const ROW_GAP: f32 = 4.0;
const HEIGHT_WITH_NOTE: f32 = 44.0;

pub(super) fn spawn(root: &mut Parent, page: &Page, accent: Color, layout: &Layout) {
    let is_wordy = !page.paragraphs.is_empty() && page.choices.is_empty();
    let is_wide = is_wordy && page.shape != Shape::Verdict || choice_columns(page, layout) > 1;
    let usual = if page.shape == Shape::Verdict { VERDICT } else { NARROW };
    let width = if is_wide { WIDE } else { usual }.min(layout.size.x - 16.0);
    let gap = gap(layout);
    let node = Node {
        width: px(width),
        max_width: percent(100),
        ..framed(column(gap), UiRect::axes(px(16), px(gap + 2.0)))
    };
    let mut dialog = root.spawn((node, BackgroundColor(SURFACE), BorderColor::all(accent)));
    dialog.with_children(|dialog| {
        dialog.spawn((text(&page.title, 22.0, accent), TextLayout::justify(Justify::Center)));
        if let Some((game, picture)) = page.picture {
            dialog.spawn(Illustration::of(
                game,
                picture,
                (layout.size.min_element() / 18.0).min(32.0),
            ));
        }
        for paragraph in &page.paragraphs {
            let justify =
                if page.shape == Shape::Verdict { Justify::Center } else { Justify::Left };
            dialog.spawn((
                text(paragraph, 14.0, TEXT),
                TextLayout::new(justify, LineBreak::WordOrCharacter),
            ));
        }
        if let Some(game) = page.cast {
            spawn_cast(dialog, game);
        }
        if !page.facts.is_empty() {
            match page.shape == Shape::Verdict || page.picture.is_some() {
                true => spawn_facts_in_a_row(dialog, &page.facts),
                false => spawn_facts(dialog, &page.facts, width > 500.0),
            }
        }
        if !page.choices.is_empty() {
            spawn_choices(dialog, page, accent, layout);
        }
        prompt_bar(dialog, &page.prompts, accent, layout);
    });
}

pub(super) fn lines(page: &Page, layout: &Layout) -> Option<Lines> {
    let count = choice_columns(page, layout);
    (count > 1).then(|| Lines {
        are_rows: false,
        length: page.choices.len().div_ceil(count),
        count,
    })
}

fn gap(layout: &Layout) -> f32 {
    if layout.is_short() || layout.is_portrait() && layout.size.y < 700.0 { 8.0 } else { 14.0 }
}

fn spawn_cast(dialog: &mut Parent, game: &'static Game) {
    dialog.spawn(flow(18.0)).with_children(|cast| {
        for &(sprite, caption) in game.cast {
            let picture = Illustration::of_sprite(game, sprite, 32.0);
            cast.spawn((row(8.0), children![picture, label(caption, 14.0, DIM)]));
        }
    });
}

fn spawn_facts(dialog: &mut Parent, facts: &[(String, String)], is_wide: bool) {
    let (columns, size) = if is_wide { (facts.len().min(3) as u16, 13.0) } else { (2, 12.0) };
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

/// The height that the title, the facts and the prompts leave.
fn room_for_choices(page: &Page, layout: &Layout) -> f32 {
    let facts = page.facts.len().div_ceil(2) as f32 * 18.0;
    let prompts = if layout.touch { 44.0 } else { 24.0 * page.prompts.len().div_ceil(3) as f32 };
    let gaps = (4.0 + facts.min(1.0)) * gap(layout);
    layout.size.y - 40.0 - facts - prompts - gaps
}

fn choice_columns(page: &Page, layout: &Layout) -> usize {
    if layout.is_portrait() {
        return page.choices.len().div_ceil(12).max(1);
    }
    let has_notes = page.choices.iter().any(|choice| choice.note.is_some());
    let row = if has_notes { HEIGHT_WITH_NOTE } else { choice_height(layout) } + ROW_GAP;
    let columns = (page.choices.len() as f32 * row / room_for_choices(page, layout)).ceil();
    (columns as usize).clamp(1, if page.choices.len() > 12 { 3 } else { 2 })
}

fn spawn_choices(dialog: &mut Parent, page: &Page, accent: Color, layout: &Layout) {
    let rows = page.choices.len().div_ceil(choice_columns(page, layout));
    let height = (room_for_choices(page, layout) / rows as f32 - ROW_GAP).floor();
    let min_height = px(height.clamp(0.0, choice_height(layout)));
    let list = Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_template_rows: RepeatedGridTrack::auto(rows as u16),
        grid_auto_columns: GridTrack::flex(1.0),
        column_gap: px(6),
        row_gap: px(ROW_GAP),
        ..default()
    };
    dialog.spawn(list).with_children(|list| {
        for (index, item) in page.choices.iter().enumerate() {
            let lines = Node { justify_content: JustifyContent::Center, min_height, ..column(1.0) };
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
