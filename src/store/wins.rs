//! The matches that people have won against rivals. Each is a document of its own, so that two
//! windows and an import count each match once.

use super::{Store, documents::Done};
use crate::{
    codec::Recording,
    round::{Game, Skill},
};

fn prefix_of(game: &Game, skill: Skill) -> String {
    format!("wins/{}-{}-", game.id, skill.id())
}

impl Store {
    pub fn keep_win(&self, recording: &Recording) {
        if let Some(skill) = recording.start.rivals.skill() {
            self.merge_in(&(prefix_of(recording.start.game, skill) + &recording.id()), Done {});
        }
    }

    /// How many there are against each of [`Skill::ALL`].
    pub fn wins(&self, game: &Game) -> [usize; 3] {
        let keys = self.keys("wins");
        let prefixes = Skill::ALL.map(|skill| prefix_of(game, skill));
        prefixes.map(|prefix| keys.iter().filter(|key| key.starts_with(&prefix)).count())
    }
}
