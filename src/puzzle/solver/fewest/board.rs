//! A level as the searches see it: numbered floor, positions on it, and moves between those.

use super::spots::{Spot, Spots, WALL};
use crate::{
    grid::{Direction, Grid},
    puzzle::{Level, solver::stuck::DeadCells},
};

/// An index into [`Direction::ALL`].
pub type Side = usize;
pub const UP: Side = 0;
pub const RIGHT: Side = 1;
pub const DOWN: Side = 2;
pub const LEFT: Side = 3;
pub const SIDES: [Side; 4] = [UP, RIGHT, DOWN, LEFT];

#[inline(always)]
pub fn opposite(side: Side) -> Side {
    side ^ 2
}

/// The search pushes boxes. Distances are found by pulling them from the goals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Push,
    Pull,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Position {
    pub boxes: Spots,
    pub player: Spot,
}

/// One box taken any distance while the others stay, and where that leaves the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub from: Spot,
    pub to: Spot,
    pub player: Spot,
}

impl Position {
    pub fn play(&mut self, step: Move) {
        self.boxes.remove(step.from);
        self.boxes.insert(step.to);
        self.player = step.player;
    }
}

pub struct Board {
    neighbours: Vec<[u32; 4]>,
    pub goals: Spots,
    pub start: Position,
}

impl Board {
    /// Keeps the floor that the player could ever reach. `None` if that shows the level is lost.
    pub fn new(level: &Level) -> Option<Self> {
        let dead_cells = DeadCells::new(level);
        let walls = dead_cells.walls_and_frozen(&level.boxes);
        let mut spots = Grid::filled(level.size(), WALL);
        let mut cells = vec![level.player];
        spots[level.player] = 1;
        let mut neighbours = vec![[WALL as u32; 4]];
        while let Some(&cell) = cells.get(neighbours.len() - 1) {
            neighbours.push(Direction::ALL.map(|direction| {
                let next = cell.step(direction);
                if walls.get(next) == Some(&false) && spots[next] == WALL {
                    cells.push(next);
                    spots[next] = cells.len();
                }
                *spots.get(next).unwrap_or(&WALL) as u32
            }));
        }
        let mut is_unmatched = Grid::filled(level.size(), false);
        let pieces = || level.boxes.iter().chain(&level.goals);
        pieces().for_each(|&cell| is_unmatched[cell] ^= true);
        let is_lost = level.boxes.len() != level.goals.len()
            || pieces().any(|&cell| spots[cell] == WALL && is_unmatched[cell]);
        let [boxes, goals] = [&level.boxes, &level.goals].map(|cells| {
            let inside = cells.iter().map(|&cell| spots[cell]).filter(|&spot| spot != WALL);
            Spots::new(neighbours.len(), inside)
        });
        (!is_lost).then_some(Self { neighbours, goals, start: Position { boxes, player: 1 } })
    }

    /// One more than the highest spot.
    #[inline(always)]
    pub fn size(&self) -> usize {
        self.neighbours.len()
    }

    pub fn floor(&self) -> std::ops::Range<Spot> {
        1..self.size()
    }

    pub fn set(&self, members: impl IntoIterator<Item = Spot>) -> Spots {
        Spots::new(self.size(), members)
    }

    #[inline(always)]
    pub fn next(&self, spot: Spot, side: Side) -> Spot {
        self.neighbours[spot][side] as Spot
    }

    #[inline(always)]
    pub fn around(&self, spot: Spot) -> [Spot; 4] {
        let [up, right, down, left] = self.neighbours[spot];
        [up as Spot, right as Spot, down as Spot, left as Spot]
    }

    /// The box on `from` moved one cell by a player on its `side`. Walls are not checked.
    #[inline(always)]
    pub fn shift(&self, motion: Motion, from: Spot, side: Side) -> Move {
        match motion {
            Motion::Push => Move { from, to: self.next(from, opposite(side)), player: from },
            Motion::Pull => {
                let to = self.next(from, side);
                Move { from, to, player: self.next(to, side) }
            }
        }
    }
}
