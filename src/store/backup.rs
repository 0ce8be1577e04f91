//! Everything as one file, and merging such a file into a store.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Collection, DroppedArt, Preferences, Store,
    documents::{Done, description_of},
    positions::Positions,
    results::Kept,
    settings,
};
use crate::{
    codec::{
        DataError,
        format::{self, damage, is_name},
    },
    phrase::{Phrase, phrase},
    round::{Outcome, Standing},
};

pub const LARGEST_MIB: usize = 64;
const FOLDERS: [&str; 10] = [
    "art",
    "bookmarks",
    "collections",
    "days",
    "drafts",
    "places",
    "positions",
    "records",
    "solved",
    "wins",
];

#[derive(Clone, Serialize, Deserialize)]
pub struct Backup {
    /// Each document, by its key.
    backup: BTreeMap<String, Value>,
}

impl Backup {
    pub fn read(bytes: &[u8]) -> Result<Self, DataError> {
        if bytes.len() > LARGEST_MIB << 20 {
            return Err(format::past_mib(LARGEST_MIB));
        }
        format::read(bytes)
    }

    /// `preferences`, with those settings changed that the backup holds.
    pub fn settings_over(&self, preferences: &Preferences) -> Preferences {
        let held = self.backup.get(settings::KEY).and_then(|it| portable_settings(it).ok());
        preferences.with_choices(&held.unwrap_or_default())
    }
}

fn portable_settings(value: &Value) -> Result<Value, DataError> {
    format::interpret::<Preferences>(value.clone())?;
    let mut value = value.clone();
    // These belong to the device.
    for name in ["full_screen", "warned_of_software"] {
        value.as_object_mut().map(|settings| settings.remove(name));
    }
    Ok(value)
}

impl Store {
    /// The text of a backup, and how many saves it has, or else why it does not have them all.
    pub fn back_up(&self) -> (String, Result<usize, Phrase>) {
        self.save_deferred();
        self.memory().documents.read_failure = None;
        let keys = FOLDERS.iter().flat_map(|folder| self.keys(folder));
        let keys = keys.chain([settings::KEY.into()]);
        let documents = keys.filter_map(|key| self.read_any(&key).map(|value| (key, value)));
        let mut all = Backup { backup: documents.collect() };
        let failure = self.memory().documents.read_failure.take();
        let mut fault = failure.map(|cause| phrase!("backup-unreadable", cause = cause));
        loop {
            let text = format::write(&all);
            // A backup that is too large could not be imported. Level files can be opened again.
            let size = |key: &&String| all.backup[*key]["packed"].as_str().map(str::len);
            let largest = all.backup.keys().max_by_key(size).cloned();
            let Some(largest) = largest.filter(|_| text.len() > LARGEST_MIB << 20) else {
                return (text, fault.map_or(Ok(all.backup.len()), Err));
            };
            all.backup.remove(&largest);
            fault = Some(phrase!("backup-too-large", limit = LARGEST_MIB));
        }
    }

    /// Merges `backup` in, and says how that went. The error is for one that is not all saved.
    pub fn import(&self, backup: &Backup) -> Result<Phrase, Phrase> {
        self.save_deferred();
        let all = phrase!("count-saves", count = backup.backup.len());
        let merge = |(key, value): (&String, &Value)| {
            let cause = self.merge(key, value.clone()).err()?;
            Some(Phrase::from(&cause).about(description_of(key)))
        };
        // Backwards, so that positions are there when the places that lead to them are compared.
        let faults = Vec::from_iter(backup.backup.iter().rev().filter_map(merge));
        match faults.last() {
            _ if !backup.backup.keys().all(|key| self.is_saved(key)) => {
                Err(phrase!("import-unsaved"))
            }
            None => Ok(phrase!("import-done", saves = all)),
            Some(fault) => {
                let sound = backup.backup.len() - faults.len();
                Err(phrase!("import-partial", count = sound, saves = all, fault = fault.clone()))
            }
        }
    }

    /// A tab may save over a document before it has heard of another tab's change to that. The page
    /// then keeps the other version as a backup, under `displaced/`, to be merged here.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn merge_displaced(&self) {
        for key in self.keys("displaced") {
            let Some(Backup { backup }) = self.read(&key) else { continue };
            if backup
                .into_iter()
                .all(|(key, value)| self.merge(&key, value).is_ok() && self.is_saved(&key))
            {
                self.remove::<Done>(&key);
            }
        }
    }

    fn merge(&self, key: &str, value: Value) -> Result<(), DataError> {
        use format::interpret;
        match key.split_once('/').unwrap_or((key, "")) {
            (settings::KEY, "") => self.apply_choices(&Value::Null, &portable_settings(&value)?),
            ("records", _) => self.merge_result(interpret(value)?)?,
            (_, name) if !is_name(name) => return Err(damage("damage-name")),
            ("solved", _) => self.merge_solved(key, interpret(value)?)?,
            ("days" | "wins", _) => self.merge_in::<Done>(key, interpret(value)?),
            ("places", _) => self.merge_place(key, interpret(value)?),
            ("positions", _) => self.merge_in(key, interpret::<Positions>(value)?.checked(key)?),
            ("collections", _) => self.merge_in::<Collection>(key, interpret(value)?),
            ("bookmarks", _) => self.merge_bookmark(interpret(value)?)?,
            ("drafts", _) => self.merge_own_level(interpret(value)?),
            ("art", _) => {
                let art: DroppedArt = interpret(value)?;
                self.merge_in(&art.key(), art);
            }
            _ => return Err(DataError::Newer),
        }
        Ok(())
    }

    fn merge_result(&self, Kept { recording, listing }: Kept) -> Result<(), DataError> {
        let round = recording.run()?;
        let is_unfinished = round.outcome() == Outcome::Unfinished;
        if is_unfinished && recording.start.is_turn_based() {
            return Err(damage("damage-no-result"));
        }
        self.keep_solution(&recording);
        let standing = round.resource::<Standing>().clone();
        self.keep_result(recording, standing, round.outcome(), listing.saved);
        Ok(())
    }
}
