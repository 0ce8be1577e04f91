//! Whatever beats swells with the music, about its common centre.

use bevy::prelude::*;

use super::{Brush, centre_of};
use crate::{
    grid::Cell,
    round::{Beats, Look, Start},
    shell::session::RoundClock,
};

const SWELL: f32 = 0.16;

pub(super) fn draw(
    pieces: Query<(Entity, &Cell, &Look), With<Beats>>,
    (start, clock): (Res<Start>, RoundClock),
    mut brush: Brush,
) {
    let beat = start.game.music.as_ref().and_then(|music| music.ticks_per_beat);
    let Some(ticks_per_beat) = beat.filter(|_| clock.is_running()) else { return };
    let scale = 1.0 + SWELL * (1.0 - (clock.ticks() / ticks_per_beat as f32).fract()).powi(3);
    let sum: Vec2 = pieces.iter().map(|(_, &cell, _)| centre_of(cell)).sum();
    let middle = sum / pieces.iter().len() as f32;
    for (entity, &cell, &look) in &pieces {
        brush.lift(entity, look, middle + (centre_of(cell) - middle) * scale, scale);
    }
}
