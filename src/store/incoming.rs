//! Tells what a file or a pasted text is, so that one way of opening serves for all.

use std::{path::Path, sync::Arc};

use super::{Backup, backup};
use crate::{
    codec::{DataError, Recording},
    grid::Direction,
    language::Language,
    phrase::Phrase,
    puzzle::{draft::Draft, moves},
    stages::Stages,
    text::decode,
};

/// Not all of these can be worn, but none should be refused as a faulty level file.
const PICTURES: [&str; 7] = ["png", "bmp", "jpg", "jpeg", "gif", "webp", "svg"];

#[derive(Clone)]
pub enum Incoming {
    Levels(Stages),
    Replay(Box<Recording>),
    Backup(Backup),
    /// A board that is no level, for the editor, and why nothing else can use it.
    Unfinished(Draft, Phrase),
    /// For the level that is open.
    Moves(Arc<[Direction]>),
    /// The name of its file, without folders, and its bytes.
    Picture(String, Arc<[u8]>),
}

impl Incoming {
    pub fn open(path: &Path) -> Result<Self, Phrase> {
        Ok(match Self::read(&path.to_string_lossy(), &load(path)?)? {
            Self::Levels(stages) => Self::Levels(stages.at(path)),
            other => other,
        })
    }

    /// For those who want a replay or a backup. `None` if the file is neither.
    pub fn open_saved(path: &Path) -> Result<Option<Self>, Phrase> {
        let bytes = load(path)?;
        let text = decode(&bytes);
        let saved = Self::from_json(&text).or_else(|| Self::from_link(&text));
        saved.transpose().map_err(|cause| refusal(&path.to_string_lossy(), cause))
    }

    /// `name` is what an error calls it.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Phrase> {
        let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let extension = file.rsplit_once('.').map(|it| it.1.to_lowercase());
        if extension.is_some_and(|it| PICTURES.contains(&&*it)) {
            return Ok(Self::Picture(file.to_owned(), bytes.into()));
        }
        let text = decode(bytes);
        if let Some(saved) = Self::from_json(&text) {
            return saved.map_err(|cause| refusal(name, cause));
        }
        match Self::from_link(&text) {
            Some(Ok(replay)) => Ok(replay),
            // What looked like a faulty code may be a word among levels.
            link => Stages::read(name, bytes)
                .map(Self::Levels)
                .or_else(|error| {
                    moves::read_pasted(&text).map(|it| Self::Moves(it.into())).ok_or(error)
                })
                .map_err(|error| link.and_then(Result::err).map_or(error, |it| refusal(name, it)))
                .or_else(|error| match Draft::read(&text) {
                    Some(draft) => Ok(Self::Unfinished(draft, error)),
                    None => Err(error),
                }),
        }
    }

    /// For text that has no name of its own. It gets one in `language`.
    pub fn pasted(bytes: &[u8], language: &Language) -> Result<Self, Phrase> {
        Self::read(&language.write(&"name-pasted-text".into()), bytes).map(
            |incoming| match incoming {
                Self::Levels(stages) => Self::Levels(stages.pasted(language)),
                other => other,
            },
        )
    }

    fn from_json(text: &str) -> Option<Result<Self, DataError>> {
        let inside = text.trim_start().strip_prefix('{')?.trim_start();
        (inside.is_empty() || inside.starts_with('"')).then(|| match text.contains("\"backup\":") {
            true => Backup::read(text.as_bytes()).map(Self::Backup),
            false => Recording::read(text.as_bytes()).map(Box::new).map(Self::Replay),
        })
    }

    fn from_link(text: &str) -> Option<Result<Self, DataError>> {
        Some(Recording::from_link(text)?.map(Box::new).map(Self::Replay))
    }
}

fn load(path: &Path) -> Result<Vec<u8>, Phrase> {
    Stages::load(path, backup::LARGEST_MIB)
}

fn refusal(name: &str, cause: DataError) -> Phrase {
    Phrase::from(&cause).about(name.to_owned())
}
