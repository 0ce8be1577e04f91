//! The best that has been done on each board, whichever file it came from.

use serde::{Deserialize, Serialize};

use super::Store;
use crate::{
    codec::format::board_id,
    games::sokoban::Effort,
    round::{Grade, star_marks},
};

/// The fewest moves and the fewest pushes may come from different solutions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    pub moves: u32,
    pub pushes: u32,
    pub stars: u32,
    pub hinted: bool,
}

impl Solved {
    /// What the figures of a `summary` are.
    pub const KEY: &str = "stars, steps/pushes";

    pub fn of(grade: &Grade, hinted: bool) -> Self {
        let Effort { moves, pushes, stars, .. } = grade.into();
        Self { moves, pushes, stars, hinted }
    }

    /// Such as `★★☆ 40/12`.
    pub fn summary(self) -> String {
        format!("{} {}/{}", star_marks(self.stars), self.moves, self.pushes)
    }

    /// A solution without hints counts for more than any with them.
    fn merged(self, other: Self) -> Self {
        if self.hinted != other.hinted {
            return if self.hinted { other } else { self };
        }
        let (moves, pushes) = (self.moves.min(other.moves), self.pushes.min(other.pushes));
        Self { moves, pushes, stars: self.stars.max(other.stars), ..self }
    }
}

fn key_of(board: &str) -> String {
    format!("solved/{}", board_id(board))
}

impl Store {
    pub fn solved(&self, board: &str) -> Option<Solved> {
        self.read(&key_of(board))
    }

    pub fn keep_solved(&self, board: &str, solved: Solved) {
        self.merge_solved(&key_of(board), solved);
    }

    pub(super) fn merge_solved(&self, key: &str, new: Solved) {
        self.update(key, |old| Some(new.merged(old.unwrap_or(new))).filter(|&it| Some(it) != old));
    }
}
