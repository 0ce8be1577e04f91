//! The Sokoban solver. `docs/solver.md` explains how it works.

mod assignment;
mod board;
mod costs;
mod cuts;
mod deadlock;
mod distances;
mod fess;
mod meter;
mod optimal;
mod portfolio;
mod regions;
mod replay;
mod shortest;
mod spots;
mod store;
mod stuck;
#[cfg(test)]
mod tests;
mod trips;

pub use shortest::shortest;
pub use stuck::DeadCells;

use self::{
    board::Board,
    meter::{Halt, Meter},
    optimal::Proof,
};
use super::{Level, moves::count_pushes, push::Step};

/// Covers the scratch tables, whose size depends only on the board.
const SCRATCH_BYTES_PER_CELL: usize = 500;

/// The search for the fewest pushes gets what the first solution left of this much work. On a
/// roomy board it either succeeds at once or drowns in routes of equal length, so it gets less.
const WORK_FOR_FEWEST_PUSHES: u64 = 15_000_000;
const WORK_ON_A_ROOMY_BOARD: u64 = 4_000_000;
const ROOMY_BOARD: usize = 200;

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub positions: u64,
    /// The most boxes that have been on goals at once.
    pub boxes_packed: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// `is_optimal` says that no solution has fewer pushes, and that this is proven.
    Solved {
        steps: Vec<Step>,
        is_optimal: bool,
    },
    /// Proven to have no solution.
    Unsolvable,
    Stopped,
    OutOfMemory,
}

/// Searches until it has an answer, `memory_bytes` are used up, or `keep_going` returns false.
/// If it is stopped while it improves a solution, that solution is the answer.
pub fn solve(
    level: &Level,
    memory_bytes: usize,
    keep_going: &mut dyn FnMut(Progress) -> bool,
) -> Verdict {
    match search(level, &mut Meter::new(memory_bytes, keep_going)) {
        Ok(verdict) => verdict,
        Err(Halt::Stopped) => Verdict::Stopped,
        Err(Halt::OutOfMemory) => Verdict::OutOfMemory,
    }
}

fn search(level: &Level, meter: &mut Meter) -> Result<Verdict, Halt> {
    meter.spend(0)?;
    let size = level.size();
    meter.claim((size.width * size.height) as usize * SCRATCH_BYTES_PER_CELL)?;
    let Some(board) = Board::new(level) else { return Ok(Verdict::Unsolvable) };
    meter.spend(board.size() * 8)?;
    if board.start.boxes == board.goals {
        return Ok(Verdict::Solved { steps: Vec::new(), is_optimal: true });
    }
    let free_bytes = meter.free_bytes;
    let Some(chain) = portfolio::search(&board, meter)? else { return Ok(Verdict::Unsolvable) };
    meter.progress.boxes_packed = level.boxes.len();
    meter.free_bytes = free_bytes;
    meter.claim(chain.len() * (board.size() / 8 + 64))?;
    let steps = replay::steps_through(&board, &chain, meter)?;
    Ok(match fewest_pushes(&board, &steps, meter) {
        Ok(Some(steps)) => Verdict::Solved { steps, is_optimal: true },
        Ok(None) | Err(_) => Verdict::Solved { steps, is_optimal: false },
    })
}

fn fewest_pushes(
    board: &Board,
    known: &[Step],
    meter: &mut Meter,
) -> Result<Option<Vec<Step>>, Halt> {
    let is_roomy = board.size() > ROOMY_BOARD;
    let budget = if is_roomy { WORK_ON_A_ROOMY_BOARD } else { WORK_FOR_FEWEST_PUSHES };
    let work = budget.saturating_sub(meter.work());
    Ok(match optimal::search(board, count_pushes(known), work, meter)? {
        Proof::Shorter(chain) => Some(replay::steps_through(board, &chain, meter)?),
        Proof::NoneShorter => Some(known.to_vec()),
        Proof::GaveUp => None,
    })
}
