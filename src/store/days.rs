//! The days on which the daily map was solved.

use std::iter;

use serde::{Deserialize, Serialize};

use super::{Store, documents::Document};
use crate::calendar::Day;

/// Its key says all that there is to say.
#[derive(Serialize, Deserialize)]
pub(super) struct Done {}

impl Document for Done {}

fn key_of(day: Day) -> String {
    format!("days/{}", day.seed())
}

impl Store {
    pub fn keep_day(&self, day: Day) {
        self.merge_in(&key_of(day), Done {});
    }

    pub fn has_day(&self, day: Day) -> bool {
        self.read::<Done>(&key_of(day)).is_some()
    }

    /// How many days in a row are done. A streak lasts until `today` has ended unsolved.
    pub fn streak(&self, today: Day) -> usize {
        let earlier = iter::successors(Some(today.before()), |day| Some(day.before()));
        usize::from(self.has_day(today)) + earlier.take_while(|&day| self.has_day(day)).count()
    }
}
