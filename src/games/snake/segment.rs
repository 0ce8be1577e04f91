//! One cell of a snake, and the sprite that joins it to its neighbours.

use bevy::prelude::*;

use crate::{grid::Direction, round::Look};

/// The way that the snake was heading as it entered this cell, and as it left.
#[derive(Component, Clone, Copy)]
pub struct SnakeSegment {
    pub(super) enters: Direction,
    pub(super) leaves: Direction,
}

impl SnakeSegment {
    pub(super) fn straight(heading: Direction) -> Self {
        Self { enters: heading, leaves: heading }
    }

    pub(super) fn look(self, is_head: bool, is_tail: bool) -> Look {
        let (sprite, facing) = match self.leaves {
            _ if is_head => ("head", self.enters),
            leaves if is_tail => ("tail", leaves),
            leaves if leaves == self.enters => ("body", leaves),
            // The bend sprite is a right turn. A left turn is one travelled backwards.
            leaves if leaves == self.enters.clockwise() => ("bend", self.enters),
            leaves => ("bend", leaves.opposite()),
        };
        Look::of(sprite).facing(facing)
    }
}
