//! Tells what a file or a pasted text is, so that one way of opening serves for all.

use std::path::Path;

use super::{Backup, DataError, Recording, backup};
use crate::{games::Stages, text::printable};

#[derive(Clone)]
pub enum Incoming {
    Levels(Stages),
    Replay(Box<Recording>),
    Backup(Backup),
}

impl Incoming {
    pub fn open(path: &Path) -> Result<Self, String> {
        let bytes = Stages::load(path, backup::LARGEST_MIB).map_err(|error| error.to_string())?;
        Self::read(&path.to_string_lossy(), &bytes)
    }

    /// `name` is what an error calls it.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let inside = text.trim_start().strip_prefix('{').map(str::trim_start);
        let replay = |recording: Result<_, DataError>| recording.map(Box::new).map(Self::Replay);
        let refusal = |cause| format!("{}: {cause}", printable(name));
        if inside.is_some_and(|it| it.is_empty() || it.starts_with('"')) {
            return match text.contains("\"backup\":") {
                true => Backup::read(bytes).map(Self::Backup).map_err(refusal),
                false => replay(Recording::read(bytes)).map_err(refusal),
            };
        }
        match Recording::from_link(&text).map(replay) {
            Some(Ok(replay)) => Ok(replay),
            // What looked like a faulty code may be a word among levels.
            link => Stages::read(name, bytes).map(Self::Levels).map_err(|error| {
                link.and_then(Result::err).map_or_else(|| error.to_string(), refusal)
            }),
        }
    }
}
