//! Moves the walls towards the box.

use std::ops::Range;

use bevy::prelude::*;

use super::arena::{Arena, Side};
use crate::{
    grid::Cell,
    round::{ActionLog, Approach, Beacon, Extent, Look, Streaks, Wall},
};

/// A wall's whole future: the ticks after which it stands on the player's cell of its side.
#[derive(Component, Clone, Debug)]
pub(super) struct Incoming {
    pub side: Side,
    pub at_box: Range<u32>,
    /// The tick from which a player can see where it will come.
    pub appears: u32,
}

impl Incoming {
    /// A wall that appears at the far end of its lane on tick `now`.
    pub fn new(arena: &Arena, side: Side, now: u32) -> Self {
        let lane = arena.lane(side);
        let arrives = now + lane.length * lane.ticks_per_cell;
        Self { side, at_box: arrives..arrives + lane.ticks_per_cell, appears: now }
    }

    pub fn occupies(&self, side: Side, tick: u32) -> bool {
        self.side == side && self.at_box.contains(&tick)
    }

    pub fn into_wall(self, arena: &Arena, now: u32) -> impl Bundle + use<> {
        (Wall, Beacon, Streaks(self.side), Look::of("wall"), self.span(None, arena, now), self)
    }

    /// One that comes down a tunnel at an even speed.
    pub fn approach(&self) -> Approach {
        let (ticks, ends) = (self.appears..self.at_box.start, self.at_box.end);
        Approach { side: self.side, ticks, ends, last_speed: 100, swerve: None }
    }

    pub fn span(&self, approach: Option<&Approach>, arena: &Arena, now: u32) -> (Cell, Extent) {
        let (lane, ticks_to_go) = (arena.lane(self.side), self.at_box.start.saturating_sub(now));
        let travel = approach.map_or(lane.length * lane.ticks_per_cell, |it| it.ticks.len() as u32);
        let swerve = approach.and_then(|it| it.swerve).filter(|swerve| now < swerve.tick);
        arena.span(
            swerve.map_or(self.side, |it| it.from),
            (ticks_to_go * lane.length).div_ceil(travel),
        )
    }
}

pub(super) fn close_in(
    mut commands: Commands,
    mut walls: Query<(Entity, &Incoming, Option<&Approach>, &mut Cell, &mut Extent)>,
    arena: Res<Arena>,
    log: Res<ActionLog>,
) {
    for (entity, wall, approach, mut cell, mut extent) in &mut walls {
        if log.ticks >= wall.at_box.end {
            commands.entity(entity).despawn();
        } else {
            let (new_cell, new_extent) = wall.span(approach, &arena, log.ticks);
            cell.set_if_neq(new_cell);
            extent.set_if_neq(new_extent);
        }
    }
}
