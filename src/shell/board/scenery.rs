//! What lies round the board, or behind the menu: the theme's backdrop, and props strewn over it.

use bevy::prelude::*;

use super::{
    atlas::Atlas,
    canvas::Canvas,
    sketch::{Quads, Sketch},
    view::{Placement, View},
};
use crate::{
    grid::{Cell, Size},
    round::FillsWindow,
    shell::{theme::scatter, ui::Plate},
};

/// In logical pixels. Round a board with smaller tiles, each sprite covers several cells.
const SMALLEST_SPRITE: f32 = 24.0;
/// Props grow in patches of this many sprites a side. Of 100 cells in one, so many have a prop.
const PATCH: i32 = 3;
const DENSITIES: [usize; 4] = [6, 14, 24, 48];

pub(super) fn draw(
    (atlas, view, placement): (Res<Atlas>, Res<View>, Res<Placement>),
    (canvas, fills_window): (Res<Canvas>, Query<(), With<FillsWindow>>),
    plates: Query<(&ComputedNode, &UiGlobalTransform, &InheritedVisibility), With<Plate>>,
    mut sketch: ResMut<Sketch>,
) {
    let Some(art) = atlas.art.as_ref().filter(|_| fills_window.is_empty()) else { return };
    let (backdrop, prop) = (art.sprite("backdrop"), art.sprite("prop"));
    if backdrop.or(prop).is_none() {
        return;
    }
    let covered = Vec::from_iter(plates.iter().filter(|it| it.2.get()).map(|(node, at, _)| {
        placement.on_board(Rect::from_center_size(at.translation, node.size()))
    }));
    let span = (SMALLEST_SPRITE * placement.pixel_ratio / placement.tile_px).ceil().max(1.0);
    let seen = placement.on_board(placement.window);
    let (first, last) = ((seen.min / span).floor().as_ivec2(), (seen.max / span).ceil().as_ivec2());
    let mut quads = Quads::default();
    for spot in
        Size::new(last.x - first.x, last.y - first.y).cells_from(Cell::new(first.x, first.y))
    {
        let corner = Cell::new(spot.x * span as i32, spot.y * span as i32);
        let area_of = |cell: Cell, side: i32| {
            IRect::new(cell.x, cell.y, cell.x + side, cell.y + side).as_rect()
        };
        let (area, cells) = (area_of(corner, span as i32), || {
            Size::new(span as i32, span as i32).cells_from(corner)
        });
        let is_clear = cells().all(|cell| canvas.is_bare(cell));
        if let Some(tile) = backdrop {
            let slot = tile.slot(spot, None);
            // This mesh lies over the floor, so beside the board only the bare cells get their part.
            let parts =
                cells().filter(|&cell| !is_clear && canvas.is_bare(cell)).map(|it| area_of(it, 1));
            for part in parts.chain(is_clear.then_some(area)) {
                let corners =
                    super::corners_of(part).map(|place| (place, (place - area.min) / span));
                quads.quad(slot, corners, Color::WHITE);
            }
        }
        let patch = Cell::new(spot.x.div_euclid(PATCH), spot.y.div_euclid(PATCH));
        let has_prop = scatter(spot, 3) % 100 < DENSITIES[scatter(patch, 4) % DENSITIES.len()];
        let is_free = || is_clear && covered.iter().all(|plate| plate.intersect(area).is_empty());
        if let Some(tile) = prop.filter(|_| has_prop && is_free()) {
            quads.sprite(tile.slot(spot, None), view.turns_of(tile), area, Color::WHITE);
        }
    }
    sketch.under.underlay(quads);
}
