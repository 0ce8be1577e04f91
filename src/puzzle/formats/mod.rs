//! Reads level files.

mod board;
mod collection;
#[cfg(test)]
mod tests;

use std::{fs::File, io::Read, path::Path};

use thiserror::Error;

pub use board::BoardError;

use super::Level;

const LARGEST_FILE_MIB: usize = 16;

/// One level of a file. A broken one keeps its place, so that the others keep their numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub title: Option<String>,
    pub level: Result<Level, BoardError>,
}

#[derive(Debug, Error)]
pub enum FileError {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] std::io::Error),
    #[error("it is larger than {LARGEST_FILE_MIB} MiB")]
    TooLarge,
    #[error("it holds no Sokoban level. A board is rows like `#@ $ .#` between walls of `#`")]
    NoLevel,
}

pub fn open(path: &Path) -> Result<Vec<Entry>, FileError> {
    let mut bytes = Vec::new();
    let one_too_many = (LARGEST_FILE_MIB << 20) as u64 + 1;
    File::open(path)?.take(one_too_many).read_to_end(&mut bytes)?;
    read(&bytes)
}

pub fn read(bytes: &[u8]) -> Result<Vec<Entry>, FileError> {
    if bytes.len() > LARGEST_FILE_MIB << 20 {
        return Err(FileError::TooLarge);
    }
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let entries = collection::read(&text);
    if entries.is_empty() {
        return Err(FileError::NoLevel);
    }
    Ok(entries)
}

/// A level for a test, with `|` between its rows.
#[cfg(test)]
pub fn level(rows: &str) -> Level {
    board::read(1, &rows.split('|').collect::<Vec<_>>()).unwrap()
}
