//! The search for the fewest pushes by itself, with the figures that tell how hard it was.

use super::{
    board::Board,
    costs,
    meter::Meter,
    optimal::{self, Proof},
    replay,
};
use crate::puzzle::{Level, push::Step};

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
