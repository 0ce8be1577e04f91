//! Rounds that several play against each other, and the computer rivals that may take part.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Action, Seat};
use crate::phrase::Phrase;

/// How a mode with a winner presents its seats. Texts are named by their ids.
pub struct Contest {
    /// The sprite that stands for each seat.
    pub sprites: [&'static str; Seat::MOST],
    /// The name of a rival in each seat, if the game has a `Think` schedule.
    pub rivals: Option<[&'static str; Seat::MOST]>,
    /// It takes the place of the game's own.
    pub help: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// On the screen.
    pub fn title(self) -> Phrase {
        ["skill-easy", "skill-normal", "skill-hard"][self as usize].into()
    }

    /// In commands, links and saves.
    pub fn id(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

/// The skill of the rival in each seat that the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rivals(pub [Option<Skill>; Seat::MOST]);

impl Rivals {
    /// So many, in the seats after those of the `people`.
    pub fn after(people: usize, count: usize, skill: Skill) -> Self {
        Self(std::array::from_fn(|seat| (people..people + count).contains(&seat).then_some(skill)))
    }

    pub fn at(self, seat: Seat) -> Option<Skill> {
        *self.0.get(seat.index())?
    }

    pub fn count(self) -> usize {
        self.0.iter().flatten().count()
    }

    /// That of the weakest. A recording may mix them.
    pub fn skill(self) -> Option<Skill> {
        self.0.into_iter().flatten().min()
    }
}

/// What the rivals want to do before the next tick. A game's `Think` systems fill it in.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Decisions(pub Vec<(Seat, Action)>);
