//! Moves walls steadily between cells.

use bevy::prelude::*;

use super::Brush;
use crate::{
    grid::{Cell, Size},
    round::{Extent, Glide, Look},
    shell::{board::sketch::corners_of, session::RoundClock},
};

pub(super) fn draw(
    pieces: Query<(Entity, &Glide, &Cell, &Extent, &Look)>,
    clock: RoundClock,
    mut brush: Brush,
) {
    for (entity, glide, &cell, &extent, &look) in &pieces {
        let Some(tile) = brush.tile(look) else { continue };
        let progress = (clock.ticks() - glide.ticks.start as f32) / glide.ticks.len() as f32;
        let (from, to) = (area_of(glide.from), area_of((cell, extent)));
        let between = |from: Vec2, to| from.lerp(to, progress.clamp(0.0, 1.0));
        let area = Rect::from_corners(between(from.min, to.min), between(from.max, to.max));
        // Whole sprites, counted from the middle and cut off at the ends, so that none is stretched.
        let first = area.center() - from.size() / 2.0;
        for place in Size::cells(*glide.from.1) {
            let corner = first + Vec2::new(place.x as f32, place.y as f32);
            let shown = Rect::from_corners(corner, corner + 1.0).intersect(area);
            let corners = corners_of(shown).map(|place| (place, place - corner));
            brush.sketch.quad(tile.index, corners);
        }
        brush.sketch.lifted.insert(entity);
    }
}

fn area_of((cell, Extent(size)): (Cell, Extent)) -> Rect {
    IRect::new(cell.x, cell.y, cell.x + size.width, cell.y + size.height).as_rect()
}
