//! Whatever beats swells with the music, about the middle of the board.

use bevy::prelude::*;

use super::{Brush, centre_of};
use crate::{
    grid::Cell,
    round::{Beats, Look},
    shell::session::RoundClock,
};

const SWELL: f32 = 0.16;

/// 1 on each beat of the music, and from there down to 0.
pub(super) fn pulse(clock: &RoundClock) -> f32 {
    let beat = clock.ticks_per_beat().filter(|_| clock.is_running());
    beat.map_or(0.0, |ticks| (1.0 - (clock.ticks() / ticks as f32).fract()).powi(3))
}

pub(super) fn draw(
    pieces: Query<(Entity, &Cell, &Look), With<Beats>>,
    clock: RoundClock,
    mut brush: Brush,
) {
    let (scale, middle) = (1.0 + SWELL * pulse(&clock), brush.view.cells() / 2.0);
    for (entity, &cell, &look) in pieces.iter().filter(|_| clock.is_running()) {
        if !brush.sketch.lifted.contains(&entity) {
            brush.lift(entity, look, middle + (centre_of(cell) - middle) * scale, scale);
        }
    }
}
