//! Reads and changes single documents, on storage that may fail and that other windows share.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Store, storage::is_inside};
use crate::{
    codec::{DataError, format},
    games::find_game,
    phrase::{Phrase, phrase},
};

pub(super) trait Document: Serialize + DeserializeOwned {
    /// One document for two that have grown apart. Where only one can stay, this one does.
    fn merged(self, _other: Self) -> Self {
        self
    }
}

/// A document whose key says all that there is to say.
#[derive(Serialize, Deserialize)]
pub(super) struct Done {}

impl Document for Done {}

/// What this window knows that the storage does not.
#[derive(Default)]
pub(super) struct Backlog {
    unsaved: BTreeMap<String, Change>,
    /// The keys of documents that could be neither used nor set aside, and so must stay.
    untouchable: BTreeSet<String>,
    has_last_write_failed: bool,
    /// Why something could not be read, since this was last taken.
    pub read_failure: Option<Phrase>,
}

/// What the storage has answered for a key.
type Stored = io::Result<Option<Vec<u8>>>;

struct Change {
    /// `None` is a removal.
    text: Option<String>,
    /// What the storage held at the time. If that differs now, another window has written.
    base: Option<Vec<u8>>,
    merge: fn(Option<&str>, &[u8]) -> Result<String, DataError>,
}

/// What another window has written also outlives a removal.
fn merge<T: Document>(ours: Option<&str>, theirs: &[u8]) -> Result<String, DataError> {
    let theirs: T = format::read(theirs)?;
    Ok(format::write(&match ours {
        Some(ours) => format::read::<T>(ours.as_bytes())?.merged(theirs),
        None => theirs,
    }))
}

/// What to call the document under `key`, for a player.
pub(super) fn description_of(key: &str) -> Phrase {
    let (folder, name) = key.split_once('/').unwrap_or((key, ""));
    let thing = match folder {
        "settings" => "save-settings",
        "positions" => "save-position",
        "places" => "save-place",
        "solved" => "save-best",
        "records" => "save-record",
        "days" => "save-day",
        "collections" => "save-collection",
        "art" => "save-art",
        "bookmarks" => "save-bookmark",
        "drafts" => "save-draft",
        "wins" => "save-win",
        "targets" => "save-target",
        _ => "save-unknown",
    };
    let game = name.split('-').next().and_then(|id| find_game(id).ok());
    game.map_or(thing.into(), |game| phrase!("save-in-game", thing = thing, game = game.title))
}

impl Store {
    pub(super) fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.document(key, &self.stored(key))
    }

    fn document<T: DeserializeOwned>(&self, key: &str, stored: &Stored) -> Option<T> {
        format::read(&self.bytes(key, stored)?).map_err(|cause| self.protect(key, &cause)).ok()
    }

    /// Unlike `read`, it gives what a newer version has saved, and not this run's stand-in for that.
    pub(super) fn read_any(&self, key: &str) -> Option<Value> {
        let is_untouchable = self.memory().documents.untouchable.contains(key);
        let stored = is_untouchable.then(|| self.stored(key).ok()?).flatten();
        let bytes = stored.or_else(|| self.bytes(key, &self.stored(key)))?;
        format::parse(&bytes).map_err(|cause| self.protect(key, &cause)).ok()
    }

    /// Gives `change` the document as it is now, and saves what it returns. `None` removes it.
    pub(super) fn update<T: Document>(
        &self,
        key: &str,
        change: impl FnOnce(Option<T>) -> Option<T>,
    ) {
        let _turn = self.storage.take_turn();
        // One reading gives both, or the change would be saved over something that it never saw.
        let stored = self.stored(key);
        let (old, base) = (self.document(key, &stored), stored.unwrap_or(None));
        let before = old.as_ref().map(format::write);
        let text = change(old).as_ref().map(format::write);
        if text == before {
            return;
        }
        let may_help = text.is_none() || self.memory().documents.has_last_write_failed;
        let change = Change { text, base, merge: merge::<T> };
        self.memory().documents.unsaved.insert(key.to_owned(), change);
        if self.save(key) && may_help {
            self.save_all();
        }
    }

    pub(super) fn merge_in<T: Document>(&self, key: &str, new: T) {
        self.update(key, |old: Option<T>| {
            Some(match old {
                Some(old) => old.merged(new),
                None => new,
            })
        });
    }

    pub(super) fn remove<T: Document>(&self, key: &str) {
        self.update(key, |_: Option<T>| None);
    }

    /// Whether the document under `key` may give way to what is in `successors`, which is a key or
    /// a folder. What has been saved must not give way to what has not.
    pub(super) fn may_give_way(&self, key: &str, successors: &str) -> bool {
        self.is_saved(successors) || !matches!(self.stored(key), Ok(Some(_)))
    }

    /// Whether the storage has all that was written to this key or folder.
    pub(super) fn is_saved(&self, place: &str) -> bool {
        let memory = self.memory();
        let mut writes = memory.documents.unsaved.iter().filter(|it| it.1.text.is_some());
        !writes.any(|(key, _)| key == place || is_inside(key, place))
    }

    /// Tries once more to save what is only in memory.
    pub fn catch_up(&self) {
        if !self.memory().documents.unsaved.is_empty() {
            let _turn = self.storage.take_turn();
            self.save_all();
        }
    }

    /// The keys that start with `folder` and a slash.
    pub(super) fn keys(&self, folder: &str) -> BTreeSet<String> {
        let stored = self.storage.keys(folder).inspect_err(|error| self.note_read_failure(error));
        let mut keys = BTreeSet::from_iter(stored.unwrap_or_default());
        let memory = self.memory();
        keys.extend(memory.documents.unsaved.keys().filter(|key| is_inside(key, folder)).cloned());
        keys
    }

    fn bytes(&self, key: &str, stored: &Stored) -> Option<Vec<u8>> {
        stored.iter().for_each(|stored| self.rebase(key, stored));
        match self.memory().documents.unsaved.get(key) {
            Some(change) => change.text.clone().map(String::into_bytes),
            None => stored.as_ref().ok()?.clone(),
        }
    }

    fn stored(&self, key: &str) -> Stored {
        self.storage.read(key).inspect_err(|error| self.note_read_failure(error))
    }

    /// Takes into an unsaved change whatever another window has saved since.
    fn rebase(&self, key: &str, stored: &Option<Vec<u8>>) {
        let Backlog { unsaved, untouchable, .. } = &mut self.memory().documents;
        let Some(change) = unsaved.get_mut(key).filter(|it| it.base != *stored) else { return };
        change.base.clone_from(stored);
        match stored.as_ref().map(|theirs| (change.merge)(change.text.as_deref(), theirs)) {
            Some(Ok(merged)) => change.text = Some(merged),
            Some(Err(_)) => drop(untouchable.insert(key.to_owned())),
            None => {}
        }
    }

    fn save_all(&self) {
        let keys = Vec::from_iter(self.memory().documents.unsaved.keys().cloned());
        for key in keys {
            self.save(&key);
        }
        // One document that will never fit must not be tried again with every move.
        self.memory().documents.has_last_write_failed = false;
    }

    /// Whether the unsaved change to `key` has now reached the storage.
    fn save(&self, key: &str) -> bool {
        // What cannot be read may hold anything, so it is not written over.
        let Ok(stored) = self.stored(key) else {
            self.memory().documents.has_last_write_failed = true;
            return false;
        };
        self.rebase(key, &stored);
        let mut memory = self.memory();
        let Backlog { unsaved, untouchable, has_last_write_failed, .. } = &mut memory.documents;
        let written = match unsaved.get(key).filter(|_| !untouchable.contains(key)) {
            Some(Change { text: Some(text), .. }) => self.storage.write(key, text),
            Some(_) => self.storage.remove(key),
            None => return false,
        };
        *has_last_write_failed = written.is_err();
        if written.is_ok() {
            unsaved.remove(key);
        }
        drop(memory);
        written
            .map_err(|error| self.tell("failure", phrase!("store-cannot-save", cause = &error)))
            .is_ok()
    }

    /// Moves an unreadable document out of the way, unless a later version can still use it.
    fn protect(&self, key: &str, cause: &DataError) {
        let is_newer = matches!(cause, DataError::Newer);
        let is_set_aside = !is_newer && self.storage.set_aside(key).is_ok();
        if !is_set_aside {
            self.memory().documents.untouchable.insert(key.to_owned());
        }
        if is_newer {
            return self.tell("newer", phrase!("store-newer"));
        }
        let news = if is_set_aside { "store-set-aside" } else { "store-left" };
        self.tell(key, phrase!(news, thing = description_of(key), cause = cause));
    }

    fn note_read_failure(&self, error: &io::Error) {
        self.memory().documents.read_failure = Some(error.into());
        self.tell("failure", phrase!("store-cannot-read", cause = error));
    }
}
