//! Work that takes too long for a frame. It is plain data, so that it can be sent to another
//! thread or to a Web Worker.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Level, Puzzle,
    generator::Tier,
    hint::{Answer, Question},
    moves,
    solver::{self, Verdict},
};

/// Nobody asked for this work, so it must not keep a core busy for long.
const TIME_TO_FIND_A_PAR: Duration = Duration::from_secs(2);

#[derive(Serialize, Deserialize)]
pub enum Task {
    Hint(Question),
    Deal(Tier, u64),
    FindPar(Level),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Hint(Answer),
    Puzzle(Puzzle),
    /// Whatever was to do the task broke down.
    Failed,
}

impl Task {
    /// `elapsed` gives the time spent so far, or `None` once nobody wants the reply.
    pub fn run(self, memory_bytes: usize, elapsed: impl Fn() -> Option<Duration>) -> Reply {
        match self {
            Self::Hint(question) => Reply::Hint(question.answer(memory_bytes, elapsed)),
            Self::Deal(tier, seed) => Reply::Puzzle(Puzzle::deal(tier, seed)),
            Self::FindPar(level) => {
                let mut keep_going = |_| elapsed().is_some_and(|it| it < TIME_TO_FIND_A_PAR);
                let par = match solver::solve(&level, memory_bytes, &mut keep_going) {
                    Verdict::Solved { steps, .. } => Some(moves::count_pushes(&steps) as u32),
                    _ => None,
                };
                Reply::Puzzle(Puzzle { level, par })
            }
        }
    }
}
