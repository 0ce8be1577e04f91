//! The rule of Sokoban: which steps are possible, and what a step moves. The game, the check of a
//! file's solution and the routes for a click all use it. The solver and the generator have their
//! own, on packed boards.

use crate::grid::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub direction: Direction,
    pub pushes: bool,
}

/// What is on a cell, for one who wants to enter it. Off the board counts as a wall.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Free,
    Box,
    Wall,
}

/// What a step changes.
pub struct Shift {
    /// Where the player then is.
    pub player: Cell,
    /// The cells that a box goes from and to.
    pub moved_box: Option<(Cell, Cell)>,
}

impl Step {
    /// The step that a player on `from` takes by going in `direction`, unless it is blocked.
    pub fn resolve(
        from: Cell,
        direction: Direction,
        content: impl Fn(Cell) -> Content,
    ) -> Option<Self> {
        let ahead = from.step(direction);
        let pushes = content(ahead) == Content::Box;
        let needed = if pushes { ahead.step(direction) } else { ahead };
        (content(needed) == Content::Free).then_some(Self { direction, pushes })
    }

    /// For a player who is about to take it.
    pub fn forwards(self, player: Cell) -> Shift {
        let ahead = player.step(self.direction);
        Shift { player: ahead, moved_box: self.pushes.then(|| (ahead, ahead.step(self.direction))) }
    }

    /// For a player who has just taken it, and takes it back.
    pub fn backwards(self, player: Cell) -> Shift {
        let moved_box = self.pushes.then(|| (player.step(self.direction), player));
        Shift { player: player.step(self.direction.opposite()), moved_box }
    }
}
