//! The Sokoban solver. `docs/solver.md` explains how it works.

mod assignment;
mod bits;
mod deadlock;
mod distances;
mod fess;
mod fewest;
mod floor;
mod meter;
mod obstacles;
mod optimiser;
mod portfolio;
mod replay;
mod store;
mod stuck;
#[cfg(test)]
mod tests;
mod trips;

pub use fewest::shortest;
pub use optimiser::Measure;
pub use stuck::DeadCells;

use self::{
    floor::{Floor, Layout, on_floor},
    meter::{Halt, Meter},
};
use super::{Level, moves::count_pushes, push::Step};

/// Covers the scratch tables, whose size depends only on the board.
const SCRATCH_BYTES_PER_CELL: usize = 300;

/// A solution is shortened for this much work, and for a quarter of what it took to find.
const WORK_FOR_SHORTENING: u64 = 1_500_000;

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

/// One of several searches of the same level that run side by side, each in its own way.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub index: usize,
    pub count: usize,
}

/// Searches until it has an answer, `memory_bytes` are not enough, or `keep_going` returns false.
/// If it is stopped while it improves a solution, that solution is the answer.
pub fn solve(
    level: &Level,
    memory_bytes: usize,
    keep_going: &mut dyn FnMut(Progress) -> bool,
) -> Verdict {
    solve_part(level, Part { index: 0, count: 1 }, memory_bytes, keep_going)
}

/// As [`solve`]. Any one part's answer is the answer.
pub fn solve_part(
    level: &Level,
    part: Part,
    memory_bytes: usize,
    keep_going: &mut dyn FnMut(Progress) -> bool,
) -> Verdict {
    let meter = &mut Meter::new(memory_bytes, keep_going);
    match search(level, part, meter) {
        Ok(Some(mut steps)) => {
            let is_optimal = polish(level, &mut steps, meter).unwrap_or(false);
            Verdict::Solved { steps, is_optimal }
        }
        Ok(None) => Verdict::Unsolvable,
        Err(Halt::OutOfMemory) => Verdict::OutOfMemory,
        Err(Halt::Stopped) => Verdict::Stopped,
    }
}

/// Shortens `steps`, which must solve the level, until it is stopped or out of memory. Returns
/// whether it is proven that no solution is shorter by the measure, nor as short and better by the
/// other count.
pub fn optimise(
    level: &Level,
    steps: &mut Vec<Step>,
    measure: Measure,
    memory_bytes: usize,
    keep_going: &mut dyn FnMut(Progress) -> bool,
) -> bool {
    shorten(level, steps, measure, &mut Meter::new(memory_bytes, keep_going)).is_ok()
}

fn lay_out(level: &Level, meter: &mut Meter) -> Result<Option<Layout>, Halt> {
    meter.spend(0)?;
    let size = level.size();
    meter.claim((size.width * size.height) as usize * SCRATCH_BYTES_PER_CELL)?;
    Ok(Layout::new(level))
}

fn search(level: &Level, part: Part, meter: &mut Meter) -> Result<Option<Vec<Step>>, Halt> {
    let free_bytes = meter.free_bytes;
    let Some(layout) = &lay_out(level, meter)? else { return Ok(None) };
    let steps = on_floor!(layout, |floor| portfolio::search(floor, part, meter))?;
    meter.free_bytes = free_bytes;
    Ok(steps)
}

fn shorten(
    level: &Level,
    steps: &mut Vec<Step>,
    measure: Measure,
    meter: &mut Meter,
) -> Result<(), Halt> {
    let free_bytes = meter.free_bytes;
    let layout = &lay_out(level, meter)?.expect("a level with a solution is not lost");
    let ending = on_floor!(layout, |floor| optimiser::shorten(floor, steps, measure, meter));
    meter.free_bytes = free_bytes;
    ending
}

/// Gives a new solution a brief pass of the optimiser. Returns whether it has the fewest pushes.
fn polish(level: &Level, steps: &mut Vec<Step>, meter: &mut Meter) -> Result<bool, Halt> {
    meter.progress.boxes_packed = level.boxes.len();
    let (searched, size) = (meter.work(), level.size());
    let briefly = |steps: &mut _, work, meter: &mut Meter| {
        meter.finishes_within(work, |meter| shorten(level, steps, Measure::Pushes, meter))
    };
    if briefly(steps, WORK_FOR_SHORTENING + searched / 4, meter)? {
        return Ok(true);
    }
    let floor = level.floor();
    let is_roomy = size.cells().filter(|&cell| floor[cell]).count() > ROOMY_BOARD;
    let budget = if is_roomy { WORK_ON_A_ROOMY_BOARD } else { WORK_FOR_FEWEST_PUSHES };
    let Some(fewest) = fewest::improve(level, steps, budget.saturating_sub(4 * searched), meter)?
    else {
        return Ok(false);
    };
    if count_pushes(&fewest) < count_pushes(steps) {
        *steps = fewest;
        // It has the fewest pushes, however this ends.
        let _ = briefly(steps, WORK_FOR_SHORTENING, meter);
    }
    Ok(true)
}
