//! Draws what is wider than its cell, such as a portal. Its frames go by the round's ticks.

use bevy::prelude::*;

use super::{Brush, centre_of};
use crate::{
    grid::Cell,
    round::{Look, Spreads},
    shell::{board::sketch::square, session::RoundClock},
};

pub(super) fn draw(
    pieces: Query<(Entity, &Cell, &Look), With<Spreads>>,
    clock: RoundClock,
    mut brush: Brush,
) {
    let beat = brush.may_move().then_some(clock.ticks() as usize);
    for (entity, &cell, &look) in &pieces {
        let Some(tile) = brush.tile(look) else { continue };
        let (slot, turns) = (tile.slot(cell, beat), brush.view.turns_of(tile));
        brush.shine(tile, centre_of(cell), 1.5);
        brush.sketch.under.sprite(slot, turns, square(centre_of(cell), 2.0), Color::WHITE);
        brush.sketch.lifted.insert(entity);
    }
}
