//! The asset files: a built-in copy, and the player's own files laid over it.
//!
//! They are kept as bytes, and not loaded by Bevy's asset server, so that a broken file can fall
//! back to the built-in one in the same frame, and so that letter case never matters.

pub mod audit;
#[cfg(not(target_arch = "wasm32"))]
mod disk;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
    sync::Arc,
};

use bevy::prelude::*;

use super::notices::Notices;
use crate::{
    built_in::BUILT_IN,
    games::{StageError, Stages},
    round::Game,
};

#[derive(Resource, Default, PartialEq)]
pub struct AssetFiles {
    /// Where the player's files are, on the desktop.
    pub folder: Option<PathBuf>,
    /// By path in lower case.
    own: BTreeMap<String, OwnFile>,
}

#[derive(Clone, PartialEq)]
struct OwnFile {
    /// The path as its owner spelt it.
    name: String,
    /// Its bytes, or why they could not be had.
    content: Result<Arc<[u8]>, String>,
}

impl AssetFiles {
    pub fn add(&mut self, name: String, content: Result<Arc<[u8]>, String>) {
        self.own.insert(name.to_lowercase(), OwnFile { name, content });
    }

    /// Every path that starts with `prefix`, in lower case and in order.
    pub fn paths_under(&self, prefix: &str) -> BTreeSet<&str> {
        let paths = BUILT_IN.keys().chain(self.own.keys()).map(String::as_str);
        paths.filter(|path| path.starts_with(prefix)).collect()
    }

    /// Decodes the player's file. If that fails it says why, and decodes the built-in one.
    pub fn load<T>(
        &self,
        path: &str,
        notices: &mut Notices,
        decode: impl Fn(&[u8]) -> Result<T, String>,
    ) -> Option<T> {
        if let Some(file) = self.own.get(path) {
            match file.content.clone().and_then(|bytes| decode(&bytes)) {
                Ok(asset) => return Some(asset),
                Err(cause) => notices.post(&format!("{} is left out: {cause}.", file.name)),
            }
        }
        decode(BUILT_IN.get(path)?).ok()
    }

    /// The campaign, ordered by the numbers that its file names start with, and any broken files.
    pub fn stages(&self) -> (Stages, Vec<StageError>) {
        let mut paths = Vec::from_iter(self.paths_under("stages/"));
        paths.retain(|path| path.ends_with(".sok"));
        paths.sort_by_key(|path| {
            let digits = path["stages/".len()..].split(|mark: char| !mark.is_ascii_digit()).next();
            digits.and_then(|digits| digits.parse().ok()).unwrap_or(u64::MAX)
        });
        let (mut entries, mut errors) = (Vec::new(), Vec::new());
        for path in paths {
            let own = self.own.get(path).and_then(|file| {
                let bytes = file.content.as_deref().map_err(String::as_str);
                Stages::read_part(&file.name, bytes).map_err(|error| errors.push(error)).ok()
            });
            let built_in = || Stages::read_part(path, Ok(BUILT_IN.get(path)?)).ok();
            entries.extend(own.or_else(built_in).unwrap_or_default());
        }
        (Stages::campaign(entries), errors)
    }

    /// The game's data files that pass its check.
    pub fn data(&self, game: &Game, notices: &mut Notices) -> Vec<Arc<[u8]>> {
        let Some(data) = &game.data else { return Vec::new() };
        let checked = |bytes: &[u8]| (data.check)(bytes).map(|()| Arc::from(bytes));
        let paths = self.paths_under(data.folder).into_iter().filter(|path| !audit::is_note(path));
        paths.filter_map(|path| self.load(path, notices, checked)).collect()
    }

    pub fn themes(&self) -> BTreeSet<&str> {
        let paths = self.paths_under("themes/").into_iter();
        paths.filter_map(|path| Some(path["themes/".len()..].split_once('/')?.0)).collect()
    }
}
