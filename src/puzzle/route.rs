//! Shortest routes on a board where nothing else moves: for the player, and for one box.

use std::collections::VecDeque;

use super::push::{Content, Step};
use crate::grid::{Cell, Direction, Grid};

/// Only a huge maze reaches this.
const MOST_CELLS_VISITED: usize = 2_000_000;

/// The shortest walk from `from` to `to` that keeps off `blocked` cells.
pub fn walk(blocked: &Grid<bool>, from: Cell, to: Cell) -> Option<Vec<Step>> {
    Walker::new(blocked).walk(None, from, to)
}

/// Pushes the box at `from` to the cell that `is_destination` and takes the fewest pushes.
/// `blocked` holds the walls and the other boxes. The maps of released seeds depend on which of
/// several such routes it takes, so a click has a search of its own, in `box_routes.rs`.
pub fn deliver(
    blocked: &Grid<bool>,
    player: Cell,
    from: Cell,
    is_destination: impl Fn(Cell) -> bool,
) -> Option<Delivery> {
    let (pushes, found) = search(blocked, player, from, is_destination);
    let mut index = found?;
    let Push { box_cell: destination, player, .. } = pushes[index];
    let mut steps = Vec::new();
    while index != 0 {
        steps.extend(pushes[index].steps.iter().rev());
        index = pushes[index].earlier;
    }
    steps.reverse();
    Some(Delivery { steps, destination, player })
}

/// How one box gets somewhere, and where that leaves it and the player.
pub struct Delivery {
    pub steps: Vec<Step>,
    pub destination: Cell,
    pub player: Cell,
}

struct Push {
    box_cell: Cell,
    player: Cell,
    /// The push before this one, as an index, and the steps since then.
    earlier: usize,
    steps: Vec<Step>,
}

/// The pushes tried, fewest first, and the one that reached a destination.
fn search(
    blocked: &Grid<bool>,
    player: Cell,
    from: Cell,
    is_destination: impl Fn(Cell) -> bool,
) -> (Vec<Push>, Option<usize>) {
    let mut walker = Walker::new(blocked);
    let mut seen = Grid::filled(blocked.size(), [false; 4]);
    let mut pushes = vec![Push { box_cell: from, player, earlier: 0, steps: Vec::new() }];
    let mut next = 0;
    while let Some(&Push { box_cell, player, .. }) = pushes.get(next) {
        if is_destination(box_cell) {
            return (pushes, Some(next));
        }
        let content = |cell| match blocked.get(cell) {
            _ if cell == box_cell => Content::Box,
            Some(false) => Content::Free,
            // Only this box is to move.
            _ => Content::Wall,
        };
        for direction in Direction::ALL {
            let (behind, ahead) = (box_cell.step(direction.opposite()), box_cell.step(direction));
            if let Some(push) = Step::resolve(behind, direction, content)
                && !seen[ahead][direction as usize]
                && walker.cells_visited < MOST_CELLS_VISITED
                && let Some(mut steps) = walker.walk(Some(box_cell), player, behind)
            {
                steps.push(push);
                seen[ahead][direction as usize] = true;
                pushes.push(Push { box_cell: ahead, player: box_cell, earlier: next, steps });
            }
        }
        next += 1;
    }
    (pushes, None)
}

/// Finds many walks with one set of notes, so that a short walk is cheap on a large board.
pub(super) struct Walker<'a> {
    blocked: &'a Grid<bool>,
    /// The number of the last walk to reach each cell, and the way to go from there.
    onward: Grid<(u32, Direction)>,
    walks: u32,
    cells_visited: usize,
}

impl<'a> Walker<'a> {
    pub fn new(blocked: &'a Grid<bool>) -> Self {
        let onward = Grid::filled(blocked.size(), (0, Direction::Up));
        Self { blocked, onward, walks: 0, cells_visited: 0 }
    }

    /// It keeps off the cell where a box is `parked` too.
    pub fn walk(&mut self, parked: Option<Cell>, from: Cell, to: Cell) -> Option<Vec<Step>> {
        let is_open = |cell| Some(cell) != parked && self.blocked.get(cell) == Some(&false);
        if !is_open(to) {
            return None;
        }
        // Searching from the far end leaves, in each cell, the way to go from there.
        self.walks += 1;
        self.onward[to].0 = self.walks;
        let mut frontier = VecDeque::from([to]);
        while self.onward[from].0 != self.walks {
            let cell = frontier.pop_front()?;
            self.cells_visited += 1;
            for direction in Direction::ALL {
                let next = cell.step(direction);
                if is_open(next) && self.onward[next].0 != self.walks {
                    self.onward[next] = (self.walks, direction.opposite());
                    frontier.push_back(next);
                }
            }
        }
        let mut steps = Vec::new();
        let mut cell = from;
        while cell != to {
            let direction = self.onward[cell].1;
            steps.push(Step { direction, pushes: false });
            cell = cell.step(direction);
        }
        Some(steps)
    }
}
