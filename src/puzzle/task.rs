//! The searches that the game has done in the background.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Level, Puzzle,
    generator::Tier,
    hint::{Answer, Question, THINKING_TIME},
    moves,
    solver::{self, Verdict},
};
use crate::task::{Context, Task};

/// Nobody asked for this work, so it must not keep a core busy for long.
const TIME_TO_FIND_A_PAR: Duration = Duration::from_secs(2);

#[derive(Serialize, Deserialize)]
pub enum PuzzleTask {
    Hint(Question),
    Deal(Tier, u64),
    FindPar(Level),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Hint(Answer),
    Map(Puzzle),
    Par(Option<u32>),
}

impl Task for PuzzleTask {
    type Reply = Reply;

    fn run(self, context: &Context) -> Reply {
        match self {
            Self::Hint(question) => {
                Reply::Hint(question.answer(context.memory_bytes, context.stopwatch(THINKING_TIME)))
            }
            Self::Deal(tier, seed) => Reply::Map(Puzzle::deal(tier, seed)),
            Self::FindPar(level) => {
                let elapsed = context.stopwatch(TIME_TO_FIND_A_PAR);
                let mut keep_going = |_| elapsed().is_some_and(|it| it < TIME_TO_FIND_A_PAR);
                Reply::Par(match solver::solve(&level, context.memory_bytes, &mut keep_going) {
                    Verdict::Solved { steps, .. } => Some(moves::count_pushes(&steps) as u32),
                    _ => None,
                })
            }
        }
    }
}
