//! Shows which way each key goes round the box, until the first turns have been made.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{Brush, centre_of, tunnel};
use crate::{
    grid::Cell,
    round::{ActionLog, Orbits, Outcome, Tunnel},
    shell::{
        board::{corners_of, sketch::square},
        screens::Layout,
        session::{Newcomer, Playback},
    },
};

/// A newcomer has the arrows for this many presses. Others have them until the round begins.
const TURNS_TO_LEARN: usize = 4;

pub(super) fn draw(
    players: Query<&Cell, With<Orbits>>,
    tunnel: Query<(), With<Tunnel>>,
    (log, outcome): (Res<ActionLog>, Res<Outcome>),
    (newcomer, playback): (Option<Res<Newcomer>>, Option<Res<Playback>>),
    layout: Res<Layout>,
    mut brush: Brush,
) {
    let is_learning = newcomer.is_some() && log.entries.len() < TURNS_TO_LEARN;
    if log.ticks > 0 && !is_learning || *outcome != Outcome::Unfinished || playback.is_some() {
        return;
    }
    let Some(&player) = players.iter().next() else { return };
    let middle = brush.view.cells() / 2.0;
    let size = if tunnel.is_empty() { brush.player_size() } else { tunnel::PLAYER_SIZE };
    let from = ((centre_of(player) - middle).to_angle() / FRAC_PI_2).round() * FRAC_PI_2;
    let (radius, stroke) =
        (2.4 + if players.iter().len() > 1 { 2.7 } else { 1.35 } * size, 0.07 * size);
    let palette = brush.art().palette;
    for turn in [-1.0, 1.0] {
        let at = |angle: f32| Vec2::from_angle(from + turn * angle);
        brush.arc(middle, radius, [from + turn * 0.25, from + turn * 1.3], stroke, palette.text);
        let (neck, ahead) = (middle + at(1.3) * radius, at(1.3).perp() * turn);
        let (tip, wing) = (neck + ahead * 0.5 * size, at(1.3) * 0.28 * size);
        brush.sketch.fill([neck - wing, tip, tip, neck + wing], palette.text);

        // A finger is shown its half of the screen instead.
        if layout.touch {
            continue;
        }
        // The key for it, which points left or right on the screen whichever side the player is on.
        let key = middle + at(0.72) * radius;
        brush.sketch.fill(corners_of(square(key, 0.95 * size)), palette.text);
        let way = brush.up().perp() * turn * 0.26 * size;
        for tail in [-way, way.perp() * 0.8, -way.perp() * 0.8] {
            brush.sketch.line(key + tail, key + way, 0.8 * stroke, palette.panel);
        }
    }
}
