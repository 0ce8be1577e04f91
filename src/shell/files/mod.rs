//! The asset files: a built-in copy, and the player's own files laid over it.
//!
//! They are kept as bytes, and not loaded by Bevy's asset server, so that a broken file can fall
//! back to the built-in one in the same frame, and so that letter case never matters.

mod audit;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod languages;
mod sprite_names;
mod themes;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use bevy::prelude::*;

pub use audit::EFFECTS;
pub use languages::{CurrentLanguage, Languages, SystemLanguages, Undrawable};
pub use sprite_names::{MOST_FRAMES, SKINS, sprite_of};
pub use themes::Dropped;

use super::state::Notices;
use crate::{
    built_in::BUILT_IN,
    codec::format::fingerprint,
    phrase::{Phrase, phrase},
    round::{Data, Journey, Mode},
    stages::Stages,
};

#[derive(Resource, Default)]
pub struct AssetFiles {
    /// Where the player's files are, on the desktop.
    pub folder: Option<PathBuf>,
    /// By path in lower case.
    own: BTreeMap<String, OwnFile>,
    /// The paths of files that a page has yet to download.
    awaited: BTreeSet<String>,
    stages: OnceLock<(Stages, Vec<Phrase>)>,
    /// Those that have been read, by their folders.
    journeys: Mutex<BTreeMap<&'static str, Stages>>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((audit::plugin, languages::plugin, themes::plugin));
}

impl PartialEq for AssetFiles {
    fn eq(&self, other: &Self) -> bool {
        self.own == other.own
    }
}

#[derive(Clone, PartialEq)]
struct OwnFile {
    /// The path as its owner spelt it.
    name: String,
    /// Its bytes, or why they could not be had.
    content: Result<Arc<[u8]>, Phrase>,
}

impl OwnFile {
    fn left_out(&self, cause: Phrase) -> Phrase {
        phrase!("asset-left-out", name = self.name.clone(), cause = cause)
    }
}

/// Whether an earlier release exported this very file. It is not the player's work, and must not
/// hide its successor. The list has the fingerprint of each one's path and bytes together.
fn is_outdated(path: &str, bytes: &[u8]) -> bool {
    include_str!("outdated.txt").contains(&fingerprint(&[path.as_bytes(), bytes].concat()))
}

impl AssetFiles {
    pub fn add(&mut self, name: String, content: Result<Arc<[u8]>, Phrase>) {
        let path = name.to_lowercase();
        self.awaited.remove(&path);
        let journeys = self.journeys.get_mut().unwrap_or_else(PoisonError::into_inner);
        journeys.retain(|folder, _| !path.starts_with(folder));
        match content.as_ref().is_ok_and(|bytes| is_outdated(&path, bytes)) {
            true => self.own.remove(&path),
            false => self.own.insert(path, OwnFile { name, content }),
        };
        self.stages.take();
    }

    /// Notes that there is such a file, which can be had by asking the page.
    #[cfg(target_arch = "wasm32")]
    pub fn promise(&mut self, name: &str) {
        self.awaited.insert(name.to_lowercase());
    }

    /// Whether a page has yet to download it.
    #[cfg(target_arch = "wasm32")]
    pub fn awaits(&self, path: &str) -> bool {
        self.awaited.contains(path)
    }

    /// Every path that starts with `prefix`, in lower case and in order.
    pub fn paths_under(&self, prefix: &str) -> BTreeSet<&str> {
        let paths = BUILT_IN.keys().chain(self.own.keys()).chain(&self.awaited).map(String::as_str);
        paths.filter(|path| path.starts_with(prefix)).collect()
    }

    pub fn is_replaced(&self, path: &str) -> bool {
        let built_in = BUILT_IN.get(path).copied();
        self.own.get(path).is_some_and(|file| file.content.as_deref().ok() != built_in)
    }

    /// Decodes the player's file. If that fails it says why, and decodes the built-in one.
    pub fn load<T>(
        &self,
        path: &str,
        notices: &mut Notices,
        decode: impl Fn(&[u8]) -> Result<T, Phrase>,
    ) -> Option<T> {
        self.load_own(path, notices, &decode).or_else(|| decode(BUILT_IN.get(path)?).ok())
    }

    /// Decodes the player's file, or says why it cannot.
    pub fn load_own<T>(
        &self,
        path: &str,
        notices: &mut Notices,
        decode: impl Fn(&[u8]) -> Result<T, Phrase>,
    ) -> Option<T> {
        let file = self.own.get(path)?;
        let asset = file.content.clone().and_then(|bytes| decode(&bytes));
        asset.map_err(|cause| notices.post(file.left_out(cause))).ok()
    }

    /// `path` as its owner spelt it.
    pub fn name_of<'a>(&'a self, path: &'a str) -> &'a str {
        self.own.get(path).map_or(path, |file| &file.name)
    }

    /// The campaign, and any broken files.
    pub fn stages(&self) -> &(Stages, Vec<Phrase>) {
        self.stages.get_or_init(|| self.read_stages())
    }

    pub fn campaign(&self) -> &Stages {
        &self.stages().0
    }

    /// Its journey, or else the campaign.
    pub fn stages_of(&self, mode: &Mode) -> Stages {
        let Some(journey) = mode.journey else { return self.campaign().clone() };
        let mut journeys = self.journeys.lock().unwrap_or_else(PoisonError::into_inner);
        let read = || self.read_journey(journey);
        journeys.entry(journey.folder).or_insert_with(read).clone()
    }

    fn read_journey(&self, journey: &'static Journey) -> Stages {
        let read =
            |path: &str| self.load(path, &mut Notices::default(), |bytes| journey.read(bytes));
        Stages::of_journey(journey, self.stage_files(journey).filter_map(read).collect())
    }

    /// Why some of the player's stages are left out.
    pub fn faults_in_journey(&self, mode: &Mode) -> Vec<Phrase> {
        let Some(journey) = mode.journey else { return Vec::new() };
        let fault = |path: &str| {
            let file = self.own.get(path).filter(|_| self.is_replaced(path))?;
            Some(file.left_out(file.content.clone().and_then(|bytes| journey.read(&bytes)).err()?))
        };
        self.stage_files(journey).filter_map(fault).collect()
    }

    fn stage_files(&self, journey: &Journey) -> impl Iterator<Item = &str> {
        self.numbered(journey.folder).into_iter().filter(|path| !audit::is_note(path))
    }

    /// The paths in `folder`, ordered by the numbers that their names start with.
    fn numbered(&self, folder: &str) -> Vec<&str> {
        let mut paths = Vec::from_iter(self.paths_under(&format!("{folder}/")));
        paths.sort_by_key(|path| {
            let digits = path[folder.len() + 1..].split(|mark: char| !mark.is_ascii_digit()).next();
            digits.and_then(|digits| digits.parse().ok()).unwrap_or(u64::MAX)
        });
        paths
    }

    fn read_stages(&self) -> (Stages, Vec<Phrase>) {
        let (mut entries, mut errors) = (Vec::new(), Vec::new());
        for path in self.numbered("stages").into_iter().filter(|path| path.ends_with(".sok")) {
            let own = self.own.get(path).and_then(|file| {
                let bytes = file.content.as_deref();
                Stages::read_part(&file.name, bytes).map_err(|error| errors.push(error)).ok()
            });
            let built_in = || Stages::read_part(path, Ok(BUILT_IN.get(path)?)).ok();
            entries.extend(own.or_else(built_in).unwrap_or_default());
        }
        (Stages::campaign(entries), errors)
    }

    /// The mode's data files that can be used, and that a recording has room for.
    pub fn data(&self, mode: &Mode, notices: &mut Notices) -> Arc<[String]> {
        let Some(data) = mode.data else { return Arc::default() };
        let paths = self.paths_under(data.folder).into_iter().filter(|path| !audit::is_note(path));
        let (mut files, mut bytes_used) = (Vec::new(), 0);
        for path in paths {
            let file = self.load(path, notices, |bytes| {
                let text = match BUILT_IN.get(path) == Some(&bytes) {
                    // The tests have checked the built-in ones.
                    true => String::from_utf8_lossy(bytes).into_owned(),
                    false => (data.tidy)(bytes)?,
                };
                let refusal = || phrase!("asset-too-much-data", limit = Data::MOST_BYTES >> 10);
                (bytes_used + text.len() < Data::MOST_BYTES).then_some(text).ok_or_else(refusal)
            });
            bytes_used += file.as_ref().map_or(0, |file| file.len() + 1);
            files.extend(file);
        }
        files.into()
    }
}
