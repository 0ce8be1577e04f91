//! The searches that the game has done in the background.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Level, Puzzle, difficulty,
    draft::Draft,
    generator::{
        Tier,
        furnishing::{self, Refusal},
    },
    hint::{Answer, LONG_THINKING_TIME, Question, THINKING_TIME},
    moves,
    solver::{self, Measure, Verdict},
};
use crate::task::{Context, Task};

/// The solver reports after equal amounts of work, so a level gets the same par on every machine.
/// Nobody asked for this work, so it is only a few seconds' worth.
const REPORTS_TO_FIND_A_PAR: usize = 10_000;
const BYTES_TO_FIND_A_PAR: usize = 256 << 20;

const SHORTENING_TIME: Duration = Duration::from_secs(5);
const FURNISHING_TIME: Duration = Duration::from_secs(6);

#[derive(Serialize, Deserialize)]
pub enum PuzzleTask {
    Hint(Question),
    LongHint(Question),
    /// Its position is a solved one.
    Shorten(Question, Measure),
    Deal(Tier, u64),
    FindPar(Level),
    Rate(Level),
    /// With a seed, as is the next.
    Fill(Draft, Tier, u64),
    Harden(Draft, u64),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Hint(Answer),
    Shortened { moves: String, is_optimal: bool },
    Map(Puzzle),
    Par(Option<u32>),
    Rating(Option<u32>),
    Furnished(Result<Draft, Refusal>),
}

impl Task for PuzzleTask {
    type Reply = Reply;

    fn run(self, context: &Context) -> Reply {
        let hint = |question: Question, time| {
            Reply::Hint(question.answer(time, context.memory_bytes, context.stopwatch(time)))
        };
        let furnishing_time = context.stopwatch(FURNISHING_TIME);
        let may_furnish = || furnishing_time().is_some_and(|spent| spent < FURNISHING_TIME);
        match self {
            Self::Hint(question) => hint(question, THINKING_TIME),
            Self::LongHint(question) => hint(question, LONG_THINKING_TIME),
            Self::Shorten(question, measure) => {
                let elapsed = context.stopwatch(SHORTENING_TIME);
                let keep_going = || elapsed().is_some_and(|spent| spent < SHORTENING_TIME);
                let (moves, is_optimal) =
                    question.shorten(measure, context.memory_bytes, keep_going);
                Reply::Shortened { moves, is_optimal }
            }
            Self::Deal(tier, seed) => Reply::Map(Puzzle::deal(tier, seed)),
            Self::FindPar(level) => Reply::Par(find_par(&level, context)),
            Self::Rate(level) => Reply::Rating(
                difficulty::rate_while(&level, &|| (context.elapsed)().is_some())
                    .map(|it| it.score),
            ),
            Self::Fill(draft, tier, seed) => {
                Reply::Furnished(furnishing::fill(&draft, tier, seed, &may_furnish))
            }
            Self::Harden(draft, seed) => {
                Reply::Furnished(furnishing::harden(&draft, seed, &may_furnish))
            }
        }
    }
}

fn find_par(level: &Level, context: &Context) -> Option<u32> {
    let (mut reports, one_percent) = (0, REPORTS_TO_FIND_A_PAR / 100);
    let mut keep_going = |_| {
        reports += 1;
        if reports % one_percent == 0 {
            (context.report)((reports / one_percent) as u8);
        }
        reports < REPORTS_TO_FIND_A_PAR && (context.elapsed)().is_some()
    };
    match solver::solve(level, BYTES_TO_FIND_A_PAR, &mut keep_going) {
        Verdict::Solved { steps, .. } => Some(moves::count_pushes(&steps) as u32),
        _ => None,
    }
}
