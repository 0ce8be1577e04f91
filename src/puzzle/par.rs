//! A board together with the number of pushes to beat, and the stars that a win earns.

use serde::{Deserialize, Serialize};

use super::{
    Level,
    generator::{self, Tier},
    moves,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    #[serde(rename = "board")]
    pub level: Level,
    /// The fewest pushes known.
    pub par: Option<u32>,
}

impl Puzzle {
    pub fn deal(tier: Tier, seed: u64) -> Self {
        let (level, solution) = generator::deal(tier, seed);
        Self { level, par: Some(moves::count_pushes(&solution) as u32) }
    }
}

/// Where no par is known, a win has only the star for solving the level.
pub fn stars(pushes: u32, par: Option<u32>) -> u32 {
    let Some((pushes, par)) = par.map(|par| (u64::from(pushes), u64::from(par))) else { return 1 };
    1 + u32::from(4 * pushes <= 5 * par) + u32::from(pushes <= par)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn par_earns_three_stars_and_a_quarter_more_earns_two() {
        assert_eq!([19, 20, 21, 25, 26].map(|pushes| stars(pushes, Some(20))), [3, 3, 2, 2, 1]);
        assert_eq!([12, 13].map(|pushes| stars(pushes, Some(10))), [2, 1]);
    }
}
