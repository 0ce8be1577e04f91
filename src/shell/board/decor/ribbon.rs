//! Draws the ends of a ribbon flowing along its path, bent round corners. Each part stays inside
//! its own cell, so edges and portals need nothing special.

use std::{f32::consts::FRAC_PI_2, ops::Range};

use bevy::prelude::*;

use super::{Brush, centre_of};
use crate::{
    grid::Direction,
    round::{Game, Look, Ribbon, Start, Stretch, Strip},
    shell::session::RoundClock,
};

/// A quarter circle is drawn as this many flat pieces.
const SLICES: u32 = 8;

pub(super) fn draw(
    ribbons: Query<&Ribbon>,
    start: Res<Start>,
    clock: RoundClock,
    mut brush: Brush,
) {
    for ribbon in &ribbons {
        draw_ribbon(ribbon, start.game, clock.ticks().fract(), &mut brush);
    }
}

/// `edge` is how far the tick has come, from 0 to 1.
fn draw_ribbon(ribbon: &Ribbon, game: &Game, edge: f32, brush: &mut Brush) {
    // Letters that stay upright, and a body that stands in for the head, step from cell to cell.
    let can_flow = |strip| match strip {
        Strip::Empty => true,
        Strip::Still(sprite) | Strip::Moving(sprite) => brush
            .tile(pointing_right(sprite))
            .is_some_and(|tile| tile.turns.is_some() && game.sprites[tile.index].name == sprite),
    };
    if !ribbon.0.iter().all(|stretch| can_flow(stretch.behind) && can_flow(stretch.ahead)) {
        return;
    }
    for stretch in &ribbon.0 {
        let parts = [(stretch.behind, 0.0..edge, 1.0 - edge), (stretch.ahead, edge..1.0, -edge)];
        for (strip, along, shift) in parts {
            let (sprite, shift) = match strip {
                Strip::Empty => continue,
                Strip::Still(sprite) => (sprite, 0.0),
                Strip::Moving(sprite) => (sprite, shift),
            };
            if let Some(tile) = brush.tile(pointing_right(sprite)) {
                draw_strip(brush, stretch, tile.index, along, shift);
            }
        }
        brush.sketch.lifted.extend(stretch.replaces);
    }
}

fn pointing_right(sprite: &'static str) -> Look {
    Look::of(sprite).facing(Direction::Right)
}

fn draw_strip(brush: &mut Brush, stretch: &Stretch, sprite: usize, along: Range<f32>, shift: f32) {
    let at = |slice: u32| along.start.lerp(along.end, slice as f32 / SLICES as f32);
    for slice in 0..SLICES {
        let (near, far) = (at(slice), at(slice + 1));
        let corners = [(near, 0.0), (far, 0.0), (far, 1.0), (near, 1.0)].map(|(along, across)| {
            (place_on(stretch, along, across), Vec2::new(along + shift, across))
        });
        brush.sketch.quad(sprite, corners);
    }
}

/// `along` runs from where the path enters the cell to where it leaves, and `across` from the
/// path's left to its right. Both go from 0 to 1.
fn place_on(stretch: &Stretch, along: f32, across: f32) -> Vec2 {
    let vector = |direction: Direction| IVec2::from(direction.offset()).as_vec2();
    let (enters, leaves) = (vector(stretch.enters), vector(stretch.leaves));
    let centre = centre_of(stretch.cell);
    if stretch.enters == stretch.leaves {
        return centre
            + enters * (along - 0.5)
            + vector(stretch.enters.clockwise()) * (across - 0.5);
    }
    let radius = if stretch.leaves == stretch.enters.clockwise() { 1.0 - across } else { across };
    let (sine, cosine) = (along * FRAC_PI_2).sin_cos();
    centre + (leaves - enters) / 2.0 + (enters * sine - leaves * cosine) * radius
}
