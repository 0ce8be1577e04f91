//! The days on which a game's daily round was done.

use std::iter;

use super::{Store, documents::Done};
use crate::{calendar::Day, games::MAP_GAME, round::Game};

/// The daily map's keys were released without the name of its game.
fn key_of(game: &Game, day: Day) -> String {
    match game.id == MAP_GAME.id {
        true => format!("days/{}", day.seed()),
        false => format!("days/{}-{}", game.id, day.seed()),
    }
}

impl Store {
    pub fn keep_day(&self, game: &Game, day: Day) {
        self.merge_in(&key_of(game, day), Done {});
    }

    pub fn has_day(&self, game: &Game, day: Day) -> bool {
        self.read::<Done>(&key_of(game, day)).is_some()
    }

    /// How many days in a row are done. A streak lasts until `today` has ended without.
    pub fn streak(&self, game: &Game, today: Day) -> usize {
        let earlier = iter::successors(Some(today.before()), |day| Some(day.before()));
        let is_done = |&day: &Day| self.has_day(game, day);
        usize::from(is_done(&today)) + earlier.take_while(is_done).count()
    }
}
