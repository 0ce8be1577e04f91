//! Where puzzles were left: the position on each board, and the board reached in each list.

use serde::{Deserialize, Serialize};

use super::{Collection, Store};
use crate::{
    codec::{
        Recording,
        format::{board_id, is_name},
    },
    round::{Game, Mode, Start},
    stages::Stages,
};

const LAST: &str = "places/last";

/// The board that was last played in a mode, or in a collection.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub game: String,
    pub mode: String,
    pub collection: Option<String>,
    board: String,
    /// The board's number at the time, for when it can no longer be found.
    number: usize,
    saved: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedPosition {
    #[serde(flatten)]
    recording: Recording,
    saved: u64,
}

impl SavedPosition {
    fn is_begun(&self) -> bool {
        self.recording.log.has_actions()
    }

    pub fn last_progress(&self) -> u64 {
        if self.is_begun() { self.saved } else { 0 }
    }
}

fn place_key(game: &str, mode: &str, collection: Option<&str>) -> String {
    format!("places/{game}-{}", collection.unwrap_or(mode))
}

fn position_key(start: &Start) -> Option<String> {
    Some(format!("positions/{}-{}", start.game.id, board_id(&start.board.as_ref()?.text)))
}

impl Store {
    /// Notes that `start`, one of `stages` if it is a stage, is the board to come back to.
    pub fn keep_place(&self, start: &Start, stages: &Stages) {
        let Some(board) = &start.board else { return };
        let place = Place {
            game: start.game.id.to_owned(),
            mode: start.mode.id.to_owned(),
            collection: Collection::id_of(stages),
            board: board_id(&board.text),
            number: start.stage.as_ref().map_or(0, |stage| stage.number),
            saved: self.now(),
        };
        for key in [&place_key(&place.game, &place.mode, place.collection.as_deref()), LAST] {
            self.update(key, |old: Option<Place>| {
                let is_same = old.is_some_and(|old| Place { saved: place.saved, ..old } == place);
                (!is_same).then(|| place.clone())
            });
        }
    }

    pub fn last_place(&self) -> Option<Place> {
        self.read(LAST)
    }

    /// The number that the board which was last played in `stages` has now.
    pub fn stage_reached(&self, start: &Start, stages: &Stages) -> Option<usize> {
        let collection = Collection::id_of(stages);
        let own =
            self.read::<Place>(&place_key(start.game.id, start.mode.id, collection.as_deref()));
        // An edited file is a new collection, which may still have the board that was left.
        let place = own.clone().or_else(|| self.last_place())?;
        let has_board = |&number: &usize| {
            let board = stages.summary(number).and_then(|summary| summary.board.ok());
            board.is_some_and(|text| board_id(&text) == place.board)
        };
        let mut numbers = [place.number].into_iter().chain(1..=stages.count());
        numbers.find(has_board).or(own.map(|own| own.number))
    }

    /// The unfinished map that was last played in this mode.
    pub fn map_left(&self, game: &Game, mode: &Mode) -> Option<Recording> {
        let place = self.read(&place_key(game.id, mode.id, None))?;
        let last = self.position_at(&place).map(|position| position.recording);
        // A link or a seed may have taken the place of a map that is still unfinished.
        last.or_else(|| self.map_begun(game, mode).filter(|_| !mode.is_daily))
    }

    /// The latest unfinished map of this mode that has been moved on.
    pub fn map_begun(&self, game: &Game, mode: &Mode) -> Option<Recording> {
        let prefix = format!("positions/{}-", game.id);
        let keys = self.keys("positions").into_iter().filter(|key| key.starts_with(&prefix));
        let positions = keys.filter_map(|key| self.read::<SavedPosition>(&key));
        let begun = positions.filter(|it| it.recording.start.mode.id == mode.id && it.is_begun());
        begun.max_by_key(|position| position.saved).map(|position| position.recording)
    }

    /// When the player last got further at `place`. Merely to open a game is not to get anywhere.
    pub(super) fn last_progress(&self, place: &Place) -> u64 {
        let moved = self.position_at(place).filter(SavedPosition::is_begun).map(|it| it.saved);
        moved.max((place.number > 1).then_some(place.saved)).unwrap_or(0)
    }

    fn position_at(&self, place: &Place) -> Option<SavedPosition> {
        let name = format!("{}-{}", place.game, place.board);
        is_name(&name).then(|| self.read(&format!("positions/{name}")))?
    }

    pub fn keep_position(&self, recording: Recording) {
        let Some(key) = position_key(&recording.start) else { return };
        self.update(&key, |old: Option<SavedPosition>| {
            // Merely to look at a board must not wipe out what another window has done on it.
            let is_news = old.is_none_or(|old| {
                recording.log.has_actions() && old.recording.log != recording.log
            });
            is_news.then(|| SavedPosition { recording, saved: self.now() })
        });
    }

    /// `start`, and what has been done so far on its board, by the rules that it was begun with.
    pub fn position(&self, start: &Start) -> Option<Recording> {
        let saved = self.read::<SavedPosition>(&position_key(start)?)?.recording;
        let rules = if saved.log.has_actions() { saved.start.rules } else { start.rules };
        Some(Recording { start: Start { rules, ..start.clone() }, log: saved.log })
    }

    pub fn forget_position(&self, start: &Start) {
        if let Some(key) = position_key(start) {
            self.remove::<SavedPosition>(&key);
        }
    }
}
