//! Draws a page of the level picker: a card for each level, with a thumbnail.

use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use super::{layout::Layout, widgets::*};
use crate::{
    grid::{Cell, Grid},
    puzzle::{Level, formats::Entry},
    round::star_marks,
    shell::{
        screens::{Page, PickerGrid},
        theme::to_texture,
    },
    store::Solved,
    text::excerpt,
};

const SMALLEST_CARD: Vec2 = Vec2::new(140.0, 124.0);
const GAP: f32 = 6.0;
const CAPTIONS: f32 = 44.0;
const CHARACTER_WIDTH: f32 = 7.3;

const FLOOR: u32 = 0x0b0e14ff;
const WALL: u32 = 0x56627bff;
const GOAL: u32 = 0x3d84e0ff;
const PLACED: u32 = 0x7bd86fff;
const BOX: u32 = 0xff9f43ff;
const PLAYER: u32 = 0xffffffff;

/// The room that the heading and the keys leave.
fn room(layout: &Layout) -> Vec2 {
    let keys = if layout.is_portrait() { 110.0 } else { 56.0 };
    (layout.size - Vec2::new(2.0 * GAP, 62.0 + keys)).max(Vec2::ONE)
}

pub(super) fn fit_grid(layout: Res<Layout>, mut grid: ResMut<PickerGrid>) {
    let fit =
        (room(&layout) / (SMALLEST_CARD + GAP)).as_uvec2().clamp(UVec2::ONE, UVec2::new(6, 5));
    grid.set_if_neq(PickerGrid { columns: fit.x as usize, rows: fit.y as usize });
}

pub(super) struct Picker<'a> {
    pub grid: &'a PickerGrid,
    pub layout: &'a Layout,
    pub accent: Color,
    pub images: &'a mut Assets<Image>,
}

impl Picker<'_> {
    pub fn spawn(&mut self, root: &mut Parent, page: &Page) {
        let room = room(self.layout);
        let card = (room + GAP) / Vec2::new(self.grid.columns as f32, self.grid.rows as f32) - GAP;
        let card = card.floor();
        root.spawn(Node { width: px(room.x + 1.0), ..column(GAP) }).with_children(|sheet| {
            sheet.spawn((
                text(&page.title, 20.0, self.accent),
                TextLayout::justify(Justify::Center),
            ));
            let legend = text("Your best: stars, steps/pushes", 12.0, DIM);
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
                    let Some(entry) = &item.entry else { continue };
                    let node = Node { width: px(card.x), height: px(card.y), ..column(0.0) };
                    let node =
                        Node { overflow: Overflow::clip(), ..framed(node, UiRect::all(px(4))) };
                    let mut frame = cards.spawn(choice(index, node, self.accent, self.layout));
                    frame.with_children(|frame| self.fill_card(frame, &item.label, entry, card));
                }
            });
            hint_bar(sheet, &page.hints, self.accent, self.layout);
        });
    }

    fn fill_card(
        &mut self,
        card: &mut Parent,
        number: &str,
        (entry, solved): &(Entry, Option<Solved>),
        size: Vec2,
    ) {
        let middle = Node { flex_grow: 1.0, justify_content: JustifyContent::Center, ..row(0.0) };
        let mut middle = card.spawn(middle);
        match &entry.level {
            Ok(level) => {
                let cells = Vec2::new(level.size().width as f32, level.size().height as f32);
                let tile = ((size - Vec2::new(10.0, CAPTIONS)) / cells).min_element().min(16.0);
                let tile_px = tile * self.layout.density;
                let shown = cells * tile_px.floor().max(tile_px.min(1.0)) / self.layout.density;
                let image = ImageNode::new(self.images.add(to_texture(thumbnail(level))));
                middle.with_child((
                    image,
                    Node { width: px(shown.x), height: px(shown.y), ..default() },
                ))
            }
            Err(error) => middle.with_child(text(format!("Broken, {error}"), 12.0, DIM)),
        };
        let length = ((size.x - 10.0) / CHARACTER_WIDTH) as usize;
        let title = entry.title.as_deref().filter(|&title| title != number).unwrap_or_default();
        card.spawn(label(
            excerpt(&format!("{number}  {}", excerpt(title, length)), length),
            12.0,
            TEXT,
        ));
        let (caption, colour) = match *solved {
            Some(Solved { moves, pushes, stars, hinted }) => {
                let mark = if hinted { " hint" } else { "" };
                (format!("{} {moves}/{pushes}{mark}", star_marks(stars)), self.accent)
            }
            None => {
                (entry.author.as_deref().or(entry.chapter.as_deref()).unwrap_or(" ").into(), DIM)
            }
        };
        card.spawn(label(excerpt(&caption, length), 12.0, colour));
    }
}

/// One pixel a cell.
fn thumbnail(level: &Level) -> RgbaImage {
    let (size, floor) = (level.size(), level.floor());
    let mut colours = Grid::filled(size, 0_u32);
    for cell in size.cells().filter(|&cell| level.walls[cell] || floor[cell]) {
        colours[cell] = if floor[cell] { FLOOR } else { WALL };
    }
    level.goals.iter().for_each(|&cell| colours[cell] = GOAL);
    for &cell in &level.boxes {
        colours[cell] = if colours[cell] == GOAL { PLACED } else { BOX };
    }
    colours[level.player] = PLAYER;
    let pixel = |x, y| Rgba(colours[Cell::new(x as i32, y as i32)].to_be_bytes());
    RgbaImage::from_fn(size.width as u32, size.height as u32, pixel)
}
