//! A card for each game or mode, side by side, or one below another where room is short.

use bevy::prelude::*;

use super::{
    illustration::{Illustration, Plays},
    lines::Lines,
    pen::{Pen, bold},
    scroll,
    widgets::*,
};
use crate::shell::{
    screens::{Choice, Dress, Layout, Page, Shape},
    theme::{Palette, Themes},
};

const GAP: f32 = 8.0;
/// A card's padding and border, on each side.
const FRAME: f32 = 7.0;
/// In cells.
const PICTURE: Vec2 = Vec2::new(7.0, 5.0);
const WIDEST_CARD: f32 = 230.0;
const MOST_IN_A_ROW: usize = 5;
const GRID_COLUMNS: usize = 3;

fn is_list(layout: &Layout) -> bool {
    layout.is_portrait() || layout.room().x < 600.0
}

fn count_cards(page: &Page) -> usize {
    page.choices.iter().filter(|choice| choice.picture.is_some()).count()
}

/// More cards than fit in a row lie on their sides, in a grid.
fn is_grid(page: &Page, layout: &Layout) -> bool {
    !is_list(layout) && count_cards(page) > MOST_IN_A_ROW
}

pub(super) fn lines(page: &Page, layout: &Layout) -> Option<Lines> {
    let all = page.choices.len();
    let (length, count) = match is_grid(page, layout) {
        true => (GRID_COLUMNS, count_cards(page).div_ceil(GRID_COLUMNS) + 1),
        false => (count_cards(page), 2),
    };
    (!is_list(layout) && length < all).then_some(Lines { are_rows: true, length, count })
}

pub(super) fn spawn(root: &mut Parent, page: &Page, dress: &Dress, themes: &mut Themes, pen: Pen) {
    let (layout, count) = (pen.layout, count_cards(page) as f32);
    let gap = if layout.room().y < 700.0 && is_list(layout) || layout.is_short() {
        GAP
    } else {
        2.0 * GAP
    };
    let widest =
        if is_list(layout) { 460.0 * layout.text_scale } else { (count * WIDEST_CARD).max(460.0) };
    let width = (layout.size.x - 3.0 * GAP).min(widest);
    let title = Vec2::new(width, (layout.room().y * 0.17).min(width / 6.0).min(110.0));
    let trimmings = match (page.shape, is_list(layout)) {
        (Shape::Menu, true) => title.y + 3.0 * choice_height(layout) + 70.0,
        (Shape::Menu, false) => title.y + 2.0 * choice_height(layout) + 50.0,
        _ => 2.0 * choice_height(layout) + 110.0,
    };
    let node = Node { width: px(width), max_height: percent(100), ..column(gap) };
    root.spawn(node).with_children(|menu| {
        spawn_title(menu, page, dress, title, pen);
        scroll::spawn(menu, gap, pen, |body| {
            spawn_cards(body, page, Vec2::new(width, layout.size.y - trimmings), themes, pen);
            spawn_others(body, page, pen);
        });
        plated_prompt_bar(menu, &page.prompts, pen);
    });
}

/// The picture spells the title in English, so another language has its own under it.
fn spawn_title(menu: &mut Parent, page: &Page, dress: &Dress, size: Vec2, pen: Pen) {
    let has_picture = page.shape == Shape::Menu;
    let has_words = !has_picture || pen.words(&page.title) != page.title.to_string();
    let frame = Node { align_items: AlignItems::Center, flex_shrink: 0.0, ..column(0.0) };
    menu.spawn(frame).with_children(|frame| {
        if has_picture {
            let height = size.y - if has_words { 16.0 } else { 0.0 };
            frame.spawn((
                Illustration::of_title(dress, Vec2::new(size.x.min(9.0 * height), height)),
                Plate,
            ));
        }
        if has_words {
            let (size, colour) = (if has_picture { 13.0 } else { 28.0 }, pen.palette.accent);
            let words = children![(pen.label(&page.title, size, colour), bold(size, colour))];
            frame.spawn((plate(default(), UiRect::horizontal(px(size)), pen), words));
        }
    });
}

/// `room` is what the rest of the page leaves.
fn spawn_cards(body: &mut Parent, page: &Page, room: Vec2, themes: &mut Themes, pen: Pen) {
    let (layout, count) = (pen.layout, count_cards(page) as f32);
    let (card, tile) = if is_list(layout) {
        let height = room.y / count - GAP - 2.0 * FRAME;
        (
            row(10.0),
            (height / PICTURE.y)
                .max(10.0 * layout.text_scale)
                .min(room.x / 18.0 / layout.text_scale),
        )
    } else if is_grid(page, layout) {
        let (columns, rows) = (GRID_COLUMNS as f32, (count / GRID_COLUMNS as f32).ceil());
        let size = (room + GAP) / Vec2::new(columns, rows) - GAP;
        let picture = Vec2::new(0.4 * size.x, size.y - 2.0 * FRAME);
        (Node { width: px(size.x.floor()), ..row(4.0) }, (picture / PICTURE).min_element().max(8.0))
    } else {
        let width = (room.x + GAP) / count - GAP;
        // If the picture were exactly as wide as the card, layout would take the card for being at
        // its narrowest, and leave room for every letter on a line of its own.
        let inside = width - 2.0 * FRAME - 1.0;
        let height = room.y - 90.0 * layout.text_scale;
        (
            Node { width: px(width), ..column(6.0) },
            (inside / PICTURE.x).min(height / PICTURE.y).max(12.0),
        )
    };
    let card = Node { border: UiRect::all(px(2)), ..framed(card, UiRect::all(px(FRAME - 2.0))) };
    let is_one_row = page.shape == Shape::Cards && !is_grid(page, layout);
    let has_pitches = is_one_row || !layout.is_short() || is_list(layout);
    let flex_direction = if is_list(layout) { FlexDirection::Column } else { default() };
    let flex_wrap = if is_grid(page, layout) { FlexWrap::Wrap } else { default() };
    body.spawn(Node {
        flex_direction,
        flex_wrap,
        column_gap: px(GAP),
        row_gap: px(GAP),
        ..default()
    })
    .with_children(|cards| {
        for (index, item) in page.choices.iter().enumerate() {
            let Some((game, picture)) = item.game.zip(item.picture) else { continue };
            let dress = Dress::from(game);
            let palette = pen.palette.with_accent(themes.art(&dress).palette.accent);
            let pen = Pen { palette: &palette, ..pen };
            let picture = Illustration::of_picture(&dress, picture, PICTURE * tile);
            cards.spawn(choice(index, card.clone(), pen)).with_children(|card| {
                card.spawn(picture.playing(Plays::WhenChosen(index)).framed());
                spawn_words(card, item, has_pitches, page.shape == Shape::Cards, pen);
            });
        }
    });
}

fn spawn_words(card: &mut Parent, item: &Choice, has_pitch: bool, is_mode: bool, pen: Pen) {
    let node = Node {
        min_width: px(0),
        flex_grow: 1.0,
        padding: UiRect::horizontal(px(3)),
        ..column(2.0)
    };
    let size = if pen.layout.is_short() { 16.0 } else { 18.0 };
    card.spawn(node).with_children(|words| {
        words.spawn((
            pen.text(&item.label, size, pen.palette.accent),
            bold(size, pen.palette.accent),
        ));
        if let Some(pitch) = item.note.as_ref().filter(|_| has_pitch) {
            words.spawn((
                pen.text(pitch, 12.0, pen.palette.dim),
                Node { flex_grow: 1.0, ..default() },
            ));
        }
        match &item.value {
            Some(value) => words.spawn(pen.text(value, 13.0, pen.palette.text)),
            // Somebody who has no record needs the pitch more.
            None if let Some(pitch) = item.note.as_ref().filter(|_| !has_pitch && is_mode) => {
                words.spawn(pen.text(pitch, 12.0, pen.palette.dim))
            }
            None => words.spawn(pen.text(&"menu-no-record".into(), 13.0, pen.palette.dim)),
        };
    });
}

fn spawn_others(body: &mut Parent, page: &Page, pen: Pen) {
    let padding = UiRect::horizontal(px(if pen.layout.room().x < 900.0 { 8 } else { 12 }));
    body.spawn(flow(6.0)).with_children(|others| {
        for (index, item) in page.choices.iter().enumerate().filter(|it| it.1.picture.is_none()) {
            others.spawn(choice(index, framed(row(10.0), padding), pen)).with_children(|words| {
                let Palette { text, accent, .. } = *pen.palette;
                match item.is_prominent {
                    true => words.spawn((pen.label(&item.label, 14.0, accent), bold(14.0, accent))),
                    false => words.spawn(pen.label(&item.label, 14.0, text)),
                };
                if let Some(value) = &item.value {
                    words.spawn(pen.label(value, 14.0, pen.palette.accent));
                }
            });
        }
    });
}
