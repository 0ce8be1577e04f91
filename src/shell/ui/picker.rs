//! Draws a page of the level picker: how far each chapter has come, and a card for each level.

use bevy::prelude::*;

use super::{
    illustration::Illustration,
    pen::{Pen, bold},
    widgets::*,
};
use crate::{
    phrase::Phrase,
    shell::screens::{Card, CardGrid, Dress, Page},
};

const GAP: f32 = CardGrid::GAP;
const PADDING: f32 = 4.0;
/// In interface pixels.
const LARGEST_TILE: f32 = 24.0;
/// Boards share one scale, unless that would make its tiles smaller than this.
const SMALLEST_SHARED_TILE: f32 = 5.0;
const STAR: f32 = 17.0;
const WIDTH_FOR_CAPTION: f32 = 136.0;
/// More chapters than this would be a blur.
const MOST_BARS: usize = 20;

pub(super) fn spawn(root: &mut Parent, page: &Page, dress: &Dress, pen: Pen) {
    let has_stars =
        page.choices.iter().any(|it| it.card.as_ref().is_some_and(|it| it.stars.is_some()));
    let grid = pen.layout.card_grid(page.choices.len(), has_stars);
    let card = grid.card();
    let picture = card - Vec2::new(2.0 * PADDING + 4.0, CardGrid::CAPTIONS * pen.layout.text_scale);
    let scenes = page.choices.iter().filter_map(|it| it.card.as_ref()?.thumbnail.as_ref().ok());
    let tiles = scenes.map(|it| {
        (picture / IVec2::new(it.marks.size().width, it.marks.size().height).as_vec2())
            .min_element()
    });
    let tile = tiles.filter(|&it| it >= SMALLEST_SHARED_TILE).fold(LARGEST_TILE, f32::min);

    root.spawn(Node { align_items: AlignItems::Center, flex_shrink: 0.0, ..column(GAP) })
        .with_children(|sheet| {
            spawn_heading(sheet, page, pen);
            let cards = Node {
                width: px(grid.columns as f32 * (card.x + GAP) - GAP + 1.0),
                height: px(grid.room.y),
                justify_content: JustifyContent::Start,
                align_content: AlignContent::Start,
                ..flow(GAP)
            };
            sheet.spawn(cards).with_children(|cards| {
                for (index, item) in page.choices.iter().enumerate() {
                    let Some(content) = &item.card else { continue };
                    let node = framed(
                        Node { width: px(card.x), height: px(card.y), ..column(0.0) },
                        UiRect::all(px(PADDING)),
                    );
                    let node =
                        Node { overflow: Overflow::clip(), border: UiRect::all(px(2)), ..node };
                    cards.spawn(choice(index, node, pen)).with_children(|frame| {
                        let thumbnail = content
                            .thumbnail
                            .clone()
                            .map(|it| Illustration::of_scene(dress, it, picture, tile).unhurried());
                        fill_card(frame, &item.label, content, thumbnail, pen);
                        match content.stars {
                            Some(count) => {
                                spawn_stars(frame, (count, &content.caption), dress, card.x, pen)
                            }
                            None => spawn_band(frame, content, pen),
                        }
                    });
                }
            });
            let bar = Node { width: px(grid.room.x), ..column(0.0) };
            sheet.spawn(bar).with_children(|bar| plated_prompt_bar(bar, &page.prompts, pen));
        });
}

fn spawn_heading(sheet: &mut Parent, page: &Page, pen: Pen) {
    let palette = pen.palette;
    let node = Node { max_width: px(pen.layout.size.x - 2.0 * GAP), ..column(1.0) };
    sheet.spawn(plate(node, UiRect::axes(px(14), px(3)), pen)).with_children(|heading| {
        heading.spawn((
            pen.justified(&page.title, 20.0, palette.accent, Justify::Center),
            bold(20.0, palette.accent),
        ));
        for legend in &page.paragraphs {
            heading.spawn(pen.justified(legend, 12.0, palette.dim, Justify::Center));
        }
        heading.spawn(row(4.0)).with_children(|map| {
            for &(share, is_shown) in
                page.chapters.iter().filter(|_| page.chapters.len() <= MOST_BARS)
            {
                let part = Node {
                    flex_grow: 1.0,
                    border: UiRect::all(px(1)),
                    border_radius: BorderRadius::MAX,
                    ..column(0.0)
                };
                let edge = BorderColor::all(if is_shown { palette.text } else { Color::NONE });
                map.spawn((part, edge, children![bar(share, palette.accent, pen)]));
            }
        });
    });
}

/// The caption gives way on a narrow card.
fn spawn_stars(
    card: &mut Parent,
    (count, caption): (u32, &Phrase),
    dress: &Dress,
    width: f32,
    pen: Pen,
) {
    card.spawn(row(1.0)).with_children(|line| {
        for place in 0..3 {
            let sprite = if place < count { "star" } else { "no_star" };
            line.spawn(Illustration::of_sprite(dress, sprite, STAR * pen.layout.text_scale));
        }
        line.spawn(Node { flex_grow: 1.0, ..default() });
        if width >= WIDTH_FOR_CAPTION * pen.layout.text_scale && *caption != Phrase::default() {
            line.spawn(pen.abridged(caption, 12.0, pen.palette.dim));
        }
    });
}

fn fill_card(
    card: &mut Parent,
    number: &Phrase,
    content: &Card,
    thumbnail: Result<Illustration, Phrase>,
    pen: Pen,
) {
    let palette = pen.palette;
    let middle = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        overflow: Overflow::clip(),
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    let mut middle = card.spawn(middle);
    match thumbnail {
        Ok(picture) => middle.with_child(picture),
        Err(fault) => middle.with_child(pen.text(&fault, 12.0, palette.dim)),
    };
    let title = content.title.clone().filter(|title| pen.words(title) != pen.words(number));
    let heading = Phrase::series([number.clone()].into_iter().chain(title));
    card.spawn(pen.abridged(&heading, 12.0, palette.text));
}

/// A solved level wears a band in the accent, which is seen from across the room.
fn spawn_band(card: &mut Parent, content: &Card, pen: Pen) {
    let palette = pen.palette;
    let (fill, ink) = if content.is_solved {
        (palette.accent, palette.on_accent())
    } else {
        (Color::NONE, palette.dim)
    };
    let band = Node {
        padding: UiRect::horizontal(px(3)),
        border_radius: BorderRadius::all(px(3)),
        ..row(0.0)
    };
    card.spawn((band, BackgroundColor(fill), children![pen.abridged(&content.caption, 12.0, ink)]));
}
