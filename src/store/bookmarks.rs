//! Positions that the player has marked. They stay until they are forgotten, through a win too.

use serde::{Deserialize, Serialize};

use super::{Store, documents::Document};
use crate::{
    codec::{
        DataError, Recording,
        format::{board_id, damage, fingerprint},
    },
    round::Start,
};

#[derive(Serialize, Deserialize)]
pub(super) struct Bookmark {
    #[serde(flatten)]
    recording: Recording,
}

impl Document for Bookmark {}

fn prefix_of(start: &Start) -> Option<String> {
    Some(format!("bookmarks/{}-", board_id(&start.board.as_ref()?.text)))
}

/// It owes nothing to the par, which may become known later.
fn key_of(Recording { start, log }: &Recording) -> Option<String> {
    Some(prefix_of(start)? + &fingerprint(crate::codec::actions::write(&log.entries).as_bytes()))
}

impl Store {
    pub fn keep_bookmark(&self, recording: Recording) {
        key_of(&recording)
            .into_iter()
            .for_each(|key| self.merge_in(&key, Bookmark { recording: recording.clone() }));
    }

    /// Those on the board of `start`, the shortest first.
    pub fn bookmarks(&self, start: &Start) -> Vec<Recording> {
        let Some(prefix) = prefix_of(start) else { return Vec::new() };
        let keys = self.keys("bookmarks").into_iter().filter(|key| key.starts_with(&prefix));
        let logs = keys.filter_map(|key| Some(self.read::<Bookmark>(&key)?.recording.log));
        let mut all = Vec::from_iter(
            logs.map(|log| Recording { start: Start { target: None, ..start.clone() }, log }),
        );
        all.sort_by_key(|it| it.log.entries.len());
        all
    }

    pub fn has_bookmark(&self, recording: &Recording) -> bool {
        key_of(recording).is_some_and(|key| self.read::<Bookmark>(&key).is_some())
    }

    pub fn forget_bookmark(&self, recording: &Recording) {
        key_of(recording).into_iter().for_each(|key| self.remove::<Bookmark>(&key));
    }

    pub(super) fn merge_bookmark(&self, Bookmark { recording }: Bookmark) -> Result<(), DataError> {
        key_of(&recording).ok_or_else(|| damage("damage-misplaced-board"))?;
        recording.run()?;
        self.keep_bookmark(recording);
        Ok(())
    }
}
