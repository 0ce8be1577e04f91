//! Reads the player's asset folder.

use std::{
    env, fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::AssetFiles;
use crate::{
    games::GAMES,
    phrase::{Phrase, phrase},
    text::printable,
};

/// The folders that hold assets, and how deep their files lie.
const FOLDERS: [(&str, u32); 5] =
    [("themes", 4), ("languages", 1), ("sounds", 1), ("music", 2), ("stages", 1)];
const LARGEST_FILE_MIB: u64 = 64;

impl AssetFiles {
    /// The files of `chosen`, or else of `assets/` beside the program or in the current folder.
    pub fn on_disk(chosen: Option<PathBuf>) -> Result<Self, String> {
        if let Some(folder) = chosen.as_ref().filter(|folder| !folder.is_dir()) {
            return Err(format!(
                "--assets: {} is not a folder",
                printable(&folder.to_string_lossy())
            ));
        }
        let beside_program =
            env::current_exe().ok().map(|program| program.with_file_name("assets"));
        let mut places = [chosen, beside_program, Some("assets".into())].into_iter().flatten();
        Ok(places.find(|folder| folder.is_dir()).map_or_else(Self::default, |it| Self::read(&it)))
    }

    pub fn read(folder: &Path) -> Self {
        let mut files = Self { folder: Some(folder.to_owned()), ..Self::default() };
        for (name, path) in entries(folder) {
            let data = GAMES
                .iter()
                .flat_map(|game| game.modes)
                .filter_map(|mode| {
                    mode.data.map(|it| it.folder).or(mode.journey.map(|it| it.folder))
                })
                .map(|folder| (folder, 1));
            let mut folders = FOLDERS.into_iter().chain(data);
            if let Some((_, depth)) = folders.find(|it| it.0.eq_ignore_ascii_case(&name)) {
                files.read_tree(&path, name, depth);
            }
        }
        files
    }

    fn read_tree(&mut self, path: &Path, name: String, depth: u32) {
        if path.is_file() {
            self.add(name, read_file(path));
        } else if depth > 0 {
            for (inner, path) in entries(path) {
                self.read_tree(&path, format!("{name}/{inner}"), depth - 1);
            }
        }
    }
}

/// The entries of a folder by name, without those that file managers and editors leave behind.
fn entries(folder: &Path) -> Vec<(String, PathBuf)> {
    let is_litter = |name: &str| {
        name.starts_with('.') || name.ends_with('~') || ["Thumbs.db", "desktop.ini"].contains(&name)
    };
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = all.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()));
    let mut entries: Vec<_> = named.filter(|(name, _)| !is_litter(name)).collect();
    // Of two names that differ in case, the capitalised one is read last and wins: ours have none.
    entries.sort_by(|a, b| b.cmp(a));
    entries
}

fn read_file(path: &Path) -> Result<Arc<[u8]>, Phrase> {
    if path.metadata().is_ok_and(|file| file.len() > LARGEST_FILE_MIB << 20) {
        return Err(phrase!("file-too-large", limit = format!("{LARGEST_FILE_MIB} MiB")));
    }
    fs::read(path).map(Arc::from).map_err(Phrase::verbatim)
}
