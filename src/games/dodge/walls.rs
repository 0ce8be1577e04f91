//! Moves the walls towards the box.

use std::ops::Range;

use bevy::prelude::*;

use super::arena::{Arena, Side};
use crate::{
    grid::Cell,
    round::{ActionLog, Beacon, Extent, Look, Streaks, Wall},
};

/// A wall's whole future: the ticks after which it stands on the player's cell of its side.
#[derive(Component, Clone, Debug)]
pub(super) struct Incoming {
    pub side: Side,
    pub at_box: Range<u32>,
}

impl Incoming {
    /// A wall that appears at the far end of its lane on tick `now`.
    pub fn new(arena: &Arena, side: Side, now: u32) -> Self {
        let lane = arena.lane(side);
        let arrives = now + lane.length * lane.ticks_per_cell;
        Self { side, at_box: arrives..arrives + lane.ticks_per_cell }
    }

    pub fn appears(&self, arena: &Arena) -> u32 {
        let lane = arena.lane(self.side);
        self.at_box.start - lane.length * lane.ticks_per_cell
    }

    pub fn occupies(&self, side: Side, tick: u32) -> bool {
        self.side == side && self.at_box.contains(&tick)
    }

    pub fn into_wall(self, arena: &Arena, now: u32) -> impl Bundle + use<> {
        (Wall, Beacon, Streaks(self.side), Look::of("wall"), self.span(arena, now), self)
    }

    fn span(&self, arena: &Arena, now: u32) -> (Cell, Extent) {
        let ticks_to_go = self.at_box.start.saturating_sub(now);
        arena.span(self.side, ticks_to_go.div_ceil(arena.lane(self.side).ticks_per_cell))
    }
}

pub(super) fn close_in(
    mut commands: Commands,
    mut walls: Query<(Entity, &Incoming, &mut Cell, &mut Extent)>,
    arena: Res<Arena>,
    log: Res<ActionLog>,
) {
    for (entity, wall, mut cell, mut extent) in &mut walls {
        if log.ticks >= wall.at_box.end {
            commands.entity(entity).despawn();
        } else {
            let (new_cell, new_extent) = wall.span(&arena, log.ticks);
            cell.set_if_neq(new_cell);
            extent.set_if_neq(new_extent);
        }
    }
}
