//! Marks the ring of cells that is about to become wall. The wall grows steadily, and never blinks.

use bevy::prelude::*;

use super::{Brush, centre_of};
use crate::{
    grid::{Cell, Size},
    round::{Look, Threat},
    shell::board::sketch::{corners_of, square},
};

/// It shows on a light floor and on a dark one.
const RED: Color = Color::srgb(0.85, 0.08, 0.08);

pub(super) fn draw(threat: Single<&Threat>, mut brush: Brush) {
    let (ring, size) = (threat.ring, brush.view.size);
    let inside = Size::new(size.width - 2 * ring, size.height - 2 * ring);
    let (wall, colour) = (brush.tile(Look::of("wall")), RED.with_alpha(0.45));
    for cell in inside.cells().filter(|&cell| threat.share > 0.0 && inside.is_border(cell)) {
        let centre = centre_of(Cell::new(cell.x + ring, cell.y + ring));
        brush.sketch.under.fill(corners_of(square(centre, 1.0)), colour);
        if let Some(wall) = wall {
            brush.sketch.under.sprite(
                wall.first,
                0,
                square(centre, 0.25 + 0.5 * threat.share),
                Color::WHITE,
            );
        }
    }
}
