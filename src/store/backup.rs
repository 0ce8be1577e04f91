//! Everything as one file, and merging such a file into a store.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    Collection, Place, Preferences, Store, days::Done, places::SavedPosition, results::Kept,
    settings,
};
use crate::{
    codec::{
        DataError,
        format::{self, damage, is_name},
    },
    round::{Outcome, Standing},
    text::excerpt,
};

pub const LARGEST_MIB: usize = 64;
const FOLDERS: [&str; 6] = ["collections", "days", "places", "positions", "records", "solved"];

#[derive(Clone, Serialize, Deserialize)]
pub struct Backup {
    /// Each document, by its key.
    backup: BTreeMap<String, Value>,
}

impl Backup {
    pub fn read(bytes: &[u8]) -> Result<Self, DataError> {
        if bytes.len() > LARGEST_MIB << 20 {
            return Err(DataError::TooLarge(format!("{LARGEST_MIB} MiB")));
        }
        format::read(bytes)
    }
}

impl Store {
    pub fn export(&self) -> String {
        let keys =
            FOLDERS.iter().flat_map(|folder| self.keys(folder)).chain([settings::KEY.into()]);
        let documents = keys.filter_map(|key| self.document(&key).map(|value| (key, value)));
        format::write(&Backup { backup: documents.collect() })
    }

    /// Unlike `read`, it gives what a newer version has saved, and not this run's stand-in for that.
    fn document(&self, key: &str) -> Option<Value> {
        let storage = self.storage.as_ref().filter(|_| self.memory().untouchable.contains(key));
        let bytes =
            storage.and_then(|storage| storage.read(key).ok()?).or_else(|| self.bytes(key))?;
        format::parse(&bytes).map_err(|cause| self.protect(key, &cause)).ok()
    }

    /// Merges `backup` in, and says how that went. The error is for a backup with unusable parts.
    pub fn import(&self, backup: Backup) -> Result<String, String> {
        let count = backup.backup.len();
        let merge = |(key, value): (String, Value)| Some((self.merge(&key, value).err()?, key));
        // Backwards, so that positions are there when the places that lead to them are compared.
        let faults = Vec::from_iter(backup.backup.into_iter().rev().filter_map(merge));
        match faults.last() {
            None => Ok(format!("Imported {count} saves. Your better results are kept")),
            Some((cause, key)) => Err(format!(
                "Imported {} of {count} saves. The first that is left out is {}: {cause}",
                count - faults.len(),
                excerpt(key, 60),
            )),
        }
    }

    fn merge(&self, key: &str, value: Value) -> Result<(), DataError> {
        match key.split_once('/').unwrap_or((key, "")) {
            (settings::KEY, "") => self.merge_settings(value),
            ("records", _) => self.merge_result(format::interpret(value)?),
            (_, name) if !is_name(name) => Err(damage("that is not the name of a save")),
            ("solved", _) => format::interpret(value).map(|solved| self.merge_solved(key, solved)),
            ("days", _) => self.keep_later(key, value, |_: &Done| 0),
            ("places", _) => self.keep_later(key, value, |it: &Place| self.last_progress(it)),
            ("positions", _) => self.keep_later(key, value, SavedPosition::last_progress),
            ("collections", _) => self.keep_later(key, value, |it: &Collection| it.saved),
            _ => Err(DataError::Newer),
        }
    }

    fn merge_settings(&self, mut value: Value) -> Result<(), DataError> {
        format::interpret::<Preferences>(value.clone())?;
        // It belongs to the device.
        value.as_object_mut().map(|settings| settings.remove("full_screen"));
        self.apply_choices(&Value::Null, &value);
        Ok(())
    }

    fn merge_result(&self, Kept { recording, listing }: Kept) -> Result<(), DataError> {
        let round = recording.run()?;
        if round.outcome() == Outcome::Unfinished {
            return Err(damage("its round has no result"));
        }
        self.keep_result(recording, round.resource::<Standing>().clone(), listing.saved);
        Ok(())
    }

    fn keep_later<T: Serialize + DeserializeOwned>(
        &self,
        key: &str,
        value: Value,
        saved: impl Fn(&T) -> u64,
    ) -> Result<(), DataError> {
        let new: T = format::interpret(value)?;
        self.update(key, |old| old.is_none_or(|old| saved(&old) < saved(&new)).then_some(new));
        Ok(())
    }
}
