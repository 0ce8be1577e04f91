//! Shortest routes on a board where nothing else moves: for the player, and for one box.

use std::collections::VecDeque;

use super::moves::Step;
use crate::grid::{Cell, Direction, Grid};

/// The shortest walk from `from` to `to` that keeps off `blocked` cells and off `parked`.
fn walk(blocked: &Grid<bool>, parked: Cell, from: Cell, to: Cell) -> Option<Vec<Step>> {
    let is_open = |cell| cell != parked && blocked.get(cell) == Some(&false);
    if !is_open(to) {
        return None;
    }
    // Searching from the far end leaves, in each cell, the way to go from there.
    let mut onward = Grid::filled(blocked.size(), None);
    let mut frontier = VecDeque::from([to]);
    while from != to && onward[from].is_none() {
        let cell = frontier.pop_front()?;
        for direction in Direction::ALL {
            let next = cell.step(direction);
            if next != to && is_open(next) && onward[next].is_none() {
                onward[next] = Some(direction.opposite());
                frontier.push_back(next);
            }
        }
    }
    let mut steps = Vec::new();
    let mut cell = from;
    while let Some(direction) = onward[cell] {
        steps.push(Step { direction, pushes: false });
        cell = cell.step(direction);
    }
    Some(steps)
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

/// Pushes the box at `from` to the cell that `is_destination` and takes the fewest pushes.
/// `blocked` holds the walls and the other boxes.
pub fn deliver(
    blocked: &Grid<bool>,
    player: Cell,
    from: Cell,
    is_destination: impl Fn(Cell) -> bool,
) -> Option<Delivery> {
    let mut seen = Grid::filled(blocked.size(), [false; 4]);
    let mut pushes = vec![Push { box_cell: from, player, earlier: 0, steps: Vec::new() }];
    let mut next = 0;
    while let Some(&Push { box_cell, player, .. }) = pushes.get(next) {
        if is_destination(box_cell) {
            return Some(retrace(&pushes, next));
        }
        for direction in Direction::ALL {
            let ahead = box_cell.step(direction);
            if blocked.get(ahead) != Some(&false) || seen[ahead][direction as usize] {
                continue;
            }
            let behind = box_cell.step(direction.opposite());
            if let Some(mut steps) = walk(blocked, box_cell, player, behind) {
                steps.push(Step { direction, pushes: true });
                seen[ahead][direction as usize] = true;
                pushes.push(Push { box_cell: ahead, player: box_cell, earlier: next, steps });
            }
        }
        next += 1;
    }
    None
}

fn retrace(pushes: &[Push], last: usize) -> Delivery {
    let mut steps = Vec::new();
    let mut index = last;
    while index != 0 {
        steps.extend(pushes[index].steps.iter().rev());
        index = pushes[index].earlier;
    }
    steps.reverse();
    Delivery { steps, destination: pushes[last].box_cell, player: pushes[last].player }
}
