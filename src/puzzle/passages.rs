//! Says at once whether a player can walk round a box, wherever that box stands.
//!
//! Two sides of a cell are connected without it exactly if the steps to them lie in one
//! biconnected component. Tarjan's depth-first search finds all of those in one pass.

use crate::grid::{Cell, Direction, Grid};

pub struct Passages {
    /// When the search came to each cell, counted from 1.
    order: Grid<u32>,
    /// The component of the step by which it came there.
    component: Grid<u32>,
}

impl Passages {
    /// For the cells that connect to `root` and are not `blocked`.
    pub fn new(blocked: &Grid<bool>, root: Cell) -> Self {
        let mut order = Grid::filled(blocked.size(), 0);
        // The earliest cell that is next to each cell, or next to one that was found through it.
        let mut earliest = Grid::filled(blocked.size(), u32::MAX);
        let (mut found, mut path) = (Vec::new(), vec![(root, 0)]);
        order[root] = 1;
        while let Some((cell, tried)) = path.pop() {
            let Some(&direction) = Direction::ALL.get(tried) else {
                if let Some(&(parent, _)) = path.last() {
                    earliest[parent] = earliest[parent].min(earliest[cell]);
                }
                continue;
            };
            path.push((cell, tried + 1));
            let next = cell.step(direction);
            if blocked.get(next) != Some(&false) {
                continue;
            }
            if order[next] == 0 {
                found.push((next, cell));
                order[next] = found.len() as u32 + 1;
                path.push((next, 0));
            } else {
                earliest[cell] = earliest[cell].min(order[next]);
            }
        }
        let mut component = Grid::filled(blocked.size(), 0);
        for (cell, parent) in found {
            let has_way_round = earliest[cell] < order[parent];
            component[cell] = if has_way_round { component[parent] } else { order[cell] };
        }
        Self { order, component }
    }

    /// Whether a walk leads from one open cell beside `obstacle` to another.
    pub fn lead_round(&self, obstacle: Cell, from: Cell, to: Cell) -> bool {
        let of_step_to = |side| {
            self.component[if self.order[side] > self.order[obstacle] { side } else { obstacle }]
        };
        of_step_to(from) == of_step_to(to)
    }
}
