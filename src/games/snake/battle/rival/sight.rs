//! All that a rival knows: what is on the screen. It has no other snake's queued turns, and no dice
//! of the round.

use std::collections::VecDeque;

use super::cells::{Cells, Spot, step};
use crate::grid::Direction;

#[derive(Clone)]
pub struct Sight {
    pub walls: Cells,
    /// Where the walls are about to close.
    pub threatened: Cells,
    pub food: Cells,
    /// Those that are alive, and the rival's own first.
    pub snakes: Vec<Body>,
}

#[derive(Clone)]
pub struct Body {
    /// From the head to the tail.
    pub spots: VecDeque<Spot>,
    pub heading: Direction,
}

impl Body {
    pub fn head(&self) -> Spot {
        self.spots[0]
    }

    pub fn tail(&self) -> Spot {
        self.spots[self.length() - 1]
    }

    pub fn length(&self) -> usize {
        self.spots.len()
    }

    /// Straight on, left and right, each with the cell that it leads to.
    pub fn moves(&self) -> [(Direction, Spot); 3] {
        let ways = [self.heading, self.heading.anticlockwise(), self.heading.clockwise()];
        ways.map(|way| (way, step(self.head(), way)))
    }
}

impl Sight {
    pub fn own(&self) -> &Body {
        &self.snakes[0]
    }

    /// The walls and the snakes, as they stand.
    pub fn taken(&self) -> Cells {
        self.walls | self.snakes.iter().flat_map(|snake| snake.spots.iter().copied()).collect()
    }

    /// Whether a snake that would not lose head to head can reach `spot` with its next step.
    pub fn is_contested(&self, spot: Spot, by: &[Body]) -> bool {
        let mut equals = by.iter().filter(|snake| snake.length() >= self.own().length());
        equals.any(|snake| snake.moves().iter().any(|&(_, ahead)| ahead == spot))
    }
}
