//! Draws a page of the level picker: a card for each level, with a thumbnail.

use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use super::{pen::Pen, widgets::*};
use crate::{
    grid::{Cell, Grid},
    phrase::Phrase,
    shell::{
        screens::{Card, CardGrid, Page},
        theme::to_texture,
    },
};

const GAP: f32 = CardGrid::GAP;

pub(super) struct CardSheet<'a> {
    pub pen: Pen<'a>,
    pub images: &'a mut Assets<Image>,
}

impl CardSheet<'_> {
    pub fn spawn(&mut self, root: &mut Parent, page: &Page) {
        let (pen, layout) = (self.pen, self.pen.layout);
        let CardGrid { columns, rows, room } = CardGrid::fitting(layout);
        let card = ((room + GAP) / Vec2::new(columns as f32, rows as f32) - GAP).floor();
        let sheet = Node { width: px(room.x + 1.0), flex_shrink: 0.0, ..column(GAP) };
        root.spawn(sheet).with_children(|sheet| {
            sheet.spawn(pen.justified(&page.title, 20.0, pen.accent, Justify::Center));
            for legend in &page.paragraphs {
                let node = Node { margin: UiRect::top(px(-4)), ..default() };
                sheet.spawn((pen.justified(legend, 12.0, DIM, Justify::Center), node));
            }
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
                    let mut frame = cards.spawn(choice(index, node, pen.accent, layout));
                    frame.with_children(|frame| self.fill_card(frame, &item.label, content, card));
                }
            });
            prompt_bar(sheet, &page.prompts, pen);
        });
    }

    fn fill_card(&mut self, card: &mut Parent, number: &Phrase, content: &Card, size: Vec2) {
        let (pen, layout) = (self.pen, self.pen.layout);
        let middle = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_height: px(0),
            overflow: Overflow::clip(),
            justify_content: JustifyContent::Center,
            ..row(0.0)
        };
        let mut middle = card.spawn(middle);
        match &content.thumbnail {
            Ok(colours) => {
                let cells = Vec2::new(colours.size().width as f32, colours.size().height as f32);
                let room = size - Vec2::new(10.0, CardGrid::CAPTIONS * layout.text_scale);
                let tile_px = (room / cells).min_element().clamp(0.0, 16.0) * layout.density;
                let shown = cells * tile_px.floor().max(tile_px.min(1.0)) / layout.density;
                let image = ImageNode::new(self.images.add(to_texture(to_image(colours))));
                middle.with_child((
                    image,
                    Node { width: px(shown.x), height: px(shown.y), ..default() },
                ))
            }
            Err(fault) => middle.with_child(pen.text(fault, 12.0, DIM)),
        };
        let title = content.title.clone().filter(|title| pen.words(title) != pen.words(number));
        let heading = Phrase::Joined([number.clone()].into_iter().chain(title).collect(), "  ");
        card.spawn(pen.abridged(&heading, 12.0, TEXT));
        let colour = if content.is_solved { pen.accent } else { DIM };
        // The space keeps the line of a card that has no caption.
        let caption = Phrase::series([content.caption.clone(), Phrase::verbatim(' ')]);
        card.spawn(pen.abridged(&caption, 12.0, colour));
    }
}

/// One pixel a cell.
fn to_image(colours: &Grid<u32>) -> RgbaImage {
    let pixel = |x, y| Rgba(colours[Cell::new(x as i32, y as i32)].to_be_bytes());
    RgbaImage::from_fn(colours.size().width as u32, colours.size().height as u32, pixel)
}
