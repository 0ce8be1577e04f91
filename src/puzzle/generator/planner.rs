//! A small, quick planner for open maps: it delivers one box at a time, nearest first, and tries
//! other orders when that gets stuck. Finding no plan proves nothing.

use crate::{
    grid::{Cell, Grid},
    puzzle::{Level, push::Step, route},
};

/// Effort is bounded by a count and not by the clock, so that every machine agrees.
const MOST_DELIVERIES_TRIED: u32 = 48;

pub fn plan(level: &Level) -> Option<Vec<Step>> {
    let mut planner = Planner {
        blocked: level.blocked(None),
        goals: &level.goals,
        steps: Vec::new(),
        tries_left: MOST_DELIVERIES_TRIED,
    };
    let solved = planner.deliver_all(level.player, level.boxes.clone());
    solved.then_some(planner.steps)
}

struct Planner<'a> {
    blocked: Grid<bool>,
    goals: &'a [Cell],
    steps: Vec<Step>,
    tries_left: u32,
}

impl Planner<'_> {
    fn deliver_all(&mut self, player: Cell, mut waiting: Vec<Cell>) -> bool {
        waiting.sort_by_key(|cell| cell.distance(player));
        for (index, &from) in waiting.iter().enumerate() {
            if self.tries_left == 0 {
                break;
            }
            self.tries_left -= 1;
            self.blocked[from] = false;
            let is_goal = |cell| self.goals.contains(&cell);
            if let Some(delivery) = route::deliver(&self.blocked, player, from, is_goal) {
                let steps_before = self.steps.len();
                self.steps.extend(delivery.steps);
                self.blocked[delivery.destination] = true;
                let mut others = waiting.clone();
                others.remove(index);
                if self.deliver_all(delivery.player, others) {
                    return true;
                }
                self.blocked[delivery.destination] = false;
                self.steps.truncate(steps_before);
            }
            self.blocked[from] = true;
        }
        waiting.is_empty()
    }
}
