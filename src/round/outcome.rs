//! Who has won or lost, and when that decides the round.

use std::ops::{Index, IndexMut};

use bevy::prelude::*;

use super::{Rivals, Seat};

/// How a round stands.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Unfinished,
    Won,
    Lost,
}

impl Outcome {
    /// Its word in the status line.
    pub(crate) fn state(self) -> &'static str {
        match self {
            Self::Unfinished => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// The outcome of each seat. Rules set these, and the round's own [`Outcome`] follows from them.
#[derive(Resource)]
pub struct SeatOutcomes(Vec<Outcome>);

impl SeatOutcomes {
    pub fn new(seats: u8) -> Self {
        Self(vec![Outcome::Unfinished; seats.into()])
    }

    /// False for a seat that has won or lost, and for one that the round does not have.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.0.get(seat.index()) == Some(&Outcome::Unfinished)
    }

    pub fn winner(&self) -> Option<Seat> {
        self.0.iter().position(|&outcome| outcome == Outcome::Won).map(|index| Seat(index as u8))
    }

    /// A round is won as soon as a person has won, and lost once a rival has, or all have lost.
    pub fn of_round(&self, rivals: Rivals) -> Outcome {
        match self.winner() {
            Some(seat) if rivals.at(seat).is_none() => Outcome::Won,
            None if self.0.contains(&Outcome::Unfinished) => Outcome::Unfinished,
            _ => Outcome::Lost,
        }
    }
}

impl Index<Seat> for SeatOutcomes {
    type Output = Outcome;

    fn index(&self, seat: Seat) -> &Outcome {
        &self.0[seat.index()]
    }
}

impl IndexMut<Seat> for SeatOutcomes {
    fn index_mut(&mut self, seat: Seat) -> &mut Outcome {
        &mut self.0[seat.index()]
    }
}
