//! The board to come back to: in each mode, in each collection, and of all.

use serde::{Deserialize, Serialize};

use super::{Collection, Store, documents::Document};
use crate::{
    codec::{Recording, format::board_id},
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

impl Document for Place {}

impl Place {
    fn key(&self) -> String {
        key_of(&self.game, &self.mode, self.collection.as_deref())
    }
}

fn key_of(game: &str, mode: &str, collection: Option<&str>) -> String {
    format!("places/{game}-{}", collection.unwrap_or(mode))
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
        for key in [&place.key(), LAST] {
            self.update(key, |_| Some(place.clone()));
        }
    }

    pub fn last_place(&self) -> Option<Place> {
        self.read(LAST)
    }

    /// The mode of `game` in which a board was last played.
    pub fn last_mode(&self, game: &'static Game) -> Option<&'static Mode> {
        let places = game.modes.iter().filter_map(|it| self.read(&key_of(game.id, it.id, None)));
        let last = self.last_place().filter(|place| place.game == game.id);
        let place = last.or_else(|| places.max_by_key(|place: &Place| place.saved))?;
        game.modes.iter().find(|mode| mode.id == place.mode)
    }

    /// The number that the board which was last played in `stages` has now.
    pub fn stage_reached(&self, start: &Start, stages: &Stages) -> Option<usize> {
        let collection = Collection::id_of(stages);
        let own = self.read::<Place>(&key_of(start.game.id, start.mode.id, collection.as_deref()));
        // An edited file is a new collection, which may still have the board that was left.
        let place = own.clone().or_else(|| self.last_place())?;
        let has_board =
            |&number: &usize| stages.board(number).is_some_and(|it| board_id(&it) == place.board);
        let mut numbers = [place.number].into_iter().chain(1..=stages.count());
        numbers.find(has_board).or(own.map(|own| own.number))
    }

    /// The unfinished map that was last played in this mode.
    pub fn map_left(&self, game: &Game, mode: &Mode) -> Option<Recording> {
        let place: Place = self.read(&key_of(game.id, mode.id, None))?;
        // A link or a seed may have taken the place of a map that is still unfinished.
        let earlier = || self.map_interrupted(game, mode).filter(|_| !mode.is_daily);
        self.position_on(&place.game, &place.board).or_else(earlier)
    }

    /// An imported place is taken only where it is further on. No board loses its position by that.
    pub(super) fn merge_place(&self, key: &str, new: Place) {
        let progress = |place: &Place| {
            let position = self.position_on(&place.game, &place.board);
            (place.number.max(1), position.is_some_and(|it| it.log.has_moves()))
        };
        let is_further = |old: &Place| {
            // Merely to open a game is not to get anywhere.
            let can_compare = old.key() == new.key() || progress(old) == (1, false);
            can_compare && progress(&new) > progress(old)
        };
        self.update(key, |old| Some(old.filter(|old| !is_further(old)).unwrap_or(new.clone())));
    }
}
