//! How well a round has gone, in a form that can be compared and kept.

use std::{
    cmp::{Ordering, Reverse},
    collections::BTreeMap,
    fmt,
    ops::Not,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::phrase::{Phrase, phrase};

/// Every game's `Report` fills it in.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub score: Score,
    #[serde(rename = "effort")]
    pub grade: Option<Grade>,
}

/// The greater of two is the better. It is a whole number of its smallest unit, so it is the same
/// everywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    thousandths: u64,
    decimals: u8,
    /// Whether it is the time that something took, so that less of it is better.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_race: bool,
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        let merit = |it: &Self| if it.is_race { u64::MAX - it.thousandths } else { it.thousandths };
        (merit(self), self.decimals).cmp(&(merit(other), other.decimals))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// How well a board was solved, in modes that give stars.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    /// In a mode with a pace, its ticks.
    pub moves: u32,
    pub stars: u32,
    /// Whatever else the game counts, by id. Only the game knows what these mean.
    #[serde(flatten)]
    pub counts: BTreeMap<String, u32>,
}

/// The player's best in this mode, at this speed. It is shown, and no rule reads it.
#[derive(Resource, Default)]
pub struct Best(pub Score);

impl Standing {
    /// False for a board that began solved, or whose solution was played for the player.
    pub fn is_earned(&self) -> bool {
        self.grade.as_ref().is_none_or(|grade| grade.moves > 0 && grade.stars > 0)
    }

    /// Orders results: by score, and then by fewest moves.
    pub fn merit(&self) -> impl Ord + use<> {
        (self.score, Reverse(self.grade.as_ref().map(|grade| grade.moves)))
    }
}

impl Score {
    pub fn whole(points: u64) -> Self {
        Self { thousandths: points * 1000, ..default() }
    }

    pub fn thousandths(thousandths: u64) -> Self {
        Self { thousandths, decimals: 3, is_race: false }
    }

    /// Seconds, with two decimals.
    pub fn time(ms: u64) -> Self {
        Self { thousandths: ms / 10 * 10, decimals: 2, is_race: false }
    }

    /// The time of a race that was finished.
    pub fn race(ms: u64) -> Self {
        Self { is_race: true, ..Self::time(ms) }
    }

    /// How far short of `other` it is.
    pub fn short_of(self, other: Self) -> Self {
        let gap = if self < other { other.thousandths.abs_diff(self.thousandths) } else { 0 };
        Self { thousandths: gap, is_race: false, ..self }
    }

    /// From 0 to 1.
    pub fn share_of(self, other: Self) -> f32 {
        let (part, whole) = if self.is_race { (other, self) } else { (self, other) };
        (part.thousandths as f32 / whole.thousandths.max(1) as f32).min(1.0)
    }

    pub fn is_zero(self) -> bool {
        self.thousandths == 0
    }

    pub fn is_time(self) -> bool {
        self.decimals == Self::time(0).decimals
    }

    pub fn with_unit(self) -> Phrase {
        phrase!(
            if self.is_time() { "score-seconds" } else { "score-points" },
            score = self.to_string()
        )
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let all = format!("{}.{:03}", self.thousandths / 1000, self.thousandths % 1000);
        let unwanted = 3 - usize::from(self.decimals.min(3));
        formatter.pad(all[..all.len() - unwanted].trim_end_matches('.'))
    }
}

/// Such as `★★☆`.
pub fn star_marks(stars: u32) -> String {
    (0..3).map(|star| if star < stars { '★' } else { '☆' }).collect()
}

/// Those marks on the screen, and words to a screen reader.
pub fn star_rating(stars: u32) -> Phrase {
    phrase!("score-stars", marks = star_marks(stars), count = stars)
}
