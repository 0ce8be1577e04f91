//! Draws a page of the level picker: a card for each level, with a thumbnail.

use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use super::widgets::*;
use crate::{
    grid::{Cell, Grid},
    shell::{
        screens::{Card, CardGrid, Layout, Page},
        theme::to_texture,
    },
    text::excerpt,
};

const GAP: f32 = CardGrid::GAP;
const CAPTIONS: f32 = 44.0;
const CHARACTER_WIDTH: f32 = 7.3;

pub(super) struct CardSheet<'a> {
    pub layout: &'a Layout,
    pub accent: Color,
    pub images: &'a mut Assets<Image>,
}

impl CardSheet<'_> {
    pub fn spawn(&mut self, root: &mut Parent, page: &Page) {
        let CardGrid { columns, rows, room } = CardGrid::fitting(self.layout);
        let card = (room + GAP) / Vec2::new(columns as f32, rows as f32) - GAP;
        let card = card.floor();
        root.spawn(Node { width: px(room.x + 1.0), ..column(GAP) }).with_children(|sheet| {
            sheet.spawn((
                text(&page.title, 20.0, self.accent),
                TextLayout::justify(Justify::Center),
            ));
            let legend = text(page.paragraphs.concat(), 12.0, DIM);
            sheet.spawn((
                legend,
                TextLayout::justify(Justify::Center),
                Node { margin: UiRect::top(px(-4)), ..default() },
            ));
            let cards = Node {
                height: px(room.y),
                justify_content: JustifyContent::Start,
                align_content: AlignContent::Start,
                ..flow(GAP)
            };
            sheet.spawn(cards).with_children(|cards| {
                for (index, item) in page.choices.iter().enumerate() {
                    let Some(content) = &item.card else { continue };
                    let node = Node { width: px(card.x), height: px(card.y), ..column(0.0) };
                    let node =
                        Node { overflow: Overflow::clip(), ..framed(node, UiRect::all(px(4))) };
                    let mut frame = cards.spawn(choice(index, node, self.accent, self.layout));
                    frame.with_children(|frame| self.fill_card(frame, &item.label, content, card));
                }
            });
            prompt_bar(sheet, &page.prompts, self.accent, self.layout);
        });
    }

    fn fill_card(&mut self, card: &mut Parent, number: &str, content: &Card, size: Vec2) {
        let middle = Node { flex_grow: 1.0, justify_content: JustifyContent::Center, ..row(0.0) };
        let mut middle = card.spawn(middle);
        match &content.thumbnail {
            Ok(colours) => {
                let cells = Vec2::new(colours.size().width as f32, colours.size().height as f32);
                let tile = ((size - Vec2::new(10.0, CAPTIONS)) / cells).min_element().min(16.0);
                let tile_px = tile * self.layout.density;
                let shown = cells * tile_px.floor().max(tile_px.min(1.0)) / self.layout.density;
                let image = ImageNode::new(self.images.add(to_texture(to_image(colours))));
                middle.with_child((
                    image,
                    Node { width: px(shown.x), height: px(shown.y), ..default() },
                ))
            }
            Err(error) => middle.with_child(text(format!("Broken, {error}"), 12.0, DIM)),
        };
        let length = ((size.x - 10.0) / CHARACTER_WIDTH) as usize;
        let title = content.title.as_deref().filter(|&title| title != number).unwrap_or_default();
        card.spawn(label(
            excerpt(&format!("{number}  {}", excerpt(title, length)), length),
            12.0,
            TEXT,
        ));
        let colour = if content.is_solved { self.accent } else { DIM };
        card.spawn(label(excerpt(&content.caption, length), 12.0, colour));
    }
}

/// One pixel a cell.
fn to_image(colours: &Grid<u32>) -> RgbaImage {
    let pixel = |x, y| Rgba(colours[Cell::new(x as i32, y as i32)].to_be_bytes());
    RgbaImage::from_fn(colours.size().width as u32, colours.size().height as u32, pixel)
}
