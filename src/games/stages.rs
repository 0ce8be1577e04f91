//! A numbered list of stages: the built-in campaign, or the levels of a file.

use std::{io, path::Path};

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
    entries: Vec<Entry>,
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
        let source = printable(&path.to_string_lossy());
        match formats::open(path) {
            Ok(entries) => Ok(Self { source, entries }),
            Err(error) => Err(StageError::File(source, error)),
        }
    }

    /// Joins named stage files in the order given. A broken file is left out and reported.
    pub fn join<'a>(
        files: impl Iterator<Item = (&'a str, Result<&'a [u8], &'a str>)>,
    ) -> (Self, Vec<StageError>) {
        let (mut entries, mut errors) = (Vec::new(), Vec::new());
        for (name, bytes) in files {
            let name = printable(name);
            let bytes = bytes.map_err(|cause| FileError::Unreadable(io::Error::other(cause)));
            match bytes.and_then(formats::read) {
                Ok(found) => match found.iter().find_map(|entry| entry.level.as_ref().err()) {
                    Some(error) => errors.push(StageError::Board(name, error.clone())),
                    None => entries.extend(found),
                },
                Err(error) => errors.push(StageError::File(name, error)),
            }
        }
        (Self { source: "the game".to_owned(), entries }, errors)
    }

    pub fn get(&self, number: usize) -> Result<Stage, StageError> {
        let count = self.entries.len();
        let Some(entry) = number.checked_sub(1).and_then(|index| self.entries.get(index)) else {
            return Err(StageError::OutOfRange { source_name: self.source.clone(), number, count });
        };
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
