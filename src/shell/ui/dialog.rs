//! A page as a box in the middle of the window.

use bevy::prelude::*;

use super::{
    fit::{Need, Part},
    illustration::{Illustration, Plays},
    lines::Lines,
    pen::{Pen, bold},
    scroll, seats,
    widgets::*,
};
use crate::{
    phrase::Phrase,
    shell::screens::{
        Choice, Dress, Layout, Page,
        prompts::{CHOOSE, Prompt},
    },
};

const NARROW: f32 = 340.0;
const WIDE: f32 = 620.0;
const ROW_GAP: f32 = 4.0;
const HEIGHT_WITH_NOTE: f32 = 44.0;
/// Sooner than get lower than this under a finger, the choices scroll.
const LOWEST_TO_TAP: f32 = 36.0;
/// A page with more choices than this has short ones, which go into narrow columns.
const MOST_IN_A_COLUMN: usize = 12;

pub(super) fn spawn(root: &mut Parent, page: &Page, dress: &Dress, pen: Pen) {
    let layout = pen.layout;
    let is_wordy = !page.paragraphs.is_empty() && page.choices.is_empty();
    let is_wide = is_wordy || !page.seats.is_empty() || choice_columns(page, layout) > 1;
    let width = (if is_wide { WIDE } else { NARROW } * layout.text_scale).min(layout.size.x - 16.0);
    let gap = gap(layout);
    let node = Node {
        width: px(width),
        max_width: percent(100),
        max_height: percent(100),
        ..framed(column(gap), UiRect::axes(px(16), px(gap + 2.0)))
    };
    let colours = (BackgroundColor(pen.palette.panel), BorderColor::all(pen.palette.edge));
    root.spawn((node, colours, Need::Whole(Part::Page))).with_children(|dialog| {
        let title = pen.justified(&page.title, 22.0, pen.palette.accent, Justify::Center);
        dialog.spawn((
            title,
            bold(22.0, pen.palette.accent),
            Node { flex_shrink: 0.0, ..default() },
        ));
        if !(page.paragraphs.is_empty() && page.facts.is_empty() && page.choices.is_empty()) {
            let room = width / layout.text_scale;
            scroll::spawn(dialog, gap, pen, |body| spawn_body(body, page, dress, room, pen));
        }
        let mut prompts = page.prompts.clone();
        for prompt in prompts.iter_mut().filter(|it| **it == CHOOSE) {
            if choice_columns(page, layout) > 1 {
                *prompt = Prompt::choose("key-arrows");
            }
        }
        match page.picture.is_some() {
            true => ways_on(dialog, &prompts, pen),
            false => prompt_bar(dialog, &prompts, pen),
        }
    });
}

/// `room` is the width of a dialog that would hold as much text at the usual size.
fn spawn_body(body: &mut Parent, page: &Page, dress: &Dress, room: f32, pen: Pen) {
    if let Some(picture) = page.picture {
        let tile = ((pen.layout.size.y - 250.0 - 2.0 * choice_height(pen.layout)) / 5.8)
            .max(12.0)
            .min((room * pen.layout.text_scale - 40.0) / 12.0)
            .min(40.0);
        body.spawn(
            Illustration::of_picture(dress, picture, Vec2::new(12.0, 5.6) * tile)
                .playing(Plays::Always)
                .framed(),
        );
    }
    if let Some(scene) = &page.scene {
        let size = Vec2::new(240.0, scene_height(pen.layout));
        body.spawn(Illustration::of_scene(dress, scene.clone(), size, 28.0));
    }
    seats::spawn_cards(body, &page.seats, dress, room, pen);
    let justify = if page.picture.is_some() || !page.seats.is_empty() {
        Justify::Center
    } else {
        Justify::Left
    };
    for paragraph in &page.paragraphs {
        body.spawn(pen.justified(paragraph, 14.0, pen.palette.text, justify));
    }
    if !page.cast.is_empty() {
        spawn_cast(body, page.cast, dress, pen);
    }
    if !page.facts.is_empty() {
        match page.picture.is_some() {
            true => spawn_tally(body, &page.facts, dress, pen),
            false => spawn_facts(body, &page.facts, room, pen),
        }
    }
    if !page.choices.is_empty() {
        spawn_choices(body, page, pen);
    }
}

pub(super) fn lines(page: &Page, layout: &Layout) -> Option<Lines> {
    let count = choice_columns(page, layout);
    (count > 1).then(|| Lines {
        are_rows: false,
        length: page.choices.len().div_ceil(count),
        count,
    })
}

fn scene_height(layout: &Layout) -> f32 {
    (0.22 * layout.size.y).min(170.0)
}

fn gap(layout: &Layout) -> f32 {
    if layout.is_short() || layout.is_portrait() && layout.size.y < 700.0 { 8.0 } else { 14.0 }
}

/// A name at one end and its value at the other, or under it if the two are too long.
fn ends(pen: Pen) -> Node {
    Node {
        justify_content: JustifyContent::SpaceBetween,
        flex_wrap: FlexWrap::Wrap,
        ..row(8.0 * pen.layout.text_scale)
    }
}

fn spawn_cast(body: &mut Parent, pieces: &[(&'static str, &'static str)], dress: &Dress, pen: Pen) {
    body.spawn(flow(18.0)).with_children(|cast| {
        for &(sprite, caption) in pieces {
            let picture = Illustration::of_sprite(dress, sprite, 32.0).framed();
            cast.spawn((
                row(8.0),
                children![picture, pen.label(&caption.into(), 14.0, pen.palette.dim)],
            ));
        }
    });
}

/// What an ending has counted, between two large stars.
fn spawn_tally(body: &mut Parent, facts: &[(Phrase, Phrase)], dress: &Dress, pen: Pen) {
    body.spawn(Node { justify_content: JustifyContent::Center, ..row(16.0) }).with_children(
        |line| {
            line.spawn(Illustration::of_sprite(dress, "star", 44.0));
            fact_row(line, facts, pen);
            line.spawn(Illustration::of_sprite(dress, "star", 44.0));
        },
    );
}

fn spawn_facts(body: &mut Parent, facts: &[(Phrase, Phrase)], room: f32, pen: Pen) {
    let columns = match room {
        _ if facts.len() == 1 => 1,
        500.0.. => facts.len().min(3) as u16,
        300.0.. => 2,
        _ => 1,
    };
    let size = if room * pen.layout.text_scale >= 500.0 { 13.0 } else { 12.0 };
    let table = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        column_gap: px(22.0 * pen.layout.text_scale.powi(2)),
        row_gap: px(3),
        ..default()
    };
    body.spawn(table).with_children(|table| {
        for (name, value) in facts {
            table.spawn((
                ends(pen),
                children![
                    pen.text(name, size, pen.palette.dim),
                    pen.text(value, size, pen.palette.text)
                ],
            ));
        }
    });
}

/// The height that the title, the facts and the prompts leave, at the usual text size.
fn room_for_choices(page: &Page, layout: &Layout) -> f32 {
    let facts = page.facts.len().div_ceil(2) as f32 * 18.0;
    let prompts = if layout.touch { 44.0 } else { 24.0 * page.prompts.len().div_ceil(3) as f32 };
    let gaps = (4.0 + facts.min(1.0)) * gap(layout);
    let seats = if page.seats.is_empty() { 0.0 } else { seats::CARDS_HEIGHT + 40.0 };
    let seats = seats + page.scene.as_ref().map_or(0.0, |_| scene_height(layout));
    (layout.room().y - 44.0 - seats - facts - prompts - gaps).max(1.0)
}

fn choice_columns(page: &Page, layout: &Layout) -> usize {
    let count = page.choices.len();
    let (narrowest, most) = if count > MOST_IN_A_COLUMN { (150.0, 3) } else { (300.0, 2) };
    let has_notes = page.choices.iter().any(|choice| choice.note.is_some());
    let row = if has_notes { HEIGHT_WITH_NOTE } else { choice_height(layout) } + ROW_GAP;
    let wanted = match layout.is_portrait() {
        true => count.div_ceil(MOST_IN_A_COLUMN),
        false => (count as f32 * row / room_for_choices(page, layout)).ceil() as usize,
    };
    wanted.min((layout.room().x / narrowest) as usize).min(count).clamp(1, most)
}

fn spawn_choices(body: &mut Parent, page: &Page, pen: Pen) {
    let layout = pen.layout;
    let rows = page.choices.len().div_ceil(choice_columns(page, layout));
    let height =
        (room_for_choices(page, layout) / rows as f32 - ROW_GAP).floor() * layout.text_scale;
    let lowest = if layout.touch { LOWEST_TO_TAP } else { 0.0 };
    let min_height = px(height.clamp(lowest, choice_height(layout)));
    // A grid would do, but takes the wrong height once its texts wrap.
    let count = page.choices.len();
    let cell =
        Node { flex_basis: px(0), flex_grow: 1.0, min_width: px(0), min_height, ..column(1.0) };
    let cell = Node { justify_content: JustifyContent::Center, ..cell };
    let cell = framed(cell, UiRect::axes(px(10), px(3)));
    body.spawn(column(ROW_GAP)).with_children(|list| {
        for first in 0..rows {
            list.spawn(Node { column_gap: px(6), ..default() }).with_children(|row| {
                for index in (first..count.next_multiple_of(rows)).step_by(rows) {
                    match page.choices.get(index) {
                        Some(item) => row
                            .spawn(choice(index, cell.clone(), pen))
                            .with_children(|lines| fill_choice(lines, item, pen)),
                        None => &mut row.spawn(cell.clone()),
                    };
                }
            });
        }
    });
}

fn fill_choice(lines: &mut Parent, item: &Choice, pen: Pen) {
    let is_one_line = item.is_abridged && !pen.layout.has_large_text();
    let flex_wrap = if is_one_line { FlexWrap::NoWrap } else { FlexWrap::Wrap };
    lines.spawn(Node { flex_wrap, ..ends(pen) }).with_children(|line| {
        match item.is_abridged {
            true => line.spawn(pen.abridged(&item.label, 15.0, pen.palette.text)),
            false => line.spawn(pen.text(&item.label, 15.0, pen.palette.text)),
        };
        if let Some(value) = &item.value {
            let widest = percent(if is_one_line { 80 } else { 100 });
            let node = Node { flex_shrink: 0.0, max_width: widest, ..default() };
            line.spawn((pen.text(value, 15.0, pen.palette.accent), node));
        }
    });
    if let Some(note) = &item.note {
        lines.spawn(pen.text(note, 12.0, pen.palette.dim));
    }
}
