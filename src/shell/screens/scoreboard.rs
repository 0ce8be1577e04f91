//! What the result of a contest says: who has won, and how each seat did.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::page::SeatCard;
use crate::{
    phrase::{Phrase, phrase},
    round::{Readouts, Role, SeatOutcomes, Start},
    shell::session::Series,
};

#[derive(SystemParam)]
pub(super) struct Scoreboard<'w> {
    start: Res<'w, Start>,
    outcomes: Res<'w, SeatOutcomes>,
    readouts: Res<'w, Readouts>,
    series: Res<'w, Series>,
}

impl Scoreboard<'_> {
    /// `None` if the round is no contest.
    pub fn heading(&self) -> Option<Phrase> {
        self.start.contest().map(|_| match self.outcomes.winner() {
            Some(seat) if self.start.people().eq([seat]) => phrase!("result-won"),
            Some(seat) => phrase!("contest-won", name = self.start.name_of(seat)),
            None => phrase!("contest-draw"),
        })
    }

    pub fn is_draw(&self) -> bool {
        self.start.contest().is_some() && self.outcomes.winner().is_none()
    }

    pub fn seats(&self) -> Vec<SeatCard> {
        let winner = self.outcomes.winner().map(|seat| self.start.name_of(seat));
        let cards = self.readouts.iter().filter_map(|it| {
            let Role::Seat(sprite) = it.role else { return None };
            let is_lit = Some(it.field.label) == winner;
            Some(SeatCard {
                sprite,
                name: it.field.label.into(),
                note: it.text.clone(),
                is_lit,
                is_empty: false,
            })
        });
        cards.collect()
    }

    /// The wins of each seat, once there has been a rematch.
    pub fn series(&self) -> Option<(Phrase, Phrase)> {
        let wins = self.start.seats().map(|seat| self.series.0[seat.index()].into());
        let has_several = self.start.contest().is_some() && self.series.0.iter().sum::<u32>() > 1;
        has_several.then(|| ("contest-series".into(), Phrase::Joined(wins.collect(), "–")))
    }
}
