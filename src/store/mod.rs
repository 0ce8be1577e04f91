//! What a player keeps: many small documents, each replaced whole or not at all.
//! `docs/saves.md` describes them.
//!
//! No call here fails. What goes wrong becomes [`Store::news`] for the player, and what cannot be
//! saved is kept in memory.

mod actions;
mod backup;
mod collections;
mod days;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod format;
mod incoming;
mod link;
mod packing;
mod places;
mod recording;
mod results;
mod settings;
mod shelf;
mod solved;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, BTreeSet},
    io, mem,
    sync::{Mutex, MutexGuard, PoisonError},
};

use bevy::prelude::Resource;
use serde::{Serialize, de::DeserializeOwned};

pub use backup::Backup;
pub use collections::Collection;
pub use format::DataError;
pub use incoming::Incoming;
pub use places::Place;
pub use recording::Recording;
pub use results::{Listing, Table};
pub use settings::{Binding, Preferences};
pub use shelf::Shelf;
pub use solved::Solved;

/// The default one has no shelf, and keeps everything in memory.
#[derive(Resource, Default)]
pub struct Store {
    shelf: Option<Box<dyn Shelf>>,
    memory: Mutex<Memory>,
}

#[derive(Default)]
struct Memory {
    /// Changes that did not reach the shelf. `None` is a removal.
    unsaved: BTreeMap<String, Option<String>>,
    has_last_write_failed: bool,
    /// The topics that the player has had news of.
    told: BTreeSet<String>,
    news: Vec<String>,
}

/// A document that must not be replaced, because it could not be read or put in a safe place.
struct Untouchable;

impl Store {
    pub fn on(shelf: impl Shelf) -> Self {
        Self { shelf: Some(Box::new(shelf)), ..Self::default() }
    }

    /// What the player should be told, since the last call.
    pub fn news(&self) -> Vec<String> {
        mem::take(&mut self.memory().news)
    }

    pub fn has_unsaved(&self) -> bool {
        !self.memory().unsaved.is_empty()
    }

    fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.fetch(key).ok().flatten()
    }

    /// Gives `change` the document as it is now, and saves what it returns, if anything.
    fn update<T: Serialize + DeserializeOwned>(
        &self,
        key: &str,
        change: impl FnOnce(Option<T>) -> Option<T>,
    ) {
        let _turn = self.shelf.as_ref().map(|shelf| shelf.take_turn());
        let old = self.fetch(key);
        let may_write = old.is_ok();
        if let Some(new) = change(old.ok().flatten()) {
            self.put(key, Some(format::write(&new)), may_write);
        }
    }

    fn remove<T: DeserializeOwned>(&self, key: &str) {
        if self.read::<T>(key).is_some() {
            // What was to take its place may be the very thing that could not be saved.
            let is_safe = !self.memory().has_last_write_failed;
            self.put(key, None, is_safe);
        }
    }

    /// The keys that start with `folder` and a slash.
    fn keys(&self, folder: &str) -> BTreeSet<String> {
        let mut keys = BTreeSet::from_iter(self.shelf.iter().flat_map(|shelf| shelf.keys(folder)));
        let is_inside = |key: &str| key.strip_prefix(folder).is_some_and(|it| it.starts_with('/'));
        keys.extend(self.memory().unsaved.keys().filter(|key| is_inside(key)).cloned());
        keys
    }

    fn fetch<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Untouchable> {
        match self.bytes(key)?.map(|bytes| format::read(&bytes)).transpose() {
            Ok(document) => Ok(document),
            Err(cause) => self.protect(key, &cause).map(|()| None),
        }
    }

    fn bytes(&self, key: &str) -> Result<Option<Vec<u8>>, Untouchable> {
        if let Some(text) = self.memory().unsaved.get(key) {
            return Ok(text.clone().map(String::into_bytes));
        }
        let bytes = self.shelf.as_ref().map_or(Ok(None), |shelf| shelf.read(key));
        bytes.map_err(|error| self.report_failure(&error))
    }

    /// Moves an unreadable document out of the way, unless a later version can still use it.
    fn protect(&self, key: &str, cause: &DataError) -> Result<(), Untouchable> {
        if matches!(cause, DataError::Newer) {
            let news =
                "Some saves come from a newer version of the game. They are left as they are.";
            self.tell("newer", news.to_owned());
            return Err(Untouchable);
        }
        let moved = self.shelf.as_ref().ok_or(Untouchable)?.set_aside(key);
        let fate =
            moved.as_ref().map_or("left as it is".into(), |name| format!("set aside as {name}"));
        self.tell(key, format!("A save cannot be used, and is {fate}: {cause}."));
        moved.map(drop).map_err(|_| Untouchable)
    }

    fn put(&self, key: &str, text: Option<String>, may_write: bool) {
        let written = self.shelf.as_ref().filter(|_| may_write).map(|shelf| match &text {
            Some(text) => shelf.write(key, text),
            None => shelf.remove(key),
        });
        if let Some(written) = &written {
            self.memory().has_last_write_failed = written.is_err();
        }
        match written.map(|written| written.map_err(|error| self.report_failure(&error))) {
            Some(Ok(())) => self.memory().unsaved.remove(key),
            _ => self.memory().unsaved.insert(key.to_owned(), text),
        };
    }

    fn report_failure(&self, error: &io::Error) -> Untouchable {
        let news =
            format!("The game cannot save: {error}. You can play on, and old saves are safe.");
        self.tell("failure", news);
        Untouchable
    }

    fn tell(&self, topic: &str, news: String) {
        let mut memory = self.memory();
        if memory.told.insert(topic.to_owned()) {
            memory.news.push(news);
        }
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
