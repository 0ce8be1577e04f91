//! The search for the fewest pushes, with the figures that tell how hard it was.
//!
//! The generator chooses maps by the solution that this finds, the positions that it meets and the
//! work that it counts. A change to any of those changes the map behind released seeds, so it
//! shares no search code with the rest of the solver.

mod agenda;
mod board;
mod costs;
mod cuts;
mod distances;
mod fence;
mod freeze;
mod optimal;
mod regions;
mod replay;
mod spots;
mod store;
mod trips;

use self::{board::Board, optimal::Proof};
use super::meter::{Halt, Meter};
use crate::puzzle::{Level, moves::count_pushes, push::Step};

pub struct Shortest {
    /// No solution has fewer pushes.
    pub steps: Vec<Step>,
    /// The pushes it would take if no box were ever in another's way.
    pub lower_bound: u32,
    /// The positions that the search met.
    pub positions: u64,
}

/// `None` if the level has no solution, or if `work` is not enough to find the shortest.
pub fn shortest(level: &Level, work: u64) -> Option<Shortest> {
    let board = Board::new(level)?;
    // The work bounds the memory too. A limit in bytes would depend on the width of a pointer.
    let mut keep_going = |_| true;
    let meter = &mut Meter::new(usize::MAX / 2, &mut keep_going);
    let Ok(Proof::Shorter(chain)) = optimal::search(&board, usize::MAX, work, meter) else {
        return None;
    };
    Some(Shortest {
        positions: meter.progress.positions,
        steps: replay::steps_through(&board, &chain, meter).ok()?,
        lower_bound: costs::lower_bound(&board, meter).ok()?,
    })
}

/// A solution with the fewest pushes, which may be the `known` one. `None` if `work` is not enough.
pub(super) fn improve(
    level: &Level,
    known: &[Step],
    work: u64,
    meter: &mut Meter,
) -> Result<Option<Vec<Step>>, Halt> {
    let Some(board) = Board::new(level) else { return Ok(None) };
    Ok(match optimal::search(&board, count_pushes(known), work, meter)? {
        Proof::Shorter(chain) => Some(replay::steps_through(&board, &chain, meter)?),
        Proof::NoneShorter => Some(known.to_vec()),
        Proof::GaveUp => None,
    })
}
