//! The quick test for boxes that can never reach a goal, cheap enough to run after every push.

use crate::{
    grid::{Cell, Direction, Grid},
    puzzle::Level,
};

/// The cells of a level from which a box can never reach a goal.
#[derive(Clone, Debug)]
pub struct DeadCells {
    walls: Grid<bool>,
    goals: Grid<bool>,
    live: Grid<bool>,
}

impl DeadCells {
    pub fn new(level: &Level) -> Self {
        let is_floor = |cell| level.walls.get(cell) == Some(&false);
        let mut goals = Grid::filled(level.size(), false);
        for &goal in &level.goals {
            goals[goal] = true;
        }
        // A box can be pushed to a goal from exactly the cells that it can be pulled to.
        let mut live = goals.clone();
        let mut frontier = level.goals.clone();
        while let Some(cell) = frontier.pop() {
            for direction in Direction::ALL {
                let next = cell.step(direction);
                if is_floor(next) && is_floor(next.step(direction)) && !live[next] {
                    live[next] = true;
                    frontier.push(next);
                }
            }
        }
        Self { walls: level.walls.clone(), goals, live }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        !self.live[cell]
    }

    /// The boxes off goals that are on a dead cell or frozen. Any of them means the level is lost.
    pub fn stuck_boxes(&self, boxes: &[Cell]) -> Vec<Cell> {
        let blocked = self.walls_and_frozen(boxes);
        let is_stuck = |&cell: &Cell| !self.goals[cell] && (blocked[cell] || !self.live[cell]);
        boxes.iter().copied().filter(is_stuck).collect()
    }

    /// The walls, and the boxes that no solution moves.
    pub(super) fn walls_and_frozen(&self, boxes: &[Cell]) -> Grid<bool> {
        // Treat every box as a wall, then release those that can move, until none is left to
        // release. The rest hold each other in place.
        let mut blocked = self.walls.clone();
        for &cell in boxes {
            blocked[cell] = true;
        }
        let mut suspects = boxes.to_vec();
        while let Some(cell) = suspects.pop() {
            if blocked[cell] && self.can_move(&blocked, cell) {
                blocked[cell] = false;
                let neighbours = Direction::ALL.map(|direction| cell.step(direction));
                let is_floor = |&next: &Cell| self.walls.get(next) == Some(&false);
                suspects.extend(neighbours.into_iter().filter(is_floor));
            }
        }
        blocked
    }

    fn can_move(&self, blocked: &Grid<bool>, cell: Cell) -> bool {
        [Direction::Up, Direction::Right].into_iter().any(|direction| {
            let sides = [cell.step(direction), cell.step(direction.opposite())];
            sides.iter().all(|&side| blocked.get(side) == Some(&false))
                && sides.iter().any(|&side| self.live[side])
        })
    }
}
