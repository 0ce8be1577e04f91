//! The labelled values that the panel and the status line show.

use std::fmt::Display;

use bevy::prelude::*;

use super::Score;

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Readouts(Vec<Readout>);

#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
    pub label: &'static str,
    pub value: String,
    /// Whether it is there for reference, and not to be watched.
    pub is_aside: bool,
    /// Whether it tells of this player's records or levels, and so is no part of a replay's result.
    pub is_personal: bool,
    /// A form that changes less often, so that a screen reader can keep up.
    calm_value: Option<String>,
}

impl Readout {
    pub fn new(label: &'static str, value: impl Display) -> Self {
        Self {
            label,
            value: value.to_string(),
            is_aside: false,
            is_personal: false,
            calm_value: None,
        }
    }

    /// Seconds with two decimals. The status line has whole seconds while the clock runs.
    pub fn clock(label: &'static str, ms: u64, is_running: bool) -> Self {
        let calm_value = is_running.then(|| (ms / 1000).to_string());
        Self { calm_value, ..Self::new(label, Score::time(ms)) }
    }

    pub fn aside(self) -> Self {
        Self { is_aside: true, ..self }
    }

    pub fn personal(self) -> Self {
        Self { is_personal: true, ..self }
    }
}

pub fn status_line(game_title: &str, state: &str, readouts: &[Readout]) -> String {
    let mut line = format!("{game_title} | {state}");
    for readout in readouts {
        let value = readout.calm_value.as_ref().unwrap_or(&readout.value);
        line += &format!(" | {} {value}", readout.label);
    }
    line
}
