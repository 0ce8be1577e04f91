//! Deals a solvable map for any seed. `docs/generator.md` explains how.

mod backwards;
mod cells;
mod drawn_room;
mod finish;
pub mod furnishing;
pub mod open_field;
mod planner;
mod recipe;
mod room;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::{cells::Frame, recipe::Recipe};
use super::{
    Level,
    moves::count_pushes,
    push::Step,
    solver::{self, Verdict},
};
use crate::dice::Dice;

const SMALL_FRAMES: &[Frame] = &[Frame::new(6, 6), Frame::new(7, 5), Frame::new(7, 6)];
const MIDDLING_FRAMES: &[Frame] = &[Frame::new(6, 6), Frame::new(7, 6), Frame::new(8, 5)];
const LARGE_FRAMES: &[Frame] = &[Frame::new(7, 7), Frame::new(8, 7), Frame::new(9, 6)];

/// The solver reports after each fixed count of work, so this stops it alike on every machine.
const REPORTS_FOR_A_CLASSIC_PAR: u32 = 300;
/// Far more than that work can use.
const MEMORY_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tier {
    Classic,
    Easy,
    Medium,
    Hard,
}

/// The map of `seed`, and the best solution known, whose pushes are the par. Except in Classic,
/// no solution has fewer.
pub fn deal(tier: Tier, seed: u64) -> (Level, Vec<Step>) {
    // Without this, the tiers would begin a seed with the same patches of floor.
    let mut dice = Dice::new(seed ^ (tier as u64).wrapping_mul(0xd1b5_4a32_d192_ed03));
    match recipe(tier, &mut dice).and_then(|recipe| recipe.follow(&mut dice)) {
        Some(puzzle) => (puzzle.level, puzzle.solution),
        None => classic(seed),
    }
}

fn recipe(tier: Tier, dice: &mut Dice) -> Option<Recipe> {
    Some(match tier {
        Tier::Classic => return None,
        Tier::Easy => Recipe {
            frames: SMALL_FRAMES,
            area: 23 + dice.below(4),
            boxes: 3 - u32::from(dice.one_in(3)),
            pushes: 8..=9 + dice.below(5),
            candidates: 1,
            alterations: 6,
            positions: 20_000,
        },
        Tier::Medium => Recipe {
            frames: MIDDLING_FRAMES,
            area: 23 + dice.below(5),
            boxes: 3 + u32::from(dice.one_in(4)),
            pushes: 16..=19 + dice.below(6),
            candidates: 2,
            alterations: 80,
            positions: 100_000,
        },
        Tier::Hard => Recipe {
            frames: LARGE_FRAMES,
            area: 27 + dice.below(6),
            boxes: 4 + u32::from(dice.one_in(3)),
            pushes: 30..=36 + dice.below(15),
            candidates: 2,
            alterations: 300,
            positions: 350_000,
        },
    })
}

fn classic(seed: u64) -> (Level, Vec<Step>) {
    let (level, planned) = open_field::deal(seed);
    let mut reports = 0..REPORTS_FOR_A_CLASSIC_PAR;
    match solver::solve(&level, MEMORY_BYTES, &mut |_| reports.next().is_some()) {
        Verdict::Solved { steps, .. } if count_pushes(&steps) < count_pushes(&planned) => {
            (level, steps)
        }
        _ => (level, planned),
    }
}
