//! What players do, and which of them does it.

use bevy::prelude::*;

use crate::grid::Direction;

/// Something that a player does. A game ignores those that mean nothing to it.
// Other programs may send it as a `Message`. The games read it from `Acting`.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    Move(Direction),
    /// A move that one undo takes back together with the move before it.
    GoOn(Direction),
    Undo,
    Redo,
    /// Back to the start of this board, in a way that can be undone.
    Restart,
    /// The player was given a hint. It changes nothing but the count.
    Hint,
    /// The solution was played for the player. It moves nothing itself, and costs every star.
    Solution,
}

impl Action {
    pub(crate) fn is_help(self) -> bool {
        matches!(self, Self::Hint | Self::Solution)
    }
}

/// One player's place in a round, counted from 0. As a component, it marks that player's piece.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(pub u8);

impl Seat {
    pub const FIRST: Self = Self(0);
    pub const MOST: usize = 4;

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The action that the game's `Act` systems are to carry out now.
#[derive(Resource, Clone, Copy)]
pub struct Acting {
    pub seat: Seat,
    pub action: Action,
    /// Rules may set this when the action has changed nothing, as a step into a wall does.
    pub is_void: bool,
}
