//! Draws the ghost, faintly.

use bevy::prelude::*;

use super::{Brush, centre_of, ribbon, tunnel};
use crate::{
    round::Tunnel,
    shell::{
        board::sketch::square,
        session::{Ghost, RoundClock},
    },
};

/// A piece is drawn this much larger than the player's, so that it shows when both are on one side.
const SPREAD: f32 = 1.3;

pub(super) fn draw(
    If(ghost): If<Res<Ghost>>,
    tunnel: Query<(), With<Tunnel>>,
    clock: RoundClock,
    mut brush: Brush,
) {
    // A little light shows far more on a dark floor.
    let floor = brush
        .art()
        .sprite("floor")
        .map_or(0.0, |it| brush.art().slots[it.first].colour.luminance());
    let tint = Color::WHITE.with_alpha(0.15 + 0.35 * floor.min(0.6));
    for ribbon in &ghost.ribbons {
        ribbon::draw_faintly(ribbon, clock.ticks(), tint, &mut brush);
    }
    for &(cell, look) in &ghost.pieces {
        let Some(tile) = brush.tile(look) else { continue };
        let (place, size) = match tunnel.is_empty() {
            true => {
                (brush.clear_of_middle(centre_of(cell), brush.player_size()), brush.player_size())
            }
            false => (tunnel::place_of(cell, brush.view.cells() / 2.0), tunnel::PLAYER_SIZE),
        };
        let turns = brush.view.turns_of(tile);
        let sketch = &mut *brush.sketch;
        // Classic marks its lanes over the lower mesh.
        let quads = if tunnel.is_empty() { &mut **sketch } else { &mut sketch.under };
        quads.sprite(tile.first, turns, square(place, SPREAD * size), tint);
    }
}
