//! Shows at the edge of the view what lies beyond it, such as food, or a wall on its way.

use bevy::prelude::*;

use super::{Brush, centre_of};
use crate::{
    grid::Cell,
    round::{Beacon, Extent, Look},
    shell::board::sketch::square,
};

pub(super) fn draw(pieces: Query<(Entity, &Cell, &Extent, &Look), With<Beacon>>, mut brush: Brush) {
    let seen = brush.placement.on_board(brush.placement.window);
    let edge = brush.placement.on_board(brush.placement.area).inflate(-0.5);
    for (entity, &corner, extent, &look) in pieces.iter().filter(|_| !edge.is_empty()) {
        let Some(tile) = brush.tile(look).filter(|_| !brush.sketch.lifted.contains(&entity)) else {
            continue;
        };
        for place in extent.cells_from(corner).map(centre_of).filter(|&it| !seen.contains(it)) {
            let (area, turns) =
                (square(place.clamp(edge.min, edge.max), 0.8), brush.view.turns_of(tile));
            brush.sketch.sprite(tile.first, turns, area, Color::WHITE.with_alpha(0.4));
        }
    }
}
