//! The ten best results of each game, mode and speed. Each is a document of its own, so that two
//! windows never write the same one.

use std::{cmp::Reverse, fmt};

use serde::{Deserialize, Serialize};

use super::Store;
use crate::{
    codec::{Recording, format::board_id},
    games::GAMES,
    round::{Game, Mode, Speed, Standing, Start},
    text::excerpt,
};

const KEPT: usize = 10;

#[derive(Clone, Copy)]
pub struct Table {
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub speed: Option<Speed>,
}

/// A recording, with what a table needs to list it without running it.
#[derive(Serialize, Deserialize)]
pub(super) struct Kept {
    #[serde(flatten)]
    pub recording: Recording,
    pub listing: Listing,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Listing {
    #[serde(skip)]
    pub key: String,
    pub standing: Standing,
    pub hinted: bool,
    pub title: Option<String>,
    board: Option<String>,
    pub saved: u64,
}

impl Table {
    pub fn of(start: &Start) -> Self {
        Self { game: start.game, mode: start.mode, speed: start.chosen_speed() }
    }

    pub fn all() -> Vec<Self> {
        let mut tables = Vec::new();
        for (game, mode) in
            GAMES.iter().flat_map(|&game| game.modes.iter().map(move |it| (game, it)))
        {
            let speeds = mode.tick_ms.map_or(vec![None], |_| Speed::ALL.map(Some).into());
            tables.extend(speeds.into_iter().map(|speed| Self { game, mode, speed }));
        }
        tables
    }

    pub fn folder(&self) -> String {
        let speed = self.speed.map_or(String::new(), |speed| format!("-{}", speed.id()));
        format!("records/{}-{}{speed}", self.game.id, self.mode.id)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mode = (self.game.modes.len() > 1).then_some(self.mode.title);
        let parts = [Some(self.game.title), mode, self.speed.map(Speed::title)];
        formatter.write_str(&Vec::from_iter(parts.into_iter().flatten()).join(", "))
    }
}

/// Results with hints come after all others. Of two equal ones, the earlier stays ahead.
fn rank(listings: &mut Vec<Listing>) -> Vec<Listing> {
    listings.sort_by_key(|it| (it.hinted, Reverse(it.standing.merit()), it.saved));
    let mut boards = Vec::new();
    let is_displaced = |listing: &mut Listing| {
        // One board, solved again and again, takes one place.
        let is_out =
            boards.len() == KEPT || listing.board.is_some() && boards.contains(&listing.board);
        boards.extend((!is_out).then(|| listing.board.clone()));
        is_out
    };
    listings.extract_if(.., is_displaced).collect()
}

impl Store {
    /// The best first.
    pub fn results(&self, table: Table) -> Vec<Listing> {
        let mut listings = self.listings(table);
        rank(&mut listings);
        listings
    }

    pub fn replay_of(&self, listing: &Listing) -> Option<Recording> {
        self.read::<Kept>(&listing.key).map(|kept| kept.recording)
    }

    /// Returns its place in its table, from 0, if it has earned one.
    pub fn keep_result(
        &self,
        recording: Recording,
        standing: Standing,
        saved: u64,
    ) -> Option<usize> {
        let (start, table) = (&recording.start, Table::of(&recording.start));
        let key = format!("{}/{}", table.folder(), recording.id());
        let listing = Listing {
            key: key.clone(),
            standing,
            hinted: recording.log.hints() > 0,
            title: start.stage.as_ref().and_then(|stage| Some(excerpt(stage.title.as_ref()?, 80))),
            board: start.board.as_ref().map(|board| board_id(&board.text)),
            saved,
        };
        let mut listings = self.listings(table);
        if listings.iter().any(|known| known.key == key) {
            return None;
        }
        listings.push(listing.clone());
        let displaced = rank(&mut listings);
        let place = listings.iter().position(|listing| listing.key == key)?;
        self.update(&key, |_| Some(Kept { recording, listing }));
        displaced.iter().for_each(|listing| self.remove::<Kept>(&listing.key));
        Some(place)
    }

    fn listings(&self, table: Table) -> Vec<Listing> {
        let listing_at = |key: String| {
            let kept: Kept = self.read(&key)?;
            Some(Listing { key, ..kept.listing })
        };
        self.keys(&table.folder()).into_iter().filter_map(listing_at).collect()
    }
}
