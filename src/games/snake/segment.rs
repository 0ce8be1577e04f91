//! One cell of a snake, and the sprite that joins it to its neighbours.

use bevy::prelude::*;

use crate::{
    grid::Direction,
    round::{Look, Seat},
};

pub(super) struct Sprites {
    pub head: &'static str,
    pub body: &'static str,
    pub bend: &'static str,
    pub tail: &'static str,
}

/// For each seat.
pub(super) const SPRITES: [Sprites; Seat::MOST] = [
    Sprites { head: "head", body: "body", bend: "bend", tail: "tail" },
    Sprites { head: "head_p2", body: "body_p2", bend: "bend_p2", tail: "tail_p2" },
    Sprites { head: "head_p3", body: "body_p3", bend: "bend_p3", tail: "tail_p3" },
    Sprites { head: "head_p4", body: "body_p4", bend: "bend_p4", tail: "tail_p4" },
];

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

    pub(super) fn look(self, seat: Seat, is_head: bool, is_tail: bool) -> Look {
        let Sprites { head, body, bend, tail } = SPRITES[seat.index()];
        let (sprite, facing) = match self.leaves {
            _ if is_head => (head, self.enters),
            leaves if is_tail => (tail, leaves),
            leaves if leaves == self.enters => (body, leaves),
            // The bend sprite is a right turn. A left turn is one travelled backwards.
            leaves if leaves == self.enters.clockwise() => (bend, self.enters),
            leaves => (bend, leaves.opposite()),
        };
        Look::of(sprite).facing(facing)
    }
}
