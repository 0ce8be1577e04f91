//! Shortens a solution. `docs/solver.md` explains how.

mod bound;
mod route;
mod vicinity;

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use self::{
    bound::Bound,
    route::Route,
    vicinity::{Beam, Pass},
};
use super::{
    deadlock::Judge,
    floor::{Floor, Motion, Move},
    meter::{Halt, Meter},
    replay::{pushes_of, steps_of},
    trips::Trips,
};
use crate::puzzle::push::Step;

/// Far more than any memory holds.
const WIDEST: usize = 1 << 28;

/// What a solution should have few of. The other breaks ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    Pushes,
    Moves,
}

impl Measure {
    /// Of these solutions, the best by pushes, and the best by moves if that is another.
    pub fn best_of(solutions: impl Iterator<Item = Vec<Step>>) -> Vec<Vec<Step>> {
        let all = Vec::from_iter(solutions);
        let best = |measure: Self| {
            all.iter()
                .min_by_key(|it| measure.key(it.len(), crate::puzzle::moves::count_pushes(it)))
                .cloned()
        };
        let mut best = Vec::from_iter([Self::Pushes, Self::Moves].into_iter().filter_map(best));
        best.dedup();
        best
    }

    /// Of two solutions, the better has the lesser key.
    #[inline(always)]
    pub fn key<T>(self, moves: T, pushes: T) -> (T, T) {
        if self == Self::Pushes { (pushes, moves) } else { (moves, pushes) }
    }

    #[inline(always)]
    fn prefers(self, one: Cost, other: Cost) -> bool {
        self.key(one.moves, one.pushes) < self.key(other.moves, other.pushes)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Cost {
    moves: i32,
    pushes: i32,
}

impl Cost {
    /// With so many more moves, of which the last is a push.
    fn after(self, moves: i32) -> Self {
        self + Self { moves, pushes: 1 }
    }

    /// With so many more pushes, and no walking.
    fn plus(self, pushes: i32) -> Self {
        self + Self { moves: pushes, pushes }
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { moves: self.moves + other.moves, pushes: self.pushes + other.pushes }
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { moves: self.moves - other.moves, pushes: self.pushes - other.pushes }
    }
}

/// Improves `steps` in place. It ends well only once they are proven to be the optimum.
#[inline(never)]
pub fn shorten<const N: usize>(
    floor: &Floor<N>,
    steps: &mut Vec<Step>,
    measure: Measure,
    meter: &mut Meter,
) -> Result<(), Halt> {
    let mut pushes = pushes_of(floor, steps);
    let ending = widen(floor, &mut pushes, measure, meter);
    *steps = steps_of(floor, &pushes);
    ending
}

/// Makes ever wider passes round the `best` pushes.
fn widen<const N: usize>(
    floor: &Floor<N>,
    best: &mut Vec<Move>,
    measure: Measure,
    meter: &mut Meter,
) -> Result<(), Halt> {
    meter.claim(floor.size * Trips::<N>::BYTES_PER_SPOT)?;
    let mut judge = Judge::new(floor, Motion::Push, &mut Trips::new(floor), meter)?;
    let bound = Bound::new(floor, &judge.distances, meter)?;
    let (mut width, free_bytes) = (2, meter.free_bytes);
    // No ranking suits every solution, so the passes take turns with these.
    let push_weights = if measure == Measure::Pushes { [16, 2] } else { [0, 3] };
    let mut rankings = push_weights.into_iter().cycle().zip([2, 1, 3].into_iter().cycle());
    loop {
        meter.free_bytes = free_bytes;
        let route = Route::new(floor, &bound, best, meter)?;
        let (push_weight, credit) = rankings.next().unwrap_or_default();
        let beam = Beam { width, push_weight, credit };
        let mut pass = Pass::new((floor, &mut judge, &bound), &route, measure, beam);
        let ending = pass.run(meter);
        match pass.improvement(best) {
            Some(better) => *best = better,
            None => width = WIDEST.min(2 * width),
        }
        ending?;
        if pass.is_complete {
            return Ok(());
        }
    }
}
