//! In a theme that glows, the pieces at rest light the floor. Those in motion bring their own light.

use bevy::prelude::*;

use super::{Brush, centre_of};
use crate::{
    grid::Cell,
    round::{Extent, Layer, Look},
    shell::board::canvas::Canvas,
};

/// Light from more pieces than this would only wash the board out, and cost a slow device dear.
const MOST_LIGHTS: usize = 160;

pub(super) fn draw(
    pieces: Query<(Entity, &Cell, &Extent, &Layer, &Look)>,
    canvas: Res<Canvas>,
    mut brush: Brush,
) {
    let art = brush.art();
    let seen = brush.placement.on_board(brush.placement.window).inflate(1.0);
    let mut lights = Vec::new();
    for (entity, &corner, extent, &layer, &look) in pieces.iter().filter(|it| *it.3 != Layer::Floor)
    {
        let is_in_place =
            seen.contains(centre_of(corner)) && !brush.sketch.lifted.contains(&entity);
        let Some(tile) = is_in_place.then(|| art.tile(look)).flatten().filter(|it| it.glow > 0.0)
        else {
            continue;
        };
        let is_shown =
            |&cell: &Cell| layer == Layer::Piece || canvas.tile(cell, layer, &art).is_some();
        lights.extend(extent.cells_from(corner).filter(is_shown).map(|cell| (tile, cell)));
    }
    if lights.len() > MOST_LIGHTS {
        let dimmest = lights.iter().map(|it| it.0.glow).fold(f32::MAX, f32::min);
        lights.retain(|(tile, _)| tile.glow > dimmest);
    }
    for (tile, cell) in lights.into_iter().take(MOST_LIGHTS) {
        brush.shine(tile, centre_of(cell), 1.0);
    }
}
