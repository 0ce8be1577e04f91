//! Gives depth to a board that fills the window round a box: frames that close in on the box, and
//! the lines through their corners.

use bevy::prelude::*;

use super::Brush;
use crate::{
    round::{FillsWindow, Tunnel},
    shell::board::corners_of,
};

/// In cells from the middle.
const FIRST_FRAME: f32 = 4.0;
const GROWTH: f32 = 1.42;

pub(super) fn draw(_: Single<(), (With<FillsWindow>, Without<Tunnel>)>, mut brush: Brush) {
    let (middle, accent) = (brush.view.cells() / 2.0, brush.art().palette.accent);
    let frame = |reach: f32| corners_of(Rect::from_center_half_size(middle, Vec2::splat(reach)));
    let width = brush.pixels(1.5);
    for step in 0..8 {
        let (corners, strength) =
            (frame(FIRST_FRAME * GROWTH.powi(step)), 0.16 / (1.0 + 0.5 * step as f32));
        for edge in 0..4 {
            brush.sketch.under.soft_line(
                corners[edge],
                corners[(edge + 1) % 4],
                width,
                accent.with_alpha(strength),
            );
        }
    }
    for (near, far) in frame(2.0).into_iter().zip(frame(middle.max_element())) {
        brush.sketch.under.soft_line(near, far, width, accent.with_alpha(0.1));
    }
    let width = 3.0 * FIRST_FRAME * GROWTH;
    brush.halo(middle, width, accent.with_alpha(0.07));
}
