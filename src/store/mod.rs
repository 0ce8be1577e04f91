//! What a player keeps: many small documents, each replaced whole or not at all.
//! `docs/saves.md` describes them.
//!
//! No call here fails. What goes wrong becomes [`Store::news`] for the player, and what cannot be
//! saved is kept in memory. Where two versions of a document meet they are merged, and no clock
//! decides which of a player's work is kept.

mod art;
mod backup;
mod bookmarks;
mod collections;
mod days;
mod documents;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod incoming;
mod own_levels;
mod places;
mod positions;
mod results;
mod settings;
mod solved;
mod storage;
mod targets;
#[cfg(test)]
pub mod tests;
mod wins;

use std::{
    collections::BTreeSet,
    mem,
    sync::{Mutex, MutexGuard, PoisonError},
};

use bevy::prelude::Resource;

pub use art::DroppedArt;
pub use backup::Backup;
pub use collections::Collection;
pub use incoming::Incoming;
pub use own_levels::OwnLevel;
pub use places::Place;
pub use results::{Listing, Table};
pub use settings::{Binding, Preferences};
pub use solved::Solved;
pub use storage::Storage;

use crate::{
    calendar::{self, Day},
    phrase::Phrase,
};

/// The default one keeps everything in memory.
#[derive(Resource)]
pub struct Store {
    storage: Box<dyn Storage>,
    memory: Mutex<Memory>,
    /// Tests replace it.
    clock: Box<dyn Fn() -> u64 + Send + Sync>,
}

type Save = Box<dyn FnOnce(&Store) + Send>;

#[derive(Default)]
struct Memory {
    documents: documents::Backlog,
    deferred: Option<Save>,
    /// The topics that the player has had news of.
    told: BTreeSet<String>,
    news: Vec<Phrase>,
}

impl Default for Store {
    fn default() -> Self {
        Self::on(storage::InMemory::default())
    }
}

/// However the program ends, Bevy drops its resources. After Cmd+Q it runs no system first.
impl Drop for Store {
    fn drop(&mut self) {
        self.save_deferred();
        self.catch_up();
    }
}

impl Store {
    pub fn on(storage: impl Storage) -> Self {
        Self {
            storage: Box::new(storage),
            memory: Mutex::default(),
            clock: Box::new(calendar::now),
        }
    }

    #[cfg(test)]
    pub fn with_clock(mut self, clock: impl Fn() -> u64 + Send + Sync + 'static) -> Self {
        self.clock = Box::new(clock);
        self
    }

    /// The time that saves are stamped with, in milliseconds since 1970.
    pub fn now(&self) -> u64 {
        (self.clock)()
    }

    pub fn today(&self) -> Day {
        Day::at(self.now())
    }

    /// What the player should be told, since the last call.
    pub fn news(&self) -> Vec<Phrase> {
        mem::take(&mut self.memory().news)
    }

    /// Holds a save until it is asked for, or until the program ends. It replaces the one before.
    pub fn defer(&self, save: impl FnOnce(&Self) + Send + 'static) {
        self.memory().deferred = Some(Box::new(save));
    }

    pub fn save_deferred(&self) {
        let save = self.memory().deferred.take();
        save.into_iter().for_each(|save| save(self));
    }

    fn tell(&self, topic: &str, news: Phrase) {
        let mut memory = self.memory();
        if memory.told.insert(topic.to_owned()) {
            memory.news.push(news);
        }
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
