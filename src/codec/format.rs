//! What every document shares: JSON, with the version of its format.

use std::hash::Hasher;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use thiserror::Error;

use crate::{
    games::find_game,
    phrase::{Phrase, phrase},
    text::{decode, excerpt},
};

const FORMAT: u64 = 1;

#[derive(Debug, Error)]
#[error("{}", Phrase::from(self))]
pub enum DataError {
    Cut,
    Altered,
    Damaged(Phrase),
    Newer,
    /// With the limit.
    TooLarge(Phrase),
}

impl From<&DataError> for Phrase {
    fn from(error: &DataError) -> Self {
        match error {
            DataError::Cut => phrase!("data-cut"),
            DataError::Altered => phrase!("data-altered"),
            DataError::Damaged(cause) => phrase!("data-damaged", cause = cause.clone()),
            DataError::Newer => phrase!("data-newer"),
            DataError::TooLarge(limit) => phrase!("data-too-large", limit = limit.clone()),
        }
    }
}

pub fn write(document: &impl Serialize) -> String {
    let mut value = serde_json::json!(document);
    value["format"] = FORMAT.into();
    value.to_string()
}

pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, DataError> {
    interpret(parse(bytes)?)
}

pub fn parse(bytes: &[u8]) -> Result<Value, DataError> {
    let parsed = serde_json::from_str(&decode(bytes));
    parsed.map_err(|it| if it.is_eof() { DataError::Cut } else { bad_json(it) })
}

pub fn interpret<T: DeserializeOwned>(value: Value) -> Result<T, DataError> {
    let format = value["format"].as_u64();
    // A round names its game, and the version of that game's rules. Some documents list several.
    let is_newer = |round: &Value| {
        let game = round["game"].as_str().and_then(|name| find_game(name).ok());
        round["rules"].as_u64() > Some(game.map_or(1, |game| game.rules.into()))
    };
    let lists =
        value.as_object().into_iter().flat_map(|it| it.values()).filter_map(Value::as_array);
    if format > Some(FORMAT) || lists.flatten().chain([&value]).any(is_newer) {
        return Err(DataError::Newer);
    }
    format.filter(|&it| it == FORMAT).ok_or_else(|| damage("damage-no-format"))?;
    serde_json::from_value(value).map_err(bad_json)
}

pub fn damage(cause: impl Into<Phrase>) -> DataError {
    DataError::Damaged(cause.into())
}

fn bad_json(error: serde_json::Error) -> DataError {
    damage(excerpt(&error.to_string(), 160))
}

pub fn past_mib(limit: usize) -> DataError {
    DataError::TooLarge(format!("{limit} MiB").into())
}

/// A name that depends on the bytes alone. Saved keys hold such names, so it can never change.
pub fn fingerprint(bytes: &[u8]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}

/// Names a board by its tidy text.
pub fn board_id(text: &str) -> String {
    fingerprint(text.as_bytes())
}

/// Whether `name` is safe as the last part of a key, which becomes a file's name.
pub fn is_name(name: &str) -> bool {
    let is_plain = |mark: char| mark.is_ascii_lowercase() || mark.is_ascii_digit() || mark == '-';
    (1..80).contains(&name.len()) && name.chars().all(is_plain)
}
