//! Rates how hard a level is. `docs/generator.md` gives the formula and its reasons.

mod order;
#[cfg(test)]
mod tests;

use self::order::Push;
use super::{Level, push::Step, solver};

/// A few seconds of searching.
const MOST_WORK: u64 = 200_000_000;

const POINTS_FOR_A_TURN: u32 = 2;
pub(super) const POINTS_FOR_A_BOX_CHANGE: u32 = 4;
const POINTS_FOR_A_PUSH_AWAY: u32 = 6;
const POINTS_FOR_A_DOUBLING: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The weighted sum of the rest.
    pub score: u32,
    /// The fewest that solve the level.
    pub pushes: u32,
    /// How often the box in hand changes direction.
    pub turns: u32,
    /// How often the player leaves one box for another.
    pub box_changes: u32,
    /// The pushes that must lead away from a goal, because other boxes are in the way.
    pub pushes_away: u32,
    /// The binary logarithm of the positions that the solver met.
    pub effort: u32,
}

/// `None` if the level has no solution, or if a fixed count of work does not find the shortest.
pub fn rate(level: &Level) -> Option<Rating> {
    solve_and_rate(level, MOST_WORK).map(|(_, rating)| rating)
}

/// The same, by ever longer searches, between which it can be given up.
pub fn rate_while(level: &Level, keep_going: &dyn Fn() -> bool) -> Option<Rating> {
    let works = [64, 8, 1].into_iter().take_while(|_| keep_going()).map(|share| MOST_WORK / share);
    works.filter_map(|work| solve_and_rate(level, work)).map(|(_, rating)| rating).next()
}

/// The rating, and the solution that it describes, which has the fewest pushes.
pub(super) fn solve_and_rate(level: &Level, work: u64) -> Option<(Vec<Step>, Rating)> {
    let shortest = solver::shortest(level, work)?;
    let steps = order::tidy(level, &shortest.steps);
    let line = Push::all(level, &steps);
    let count = |is_counted: fn(&Push, &Push) -> bool| {
        line.windows(2).filter(|pair| is_counted(&pair[0], &pair[1])).count() as u32
    };
    let pushes = line.len() as u32;
    let turns = count(|one, next| one.mover == next.mover && one.direction != next.direction);
    let box_changes = count(|one, next| one.mover != next.mover);
    // Each push away takes another to make up for it.
    let pushes_away = pushes.saturating_sub(shortest.lower_bound) / 2;
    let effort = shortest.positions.max(1).ilog2();
    let score = pushes
        + POINTS_FOR_A_TURN * turns
        + POINTS_FOR_A_BOX_CHANGE * box_changes
        + POINTS_FOR_A_PUSH_AWAY * pushes_away
        + POINTS_FOR_A_DOUBLING * effort;
    Some((steps, Rating { score, pushes, turns, box_changes, pushes_away, effort }))
}
