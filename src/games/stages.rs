//! A numbered list of stages: the built-in campaign, or the levels of a file.

use std::{io, path::Path, sync::Arc};

use bevy::prelude::*;
use thiserror::Error;

use crate::{
    puzzle::formats::{self, BoardError, Entry, FileError},
    round::Stage,
    text::printable,
};

#[derive(Resource, Clone)]
pub struct Stages {
    /// What to call the list in a message.
    source: String,
    entries: Arc<[Entry]>,
}

#[derive(Debug, Error)]
pub enum StageError {
    #[error("{0}: {1}")]
    File(String, FileError),
    #[error("{0}, {1}")]
    Board(String, BoardError),
    #[error("there is no level {number}: {source_name} has {count}, counted from 1")]
    OutOfRange { source_name: String, number: usize, count: usize },
}

impl Stages {
    pub fn open(path: &Path) -> Result<Self, StageError> {
        Self::named(&path.to_string_lossy(), formats::open(path))
    }

    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, StageError> {
        Self::named(name, formats::read(bytes))
    }

    fn named(name: &str, entries: Result<Vec<Entry>, FileError>) -> Result<Self, StageError> {
        let source = printable(name);
        match entries {
            Ok(entries) => Ok(Self { source, entries: entries.into() }),
            Err(error) => Err(StageError::File(source, error)),
        }
    }

    pub fn campaign(entries: Vec<Entry>) -> Self {
        Self { source: "the game".to_owned(), entries: entries.into() }
    }

    /// Reads one file of the campaign, where every level must be sound.
    pub fn read_part(name: &str, bytes: Result<&[u8], &str>) -> Result<Vec<Entry>, StageError> {
        let bytes = bytes.map_err(|cause| FileError::Unreadable(io::Error::other(cause)));
        let entries = bytes.and_then(formats::read);
        let entries = entries.map_err(|error| StageError::File(printable(name), error))?;
        match entries.iter().find_map(|entry| entry.level.as_ref().err()) {
            Some(error) => Err(StageError::Board(printable(name), error.clone())),
            None => Ok(entries),
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn entry(&self, number: usize) -> Result<&Entry, StageError> {
        let count = self.entries.len();
        let entry = number.checked_sub(1).and_then(|index| self.entries.get(index));
        entry.ok_or_else(|| StageError::OutOfRange {
            source_name: self.source.clone(),
            number,
            count,
        })
    }

    pub fn get(&self, number: usize) -> Result<Stage, StageError> {
        let (entry, count) = (self.entry(number)?, self.entries.len());
        match &entry.level {
            Ok(level) => {
                Ok(Stage { number, count, title: entry.title.clone(), level: level.clone() })
            }
            Err(error) => Err(StageError::Board(self.source.clone(), error.clone())),
        }
    }

    /// The first stage after `number` that can be played.
    pub fn after(&self, number: usize) -> Option<Stage> {
        (number + 1..=self.entries.len()).find_map(|next| self.get(next).ok())
    }
}
