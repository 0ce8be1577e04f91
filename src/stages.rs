//! A numbered list of stages: the built-in campaign, or the levels of a file.

use std::{io, path::Path, sync::Arc};

use thiserror::Error;

use crate::{
    games::sokoban,
    puzzle::formats::{self, BoardError, Entry, FileError},
    round::{Board, Stage},
    text::{excerpt, printable},
};

#[derive(Clone)]
pub struct Stages {
    /// What to call the list in a message.
    source: String,
    entries: Arc<[Entry]>,
    /// The file that they were read from. The campaign has none.
    bytes: Option<Arc<[u8]>>,
}

/// What a list shows of a stage.
pub struct Summary {
    pub title: Option<String>,
    /// Its author, or else its chapter.
    pub credit: Option<String>,
    /// Its board, or what is wrong with that.
    pub board: Result<Board, String>,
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
        Self::read(&path.to_string_lossy(), &Self::load(path, formats::LARGEST_FILE_MIB)?)
    }

    pub fn load(path: &Path, most_mib: usize) -> Result<Vec<u8>, StageError> {
        formats::load(path, most_mib)
            .map_err(|it| StageError::File(printable(&path.to_string_lossy()), it))
    }

    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, StageError> {
        let source = printable(name);
        match formats::read(bytes) {
            Ok(entries) => Ok(Self { source, entries: entries.into(), bytes: Some(bytes.into()) }),
            Err(error) => Err(StageError::File(source, error)),
        }
    }

    /// A file of one level, from the tidy text of its board.
    pub fn single(title: &str, board: &str) -> Self {
        let level = sokoban::level_of(board);
        let text = formats::write(&level, Some(title), None);
        let entry = Entry::new(Some(title.to_owned()), None, Ok(level));
        Self {
            source: printable(title),
            entries: [entry].into(),
            bytes: Some(text.as_bytes().into()),
        }
    }

    /// The name, without its folders, and the bytes of the file that they were read from.
    pub fn file(&self) -> Option<(&str, &[u8])> {
        Some((self.source.rsplit(['/', '\\']).next()?, self.bytes.as_ref()?))
    }

    /// Text that came without a name is called after its first title.
    pub fn pasted(self) -> Self {
        let title = self.entries.iter().find_map(|entry| entry.title.as_ref());
        // A name has no folders.
        let title = title.map(|title| excerpt(title, 60).replace(['/', '\\'], "-"));
        Self { source: title.map_or("Pasted".to_owned(), |it| format!("Pasted: {it}")), ..self }
    }

    /// What to tell somebody whose file was saved in an old encoding.
    pub fn encoding_advice(&self) -> Option<String> {
        let advice =
            "shows \u{fffd} in a name, because it is not UTF-8. Save it as UTF-8 in a text editor";
        self.entries.iter().any(Entry::is_garbled).then(|| format!("{} {advice}.", self.source))
    }

    pub fn campaign(entries: Vec<Entry>) -> Self {
        Self { source: "the game".to_owned(), entries: entries.into(), bytes: None }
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

    pub fn get(&self, number: usize) -> Result<(Stage, Board), StageError> {
        let (entry, count) = (self.entry(number)?, self.entries.len());
        match board_of(entry) {
            Ok(board) => {
                let [title, chapter, advice] =
                    [&entry.title, &entry.chapter, &entry.advice].map(Clone::clone);
                let author = entry.author.clone();
                Ok((Stage { number, count, title, author, chapter, advice }, board))
            }
            Err(error) => Err(StageError::Board(self.source.clone(), error.clone())),
        }
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// The number and the text of each board that can be played.
    pub fn boards(&self) -> impl Iterator<Item = (usize, String)> {
        let numbered = (1..).zip(self.entries.iter());
        numbered.filter_map(|(number, entry)| Some((number, entry.level.as_ref().ok()?.text())))
    }

    pub fn number_of(&self, board: &str) -> Option<usize> {
        self.boards().find(|(_, text)| text == board).map(|(number, _)| number)
    }

    /// Unlike `get`, it describes a broken stage too.
    pub fn summary(&self, number: usize) -> Option<Summary> {
        let entry = self.entry(number).ok()?;
        Some(Summary {
            title: entry.title.clone(),
            credit: entry.author.as_deref().or(entry.chapter.as_deref()).map(str::to_owned),
            board: board_of(entry).map_err(ToString::to_string),
        })
    }

    /// The first stage after `number` that can be played.
    pub fn after(&self, number: usize) -> Option<(Stage, Board)> {
        (number + 1..=self.entries.len()).find_map(|next| self.get(next).ok())
    }
}

fn board_of(entry: &Entry) -> Result<Board, &BoardError> {
    Ok(Board { text: entry.level.as_ref()?.text().into(), par: entry.par() })
}
