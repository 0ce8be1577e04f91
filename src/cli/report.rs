//! What `solve` and `optimise` print about a level.

use std::io::{self, Write};

use serde::Serialize;

use super::print_json;
use crate::puzzle::{moves, push::Step, solver::Verdict};

#[derive(Clone, Default, Serialize)]
pub(super) struct Report {
    pub level: usize,
    pub status: &'static str,
    pub solution: Option<String>,
    pub moves: Option<usize>,
    pub pushes: Option<usize>,
    /// Whether it is proven that no solution is shorter.
    pub optimal: bool,
    pub seconds: f64,
    pub error: Option<String>,
    /// Only `optimise` has it.
    #[serde(flatten)]
    pub before: Option<Before>,
}

/// The solution that was shortened, if there was one.
#[derive(Clone, Default, Serialize)]
pub(super) struct Before {
    pub from_moves: Option<usize>,
    pub from_pushes: Option<usize>,
}

impl From<Verdict> for Report {
    fn from(verdict: Verdict) -> Self {
        let status = match verdict {
            Verdict::Solved { steps, is_optimal } => {
                return Self {
                    status: "solved",
                    solution: Some(moves::write(&steps)),
                    moves: Some(steps.len()),
                    pushes: Some(moves::count_pushes(&steps)),
                    optimal: is_optimal,
                    ..Self::default()
                };
            }
            Verdict::Unsolvable => "unsolvable",
            Verdict::Stopped => "timeout",
            Verdict::OutOfMemory => "out_of_memory",
        };
        Self { status, ..Self::default() }
    }
}

impl Report {
    pub fn invalid() -> Self {
        Self { status: "invalid", ..Self::default() }
    }

    pub fn steps(&self) -> Option<Vec<Step>> {
        self.solution.as_deref().map(moves::read_own)
    }

    pub fn print(&self, as_json: bool) -> io::Result<()> {
        if as_json {
            return print_json(self);
        }
        let mut line = format!("Level {} | {} | {:.3} s", self.level, self.status, self.seconds);
        if let (Some(solution), Some(moves), Some(pushes)) =
            (&self.solution, self.moves, self.pushes)
        {
            line += &match self.before {
                Some(Before { from_moves: Some(old_moves), from_pushes: Some(old_pushes) }) => {
                    let proof = if self.optimal { " | Proven optimal" } else { "" };
                    format!(
                        " | Moves {moves}, from {old_moves} | Pushes {pushes}, from {old_pushes}{proof}"
                    )
                }
                _ => {
                    let fewest = if self.optimal { ", the fewest possible" } else { "" };
                    format!(" | Moves {moves} | Pushes {pushes}{fewest}")
                }
            };
            line += &format!(" | {solution}");
        }
        if let Some(error) = &self.error {
            line += &format!(" | {error}");
        }
        writeln!(io::stdout(), "{line}")
    }
}
