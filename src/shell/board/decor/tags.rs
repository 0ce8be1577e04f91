//! Points out the snakes that people steer: a tag as a bout begins, and from then on a ring.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Brush, ribbon, vector_of};
use crate::{
    round::{Look, NameTag, Ribbon, Seat, Start},
    shell::{
        board::sketch::{corners_of, square},
        session::RoundClock,
    },
};

/// In logical pixels.
const SMALLEST_TAG: f32 = 22.0;

/// The digits 1 to 4, each as a line through a square of side 2.
const DIGITS: [&[(f32, f32)]; Seat::MOST] = [
    &[(-0.4, -0.6), (0.1, -1.0), (0.1, 1.0)],
    &[(-0.6, -1.0), (0.6, -1.0), (0.6, 0.0), (-0.6, 0.0), (-0.6, 1.0), (0.6, 1.0)],
    &[(-0.6, -1.0), (0.6, -1.0), (0.6, 0.0), (-0.3, 0.0), (0.6, 0.0), (0.6, 1.0), (-0.6, 1.0)],
    &[(-0.6, -1.0), (-0.6, 0.2), (0.6, 0.2), (0.6, -1.0), (0.6, 1.0)],
];

pub(super) fn draw(
    snakes: Query<(&Seat, &NameTag, &Ribbon)>,
    (start, clock): (Res<Start>, RoundClock),
    mut brush: Brush,
) {
    for (&seat, tag, ribbon) in &snakes {
        let Some(head) = ribbon.stretches.first() else { continue };
        let place = ribbon::place_of_head(ribbon, clock.ticks(), &brush);
        brush.arc(place, 0.8, [0.0, TAU], 0.05, Color::WHITE);
        if clock.ticks() < tag.0 as f32 {
            let colour = brush.colour_of(Look::of(ribbon.sprites[1]));
            let aside = vector_of(head.enters.clockwise());
            draw_tag(start.is_shared().then_some(seat), place + aside, aside, colour, &mut brush);
        }
    }
}

/// It points at `tip`, and lies to the `side` of that. Without a seat it is a plain arrow.
pub(super) fn draw_tag(
    seat: Option<Seat>,
    tip: Vec2,
    side: Vec2,
    colour: Color,
    brush: &mut Brush,
) {
    let size = brush.pixels(SMALLEST_TAG).max(1.15);
    let (centre, across) = (tip + side * size * 0.85, side.perp() * size);
    let Some(seat) = seat else {
        for (spread, colour) in [(1.0, Color::BLACK), (0.72, Color::WHITE)] {
            let corners = [
                -side * size * 0.85,
                side * size * 0.4 + across * 0.7,
                side * size * 0.4 - across * 0.7,
            ];
            brush.sketch.fill([0, 0, 1, 2].map(|it| centre + corners[it] * spread), colour);
        }
        return;
    };
    let neck = tip + side * size * 0.4;
    brush.sketch.fill([tip, tip, neck + across * 0.3, neck - across * 0.3], Color::WHITE);
    brush.sketch.fill(corners_of(square(centre, size)), Color::WHITE);
    let ink = Hsla::from(colour).with_lightness(0.16).into();
    let points = DIGITS[seat.index()].iter().map(|&it| centre + Vec2::from(it) * size * 0.27);
    for (from, to) in points.clone().zip(points.skip(1)) {
        brush.sketch.line(from, to, size * 0.06, ink);
    }
}
