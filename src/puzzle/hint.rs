//! Finds help for a position in play. Questions and answers are plain data, so that they can be
//! sent to another thread or to a Web Worker.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Level, moves,
    push::Step,
    solver::{self, Measure, Verdict},
};
use crate::grid::{Cell, Grid, Size};

/// With the time to start and to answer, a player waits under five seconds.
pub const THINKING_TIME: Duration = Duration::from_millis(4200);
/// For a player who asks again after that, and plays on meanwhile.
pub const LONG_THINKING_TIME: Duration = Duration::from_secs(120);

#[derive(Serialize, Deserialize)]
pub struct Question {
    size: [i32; 2],
    walls: Vec<[i32; 2]>,
    goals: Vec<[i32; 2]>,
    boxes: Vec<[i32; 2]>,
    player: [i32; 2],
    /// The steps that led from the start to this position.
    moves: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// After the first `steps_kept` of the player's steps, `moves` win. If that is not all of
    /// them, the position is lost, and this is the last one that could be solved.
    Solution {
        steps_kept: usize,
        moves: String,
    },
    /// The position is lost, and no earlier one could be solved.
    Lost,
    NotFound,
    OutOfMemory,
}

impl Question {
    pub fn new(position: &Level, steps: &[Step]) -> Self {
        let pair = |cell: &Cell| [cell.x, cell.y];
        let size = position.size();
        Self {
            size: [size.width, size.height],
            walls: size.cells().filter(|&cell| position.walls[cell]).map(|it| pair(&it)).collect(),
            goals: position.goals.iter().map(pair).collect(),
            boxes: position.boxes.iter().map(pair).collect(),
            player: pair(&position.player),
            moves: moves::write(steps),
        }
    }

    fn position(&self) -> Level {
        let cell = |&[x, y]: &[i32; 2]| Cell::new(x, y);
        let mut walls = Grid::filled(Size::new(self.size[0], self.size[1]), false);
        self.walls.iter().for_each(|wall| walls[cell(wall)] = true);
        let [goals, boxes] = [&self.goals, &self.boxes].map(|all| all.iter().map(cell).collect());
        Level { walls, goals, boxes, player: cell(&self.player) }
    }

    /// Shortens the steps, which must have solved the level. Returns them, and whether they are
    /// proven to be the optimum.
    pub fn shorten(
        &self,
        measure: Measure,
        memory_bytes: usize,
        mut keep_going: impl FnMut() -> bool,
    ) -> (String, bool) {
        let (mut level, mut steps) = (self.position(), moves::read_own(&self.moves));
        steps.iter().rev().for_each(|&step| level.take_back(step));
        let is_optimal =
            solver::optimise(&level, &mut steps, measure, memory_bytes, &mut |_| keep_going());
        (moves::write(&steps), is_optimal)
    }

    /// `elapsed` gives the time spent so far, or `None` once nobody wants the answer.
    pub fn answer(
        &self,
        time: Duration,
        memory_bytes: usize,
        elapsed: impl Fn() -> Option<Duration>,
    ) -> Answer {
        let steps = moves::read_own(&self.moves);
        let solve_after = |steps_kept: usize, deadline: Duration| {
            let mut level = self.position();
            steps[steps_kept..].iter().rev().for_each(|&step| level.take_back(step));
            let mut keep_going = |_| elapsed().is_some_and(|spent| spent < deadline);
            match solver::solve(&level, memory_bytes, &mut keep_going) {
                Verdict::Solved { steps, .. } => {
                    Answer::Solution { steps_kept, moves: moves::write(&steps) }
                }
                Verdict::Unsolvable => Answer::Lost,
                Verdict::Stopped => Answer::NotFound,
                Verdict::OutOfMemory => Answer::OutOfMemory,
            }
        };
        let mut best = solve_after(steps.len(), time);
        if best != Answer::Lost {
            return best;
        }

        // Before a position that can be solved, all can. So halving finds the last of them.
        let before_pushes = Vec::from_iter((0..steps.len()).filter(|&index| steps[index].pushes));
        let mut unknown = &before_pushes[..];
        // Most often it was the last push that lost it.
        let mut tried = unknown.len().saturating_sub(1);
        while let Some(spent) = elapsed().filter(|&it| it < time && !unknown.is_empty()) {
            unknown = match solve_after(unknown[tried], (spent + time) / 2) {
                found @ Answer::Solution { .. } => {
                    best = found;
                    &unknown[tried + 1..]
                }
                _ => &unknown[..tried],
            };
            tried = unknown.len() / 2;
        }
        best
    }
}
