//! Shows which way each key goes round the box, until the first turns have been made.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{Brush, centre_of, tunnel};
use crate::{
    grid::Cell,
    round::{ActionLog, Controls, Orbits, Outcome, Start, Tunnel},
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
    (layout, start): (Res<Layout>, Option<Res<Start>>),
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
        draw_head(middle + at(1.3) * radius, at(1.3).perp() * turn, size, &mut brush);

        // A finger is shown its half of the screen instead.
        if !layout.touch {
            let way = brush.up().perp() * turn;
            draw_key(middle + at(0.72) * radius, way, size, &mut brush);
        }
    }
    if start.is_some_and(|it| it.controls() == Controls::TwoWayAndAcross) {
        let across = -Vec2::from_angle(from);
        let neck = middle + across * (radius - size);
        brush.sketch.line(middle - across * 0.8, neck, stroke, palette.text);
        draw_head(neck, across, size, &mut brush);
        if !layout.touch {
            let way = brush.up();
            draw_key(neck + across * 1.2 * size, way, size, &mut brush);
        }
    }
}

fn draw_head(neck: Vec2, ahead: Vec2, size: f32, brush: &mut Brush) {
    let (tip, wing, ink) =
        (neck + ahead * 0.5 * size, ahead.perp() * 0.28 * size, brush.art().palette.text);
    brush.sketch.fill([neck - wing, tip, tip, neck + wing], ink);
}

/// It points the same way on the screen, whichever side the player is on.
fn draw_key(place: Vec2, way: Vec2, size: f32, brush: &mut Brush) {
    let (palette, way) = (brush.art().palette, way * 0.26 * size);
    brush.sketch.fill(corners_of(square(place, 0.95 * size)), palette.text);
    for tail in [-way, way.perp() * 0.8, -way.perp() * 0.8] {
        brush.sketch.line(place + tail, place + way, 0.056 * size, palette.panel);
    }
}
