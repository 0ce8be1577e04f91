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
    round::{Cue, Look, Orbits, Outcome, Start, Tunnel},
    shell::board::BoardAnchor,
};

const SHAKE: Duration = Duration::from_millis(380);
/// In logical pixels.
const SHAKE_WIDTH: f32 = 9.0;

#[derive(Resource, Default)]
pub(super) struct LastHit(Option<(Cell, Duration)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastHit>();
}

pub(super) fn draw(
    (mut cues, mut hit): (MessageReader<Cue>, ResMut<LastHit>),
    (start, outcome): (Res<Start>, Res<Outcome>),
    (tunnel, orbiters): (Query<(), With<Tunnel>>, Query<(), With<Orbits>>),
    mut root: Single<&mut Transform, With<BoardAnchor>>,
    mut bursts: ResMut<Bursts>,
    mut brush: Brush,
) {
    let cell_of = |cue: &Cue| if let Cue::Hit(cell) = *cue { Some(cell) } else { None };
    let new = cues.read().filter_map(cell_of).last().map(|cell| (cell, brush.now()));
    hit.0 = new.or(hit.0);
    let Some((cell, began)) = hit.0.filter(|_| *outcome == Outcome::Lost) else { return };
    let (place, size) = match () {
        () if !tunnel.is_empty() => {
            (tunnel::place_of(cell, brush.view.cells() / 2.0), tunnel::PLAYER_SIZE)
        }
        () if !orbiters.is_empty() => (centre_of(cell), brush.player_size()),
        () => (centre_of(cell), brush.pixels(20.0).max(1.0)),
    };
    let danger = brush.art().palette.danger;
    if new.is_some() {
        let victim = start.game.cast.first().map_or(danger, |it| brush.colour_of(Look::of(it.0)));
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
    let is_frozen = brush.progress(began, FREEZE).is_some();
    let shaken = brush.progress(began + FREEZE, SHAKE).filter(|_| !is_frozen);
    let colour = if is_frozen { Color::WHITE } else { danger };
    brush.arc(place, 0.85 * size, [0.0, TAU], 0.05 * size, colour);
    if let Some(progress) = shaken {
        let left = (1.0 - progress).powi(2);
        let jolt = Vec2::new((progress * 34.0).sin(), (progress * 27.0).cos()) * SHAKE_WIDTH * left;
        root.translation += jolt.round().extend(0.0);
        brush.arc(
            place,
            size * (0.85 + 4.0 * (1.0 - left)),
            [0.0, TAU],
            0.08 * size * left,
            danger.with_alpha(left),
        );
    }
}
