//! The asset files: a built-in copy, and the player's own files laid over it.
//!
//! They are kept as bytes, and not loaded by Bevy's asset server, so that a broken file can fall
//! back to the built-in one in the same frame, and so that letter case never matters.

#[cfg(not(target_arch = "wasm32"))]
mod disk;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, LazyLock},
};

use bevy::prelude::*;
use include_dir::{Dir, DirEntry, include_dir};

use super::notices::Notices;
use crate::games::{StageError, Stages};

/// By path in lower case, such as `themes/glyph/snake/food.png`.
type Files<T> = BTreeMap<String, T>;

static BUILT_IN: LazyLock<Files<&'static [u8]>> = LazyLock::new(|| {
    static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
    let mut files = Files::new();
    let mut entries: Vec<_> = FOLDER.entries().iter().collect();
    while let Some(entry) = entries.pop() {
        entries.extend(entry.children());
        if let DirEntry::File(file) = entry {
            files.insert(file.path().to_string_lossy().to_lowercase(), file.contents());
        }
    }
    files
});

#[derive(Resource, Default)]
pub struct AssetFiles {
    own: Files<OwnFile>,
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

    fn name<'a>(&'a self, path: &'a str) -> &'a str {
        self.own.get(path).map_or(path, |file| &file.name)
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
        Stages::join(paths.into_iter().map(|path| {
            let bytes = match self.own.get(path) {
                Some(file) => file.content.as_deref().map_err(String::as_str),
                None => Ok(BUILT_IN[path]),
            };
            (self.name(path), bytes)
        }))
    }
}
