//! A death: the board freezes and shakes, debris flies, and a ring stays round the place.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use super::{
    Brush, FREEZE, centre_of,
    particles::{Burst, Bursts, Shape},
    tunnel,
};
use crate::{
    grid::Cell,
    round::{ActionLog, Cue, Look, Orbits, Outcome, Start, Tunnel},
    shell::board::BoardAnchor,
};

const SHAKE: Duration = Duration::from_millis(380);
/// In logical pixels.
const SHAKE_WIDTH: f32 = 9.0;
/// How long the ring stays where the round goes on.
const MARKED: Duration = Duration::from_millis(1200);

/// The deaths that came last, together.
#[derive(Resource, Default)]
pub(super) struct LastHits {
    cells: Vec<Cell>,
    pub began: Duration,
    tick: u32,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastHits>();
}

pub(super) fn note(
    mut cues: MessageReader<Cue>,
    log: Res<ActionLog>,
    mut hits: ResMut<LastHits>,
    brush: Brush,
) {
    let cell_of = |cue: &Cue| if let Cue::Hit(cell) = *cue { Some(cell) } else { None };
    let mut cells = Vec::from_iter(cues.read().filter_map(cell_of));
    cells.dedup();
    if !cells.is_empty() {
        *hits = LastHits { cells, began: brush.now(), tick: log.ticks };
    }
}

pub(super) fn draw(
    (hits, start, log, outcome): (Res<LastHits>, Res<Start>, Res<ActionLog>, Res<Outcome>),
    (tunnel, orbiters): (Query<(), With<Tunnel>>, Query<(), With<Orbits>>),
    mut root: Single<&mut Transform, With<BoardAnchor>>,
    mut bursts: ResMut<Bursts>,
    mut brush: Brush,
) {
    let (began, is_last) = (hits.began, *outcome != Outcome::Unfinished);
    let is_shown = match start.contest() {
        Some(_) => is_last || log.ticks >= hits.tick && brush.now() < began + MARKED,
        // In a tunnel even a win ends at a wall.
        None => *outcome == Outcome::Lost || is_last && !tunnel.is_empty(),
    };
    if !is_shown {
        return;
    }
    let is_frozen = brush.progress(began, FREEZE).is_some();
    let shaken = brush.progress(began + FREEZE, SHAKE).filter(|_| !is_frozen);
    let left = shaken.map_or(0.0, |progress| (1.0 - progress).powi(2));
    // It would put the others off.
    if let Some(progress) = shaken.filter(|_| is_last) {
        let jolt = Vec2::new((progress * 34.0).sin(), (progress * 27.0).cos()) * SHAKE_WIDTH * left;
        root.translation += jolt.round().extend(0.0);
    }
    let danger = brush.art().palette.danger;
    for &cell in &hits.cells {
        let (place, size) = match () {
            () if !tunnel.is_empty() => {
                (tunnel::place_of(cell, brush.view.cells() / 2.0), tunnel::PLAYER_SIZE)
            }
            () if !orbiters.is_empty() => (centre_of(cell), brush.player_size()),
            () => (centre_of(cell), brush.pixels(20.0).max(1.0)),
        };
        if began == brush.now() && hits.is_changed() {
            let victim = start.game.cast.first().filter(|_| start.contest().is_none());
            let victim = victim.map_or(Color::WHITE, |it| brush.colour_of(Look::of(it.0)));
            let debris = Burst {
                count: 16,
                reach: 3.2 * size,
                size: 0.2 * size,
                drift: -brush.up() * size,
                length: Duration::from_millis(750),
                ..Burst::new(Shape::Crumb, victim, place, began + FREEZE)
            };
            bursts.add(debris, &brush);
            bursts.add(Burst { colour: danger, count: 11, reach: 2.2 * size, ..debris }, &brush);
        }
        brush.halo(place, 5.0 * size, danger.with_alpha(0.4));
        brush.arc(
            place,
            0.85 * size,
            [0.0, TAU],
            0.05 * size,
            if is_frozen { Color::WHITE } else { danger },
        );
        if shaken.is_some() {
            let radius = size * (0.85 + 4.0 * (1.0 - left));
            brush.arc(place, radius, [0.0, TAU], 0.08 * size * left, danger.with_alpha(left));
        }
    }
}
