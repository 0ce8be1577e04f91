//! What the player has chosen. Only choices are saved, one by one, so that two windows do not undo
//! each other's, and so that an option given for one run is not among them.

use std::{collections::BTreeMap, ops::RangeInclusive};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Store, documents::Document};
use crate::round::{Game, Skill, Speed};

pub(super) const KEY: &str = "settings";

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub full_screen: bool,
    /// Whether the player has been told that the processor draws the window.
    pub warned_of_software: bool,
    pub muted: bool,
    /// In percent.
    pub music_volume: u8,
    pub effects_volume: u8,
    pub reduced_motion: bool,
    /// Its code. While it is empty, the language is the system's.
    pub language: String,
    /// In percent.
    pub text_size: u8,
    /// For a game that is not in `speeds`.
    pub speed: Speed,
    /// The speed last chosen, by game.
    pub speeds: BTreeMap<String, Speed>,
    /// That of the rivals, as last chosen.
    pub skill: Skill,
    /// The mode last chosen, by game.
    pub modes: BTreeMap<String, String>,
    /// By game. One that is not here wears its first theme.
    pub themes: BTreeMap<String, String>,
    /// By command. One that is not here has its usual key.
    pub keys: BTreeMap<String, Binding>,
    /// The address that the desktop's links lead to.
    pub site: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Binding {
    /// A letter, such as `u`, or a place on the keyboard, such as `KeyW`.
    pub key: String,
    /// What the screen calls it.
    pub label: String,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            full_screen: false,
            warned_of_software: false,
            muted: false,
            music_volume: 100,
            effects_volume: 100,
            reduced_motion: false,
            language: String::new(),
            text_size: 100,
            speed: Speed::default(),
            speeds: BTreeMap::new(),
            skill: Skill::default(),
            modes: BTreeMap::new(),
            themes: BTreeMap::new(),
            keys: BTreeMap::new(),
            site: String::new(),
        }
    }
}

impl Preferences {
    pub const TEXT_SIZES: RangeInclusive<u8> = 100..=200;

    /// A backup may hold any number.
    pub fn text_size(&self) -> u8 {
        self.text_size.clamp(*Self::TEXT_SIZES.start(), *Self::TEXT_SIZES.end())
    }

    pub fn theme(&self, game: &Game) -> &str {
        self.themes.get(game.id).map_or(game.first_theme, String::as_str)
    }

    pub fn speed(&self, game: &Game) -> Speed {
        self.speeds.get(game.id).copied().unwrap_or(self.speed)
    }

    pub(super) fn with_choices(&self, choices: &Value) -> Self {
        serde_json::from_value(choices.clone().merged(json!(self))).unwrap_or_else(|_| self.clone())
    }

    /// What to multiply the samples of the music and of the effects by. Ears hear in ratios.
    pub fn gains(&self) -> [f32; 2] {
        [self.music_volume, self.effects_volume].map(|it| (f32::from(it.min(100)) / 100.0).powi(2))
    }
}

/// The saved settings, which are only those that were chosen.
impl Document for Value {
    fn merged(self, mut other: Self) -> Self {
        apply_difference(&Self::Null, &self, &mut other);
        other
    }
}

impl Store {
    pub fn preferences(&self) -> Preferences {
        self.read(KEY).unwrap_or_default()
    }

    /// Whether the player has ever changed the setting called `name`.
    #[cfg(target_arch = "wasm32")]
    pub fn has_chosen(&self, name: &str) -> bool {
        self.read::<Value>(KEY).is_some_and(|chosen| chosen.get(name).is_some())
    }

    pub fn keep_choices(&self, before: &Preferences, after: &Preferences) {
        self.apply_choices(&json!(before), &json!(after));
    }

    pub(super) fn apply_choices(&self, before: &Value, after: &Value) {
        // This sets the document aside if it is JSON, but not settings.
        self.preferences();
        self.update(KEY, |chosen: Option<Value>| {
            let mut chosen = chosen.unwrap_or(json!({}));
            apply_difference(before, after, &mut chosen);
            Some(chosen)
        });
    }
}

/// Each setting is a value, or a table of values.
fn apply_difference(before: &Value, after: &Value, chosen: &mut Value) {
    for (name, new) in after.as_object().into_iter().flatten().filter(|it| before[it.0] != *it.1) {
        // Keys from two sources could put two commands on one key.
        let Some(new) = new.as_object().filter(|_| name != "keys") else {
            chosen[name] = new.clone();
            continue;
        };
        let mut table = chosen[name].as_object().cloned().unwrap_or_default();
        table.retain(|entry, _| new.contains_key(entry) || before[name].get(entry).is_none());
        let changed = new.iter().filter(|(entry, value)| before[name][entry] != **value);
        table.extend(changed.map(|(entry, value)| (entry.clone(), value.clone())));
        chosen[name] = table.into();
    }
}
