//! Marks the ring of cells that is about to become wall. It deepens steadily, and never blinks.

use bevy::prelude::*;

use super::{Brush, centre_of};
use crate::{
    grid::{Cell, Size},
    round::Threat,
    shell::board::sketch::{corners_of, square},
};

pub(super) fn draw(threat: Single<&Threat>, mut brush: Brush) {
    let (ring, size) = (threat.ring, brush.view.size);
    let inside = Size::new(size.width - 2 * ring, size.height - 2 * ring);
    let colour = brush.art().palette.danger.with_alpha(0.2 + 0.25 * threat.share);
    for cell in inside.cells().filter(|&cell| threat.share > 0.0 && inside.is_border(cell)) {
        let centre = centre_of(Cell::new(cell.x + ring, cell.y + ring));
        brush.sketch.under.fill(corners_of(square(centre, 0.3 + 0.45 * threat.share)), colour);
    }
}
