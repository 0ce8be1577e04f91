//! What a player keeps: many small documents, each replaced whole or not at all.
//! `docs/saves.md` describes them.
//!
//! No call here fails. What goes wrong becomes [`Store::news`] for the player, and what cannot be
//! saved is kept in memory.

mod backup;
mod collections;
mod days;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod incoming;
mod places;
mod results;
mod settings;
mod solved;
mod storage;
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
pub use incoming::Incoming;
pub use places::Place;
pub use results::{Listing, Table};
pub use settings::{Binding, Preferences};
pub use solved::Solved;
pub use storage::Storage;

use crate::{
    calendar::{self, Day},
    codec::{DataError, format},
};

/// The default one has no storage, and keeps everything in memory.
#[derive(Resource, Default)]
pub struct Store {
    storage: Option<Box<dyn Storage>>,
    memory: Mutex<Memory>,
    /// Stands in for the time of day, in tests.
    clock: Option<Box<dyn Fn() -> u64 + Send + Sync>>,
}

#[derive(Default)]
struct Memory {
    /// Changes that did not reach the storage. `None` is a removal.
    unsaved: BTreeMap<String, Option<String>>,
    /// The keys of documents that could not be read or put in a safe place, and so must stay.
    untouchable: BTreeSet<String>,
    has_last_write_failed: bool,
    /// The topics that the player has had news of.
    told: BTreeSet<String>,
    news: Vec<String>,
}

impl Store {
    pub fn on(storage: impl Storage) -> Self {
        Self { storage: Some(Box::new(storage)), ..Self::default() }
    }

    #[cfg(test)]
    pub fn with_clock(self, clock: impl Fn() -> u64 + Send + Sync + 'static) -> Self {
        Self { clock: Some(Box::new(clock)), ..self }
    }

    /// The time that saves are stamped with, in milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.clock.as_ref().map_or_else(calendar::now, |clock| clock())
    }

    pub fn today(&self) -> Day {
        Day::at(self.now())
    }

    /// What the player should be told, since the last call.
    pub fn news(&self) -> Vec<String> {
        mem::take(&mut self.memory().news)
    }

    pub fn has_unsaved(&self) -> bool {
        !self.memory().unsaved.is_empty()
    }

    fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        format::read(&self.bytes(key)?).map_err(|cause| self.protect(key, &cause)).ok()
    }

    /// Gives `change` the document as it is now, and saves what it returns, if anything.
    fn update<T: Serialize + DeserializeOwned>(
        &self,
        key: &str,
        change: impl FnOnce(Option<T>) -> Option<T>,
    ) {
        let _turn = self.storage.as_ref().map(|storage| storage.take_turn());
        let Some(new) = change(self.read(key)) else { return };
        let had_failed = self.memory().has_last_write_failed;
        self.put(key, Some(format::write(&new)));
        if had_failed && !self.memory().has_last_write_failed {
            self.catch_up();
        }
    }

    /// Tries once more to save what is only in memory.
    pub fn catch_up(&self) {
        let unsaved = self.memory().unsaved.clone();
        let (writes, removals): (Vec<_>, _) = unsaved.into_iter().partition(|it| it.1.is_some());
        writes.into_iter().for_each(|(key, text)| self.put(&key, text));
        // One document that will never fit must not be tried again with every move.
        self.memory().has_last_write_failed = false;
        if self.memory().unsaved.values().all(Option::is_none) {
            removals.into_iter().for_each(|(key, _)| self.put(&key, None));
        }
    }

    fn remove<T: DeserializeOwned>(&self, key: &str) {
        if self.read::<T>(key).is_some() {
            self.put(key, None);
        }
    }

    /// The keys that start with `folder` and a slash.
    fn keys(&self, folder: &str) -> BTreeSet<String> {
        let mut keys =
            BTreeSet::from_iter(self.storage.iter().flat_map(|storage| storage.keys(folder)));
        let is_inside = |key: &str| key.strip_prefix(folder).is_some_and(|it| it.starts_with('/'));
        keys.extend(self.memory().unsaved.keys().filter(|key| is_inside(key)).cloned());
        keys
    }

    fn bytes(&self, key: &str) -> Option<Vec<u8>> {
        if let Some(text) = self.memory().unsaved.get(key) {
            return text.clone().map(String::into_bytes);
        }
        self.storage.as_ref()?.read(key).unwrap_or_else(|error| {
            self.memory().untouchable.insert(key.to_owned());
            self.report_failure(&error);
            None
        })
    }

    /// Moves an unreadable document out of the way, unless a later version can still use it.
    fn protect(&self, key: &str, cause: &DataError) {
        let is_newer = matches!(cause, DataError::Newer);
        let storage = self.storage.as_ref().filter(|_| !is_newer);
        let new_name = storage.and_then(|storage| storage.set_aside(key).ok());
        if new_name.is_none() {
            self.memory().untouchable.insert(key.to_owned());
        }
        if is_newer {
            let news =
                "Some saves come from a newer version of the game. They are left as they are.";
            return self.tell("newer", news.to_owned());
        }
        let fate = new_name.map_or("left as it is".into(), |name| format!("set aside as {name}"));
        self.tell(key, format!("A save cannot be used, and is {fate}: {cause}."));
    }

    fn put(&self, key: &str, text: Option<String>) {
        // What was to take the place of a removed document may be what could not be saved.
        let is_risky = text.is_none() && self.memory().has_last_write_failed;
        let may_write = !is_risky && !self.memory().untouchable.contains(key);
        let written = self.storage.as_ref().filter(|_| may_write).map(|storage| match &text {
            Some(text) => storage.write(key, text),
            None => storage.remove(key),
        });
        if let Some(written) = &written {
            self.memory().has_last_write_failed = written.is_err();
        }
        match written.map(|written| written.map_err(|error| self.report_failure(&error))) {
            Some(Ok(())) => self.memory().unsaved.remove(key),
            _ => self.memory().unsaved.insert(key.to_owned(), text),
        };
    }

    fn report_failure(&self, error: &io::Error) {
        let news =
            format!("The game cannot save: {error}. You can play on, and old saves are safe.");
        self.tell("failure", news);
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
