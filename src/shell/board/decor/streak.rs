//! A streak behind whatever races at the player, so that a thin wall is seen from far off. The one
//! that has hit is drawn large and white, because the enlarged player would hide it.

use bevy::prelude::*;

use super::{Brush, centre_of, vector_of};
use crate::{
    grid::Cell,
    round::{Extent, Look, Orbits, Outcome, Streaks},
    shell::board::corners_of,
};

/// In cells.
const LENGTH: f32 = 6.0;

pub(super) fn draw(
    walls: Query<(Entity, &Cell, &Extent, &Look, &Streaks)>,
    (players, outcome): (Query<&Cell, With<Orbits>>, Res<Outcome>),
    mut brush: Brush,
) {
    for (entity, &corner, extent, &look, &Streaks(side)) in &walls {
        if brush.sketch.lifted.contains(&entity) {
            continue;
        }
        let size = IVec2::new(extent.width, extent.height).as_vec2();
        let (middle, back) = (centre_of(corner) + (size - 1.0) / 2.0, vector_of(side));
        let (across, colour) = (back.perp() * size / 2.0, brush.colour_of(look));
        let (near, far) = (colour.with_alpha(0.25), colour.with_alpha(0.0));
        let corners = [-across, across, across + back * LENGTH, back * LENGTH - across];
        brush.sketch.shade(corners.map(|it| middle + it), [near, near, far, far]);

        let is_on_player =
            extent.cells_from(corner).any(|cell| players.iter().any(|&it| it == cell));
        if *outcome == Outcome::Lost && is_on_player {
            let scale = brush.player_size();
            let size = size.max(back.abs() * 0.6 * scale + back.perp().abs() * 2.6 * scale);
            let area = Rect::from_center_size(middle + back * (1.2 * scale - 0.2), size);
            brush.sketch.fill(corners_of(area), Color::WHITE);
        }
    }
}
