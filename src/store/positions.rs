//! The unfinished positions of each board. A position gives way only to one that has gone on from
//! it, so two windows or an import can add a second, and never replace the first.

use std::{cmp::Reverse, ops::Not};

use serde::{Deserialize, Serialize};

use super::{Store, documents::Document, solved};
use crate::{
    codec::{
        DataError, Recording,
        format::{board_id, damage, is_name},
    },
    round::{Game, Mode, Outcome, Start},
};

#[derive(Serialize, Deserialize)]
pub(super) struct Positions {
    /// The one that was last played.
    #[serde(flatten)]
    latest: Position,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<Position>,
}

#[derive(Serialize, Deserialize)]
struct Position {
    #[serde(flatten)]
    recording: Recording,
    saved: u64,
    /// Whether the player asked for a new map in its place. It then comes back only if asked for.
    #[serde(default, skip_serializing_if = "Not::not")]
    replaced: bool,
}

impl Position {
    fn leads_to(&self, other: &Recording) -> bool {
        self.recording.log.leads_to(&other.log)
    }
}

impl Positions {
    fn of(positions: impl IntoIterator<Item = Position>) -> Option<Self> {
        let mut positions = positions.into_iter();
        Some(Self { latest: positions.next()?, others: positions.collect() })
    }

    fn into_all(self) -> impl Iterator<Item = Position> {
        [self.latest].into_iter().chain(self.others)
    }

    /// For those that come from outside.
    pub fn checked(self, key: &str) -> Result<Self, DataError> {
        for Position { recording, .. } in self.others.iter().chain([&self.latest]) {
            if key_of(&recording.start).as_deref() != Some(key) {
                return Err(damage("damage-other-board"));
            }
            if recording.run()?.outcome() != Outcome::Unfinished {
                return Err(damage("damage-ended"));
            }
        }
        Ok(self)
    }
}

impl Document for Positions {
    fn merged(mut self, other: Self) -> Self {
        for new in other.into_all() {
            let is_related =
                |it: &&mut Position| it.leads_to(&new.recording) || new.leads_to(&it.recording);
            let related = [&mut self.latest].into_iter().chain(&mut self.others).find(is_related);
            match related {
                Some(related) if new.leads_to(&related.recording) => {}
                Some(earlier) => *earlier = new,
                None => self.others.push(new),
            }
        }
        self
    }
}

fn key_of(start: &Start) -> Option<String> {
    Some(format!("positions/{}-{}", start.game.id, board_id(&start.board.as_ref()?.text)))
}

impl Store {
    pub fn keep_position(&self, recording: Recording) {
        let Some(key) = key_of(&recording.start) else { return };
        let latest = Position { recording, saved: self.now(), replaced: false };
        let new = Positions { latest, others: Vec::new() };
        self.update(&key, |old| Some(old.into_iter().fold(new, Positions::merged)));
    }

    /// `start` with each of the positions on its board, the last played first. Each keeps the rules
    /// that it was begun with.
    pub fn positions(&self, start: &Start) -> Vec<Recording> {
        let positions = key_of(start).and_then(|key| self.read::<Positions>(&key));
        let on_start = |Position { recording: saved, .. }| {
            let rules = if saved.log.has_actions() { saved.start.rules } else { start.rules };
            Recording { start: Start { rules, ..start.clone() }, log: saved.log }
        };
        positions.into_iter().flat_map(Positions::into_all).map(on_start).collect()
    }

    pub fn position(&self, start: &Start) -> Option<Recording> {
        self.positions(start).into_iter().next()
    }

    /// The positions on the board of `round` that it has not been through.
    pub fn other_positions(&self, round: &Recording) -> Vec<Recording> {
        let mut all = self.positions(&round.start);
        all.retain(|other| !other.log.leads_to(&round.log));
        all
    }

    /// Drops the position that `round` has been through, unless its solution could not be saved.
    pub fn forget_position(&self, round: &Recording) {
        let Some((key, board)) = key_of(&round.start).zip(round.start.board.as_ref()) else {
            return;
        };
        if self.may_give_way(&key, &solved::key_of(&board.text)) {
            self.update(&key, |old: Option<Positions>| {
                Positions::of(old?.into_all().filter(|position| !position.leads_to(round)))
            });
        }
    }

    /// Notes that the player has asked for a new map in place of this one.
    pub fn mark_replaced(&self, start: &Start) {
        let Some(key) = key_of(start) else { return };
        self.update(&key, |old: Option<Positions>| {
            let Positions { latest, others } = old?;
            Some(Positions { latest: Position { replaced: true, ..latest }, others })
        });
    }

    /// The maps of this mode that have been moved on and not finished, the latest first.
    pub fn maps_begun(&self, game: &Game, mode: &Mode) -> Vec<Recording> {
        self.begun(game, mode).into_iter().map(|position| position.recording).collect()
    }

    /// The latest of those that the player did not give up for a new one.
    pub(super) fn map_interrupted(&self, game: &Game, mode: &Mode) -> Option<Recording> {
        self.begun(game, mode).into_iter().find(|it| !it.replaced).map(|it| it.recording)
    }

    pub(super) fn position_on(&self, game: &str, board_id: &str) -> Option<Recording> {
        let name = Some(format!("{game}-{board_id}")).filter(|name| is_name(name))?;
        self.read::<Positions>(&format!("positions/{name}")).map(|it| it.latest.recording)
    }

    fn begun(&self, game: &Game, mode: &Mode) -> Vec<Position> {
        let prefix = format!("positions/{}-", game.id);
        let keys = self.keys("positions").into_iter().filter(|key| key.starts_with(&prefix));
        let mut all =
            Vec::from_iter(keys.filter_map(|it| Some(self.read::<Positions>(&it)?.latest)));
        all.retain(|it| it.recording.start.mode.id == mode.id && it.recording.log.has_moves());
        all.sort_by_key(|position| Reverse(position.saved));
        all
    }
}
