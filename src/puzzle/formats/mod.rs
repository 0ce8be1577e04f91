//! Reads level files, and writes levels.

mod board;
mod collection;
mod drawing;
mod lines;
mod notes;
mod preface;
mod rows;
mod slc;
#[cfg(test)]
mod tests;

mod writing;

use std::{fs::File, io::Read, path::Path, sync::Arc};

pub use board::{BoardError, LONGEST_SIDE};
pub use lines::Lines;
pub use preface::Preface;
pub use rows::read_rows;
pub use writing::{write, write_in_collection};

use super::{Level, moves, push::Step};
use crate::{
    phrase::{Phrase, phrase},
    text::{decode, decode_as, is_direction_mark},
};

pub const LARGEST_FILE_MIB: usize = 16;
/// Run-length coding and ragged rows let a small file describe enormous boards.
const MOST_MILLION_CELLS: usize = 20;

/// One level of a file. A broken one keeps its place, so that the others keep their numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub title: Option<String>,
    pub author: Option<Arc<str>>,
    pub level: Result<Level, BoardError>,
    pub chapter: Option<String>,
    /// A line to show while it is played.
    pub advice: Option<String>,
    /// As the file has them, and so not yet known to be right, or finished.
    solutions: Vec<String>,
}

impl Entry {
    pub fn new(
        title: Option<String>,
        author: Option<Arc<str>>,
        level: Result<Level, BoardError>,
    ) -> Self {
        Self { title, author, level, chapter: None, advice: None, solutions: Vec::new() }
    }

    /// Of the file's solutions that do solve it, the one with the fewest pushes, and those.
    pub fn best_solution(&self) -> Option<(&str, u32)> {
        let level = self.level.as_ref().ok()?;
        let pushes = |text: &str| level.pushes_to_win(&moves::read(text).ok()?);
        self.solutions.iter().filter_map(|it| Some((&**it, pushes(it)?))).min_by_key(|it| it.1)
    }

    /// The file's solutions that do solve it.
    pub fn solutions(&self) -> impl Iterator<Item = Vec<Step>> {
        let steps =
            |text: &str| self.level.as_ref().ok()?.steps_to_win(&moves::read(text).ok()?).ok();
        self.solutions.iter().filter_map(move |text| steps(text))
    }

    pub fn par(&self) -> Option<u32> {
        Some(self.best_solution()?.1)
    }

    /// Whether a name had bytes that are not of the file's encoding.
    pub fn is_garbled(&self) -> bool {
        let mut names = [self.title.as_deref(), self.author.as_deref()].into_iter().flatten();
        names.any(|name| name.chars().take(200).any(|it| it == char::REPLACEMENT_CHARACTER))
    }
}

#[derive(Debug)]
pub enum FileError {
    Unreadable(Phrase),
    TooLarge,
    NoLevel,
    TooManyCells,
    Xml { line: usize },
}

impl From<&FileError> for Phrase {
    fn from(error: &FileError) -> Self {
        match error {
            FileError::Unreadable(cause) => phrase!("file-unreadable", cause = cause.clone()),
            FileError::TooLarge => {
                phrase!("file-too-large", limit = format!("{LARGEST_FILE_MIB} MiB"))
            }
            FileError::NoLevel => phrase!("file-no-level"),
            FileError::TooManyCells => phrase!("file-too-many-cells", limit = MOST_MILLION_CELLS),
            FileError::Xml { line } => phrase!("file-damaged-xml").on_line(*line),
        }
    }
}

/// Counts the cells of a file, before they are made.
#[derive(Default)]
struct Allowance {
    spent: usize,
}

impl Allowance {
    fn spend(&mut self, cells: usize) -> Result<(), FileError> {
        self.spent += cells;
        (self.spent <= MOST_MILLION_CELLS * 1_000_000).then_some(()).ok_or(FileError::TooManyCells)
    }
}

/// The bytes of a file, up to one more than `most_mib` allow.
pub fn load(path: &Path, most_mib: usize) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    let one_too_many = (most_mib << 20) as u64 + 1;
    let read = File::open(path).and_then(|file| file.take(one_too_many).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| FileError::Unreadable(Phrase::verbatim(error)))
}

pub fn read(bytes: &[u8]) -> Result<Vec<Entry>, FileError> {
    Ok(read_with_preface(bytes)?.0)
}

pub fn read_with_preface(bytes: &[u8]) -> Result<(Vec<Entry>, Preface), FileError> {
    if bytes.len() > LARGEST_FILE_MIB << 20 {
        return Err(FileError::TooLarge);
    }
    let text = decode(bytes);
    let (entries, preface) = match slc::is_slc(&text) {
        true => slc::read(&decode_as(slc::declared_encoding(&text), bytes))?,
        false => {
            let entries = collection::read(&text)?;
            let preface =
                entries.first().map(|first| Preface::of_text(&text, first.title.as_deref()));
            (entries, preface.unwrap_or_default())
        }
    };
    if entries.is_empty() {
        return Err(FileError::NoLevel);
    }
    Ok((entries, preface))
}

/// A name or a note as it is kept. The marks that are dropped would make it read as something
/// else, or end it early in another program.
fn wording(text: &str) -> String {
    text.replace(|mark| mark == '\0' || is_direction_mark(mark), "")
}

/// A level for a test, with `|` between its rows.
#[cfg(test)]
pub fn level(rows: &str) -> Level {
    read_rows(rows.split('|')).unwrap()
}
