//! How a game describes itself. The menu, help, input and themes work from this alone.

use bevy::prelude::App;
use serde::{Deserialize, Serialize};

use super::{Look, SpriteSpec};
use crate::puzzle::generator::Tier;

pub struct Game {
    /// Its name on the command line, in links and in theme folders.
    pub id: &'static str,
    pub title: &'static str,
    /// One line for the menu.
    pub pitch: &'static str,
    /// The paragraphs of the help screen.
    pub help: &'static [&'static str],
    /// The sprites that the help screen names, each with its caption.
    pub cast: &'static [(&'static str, &'static str)],
    /// The title in ASCII art, for a panel with room for it.
    pub banner: Option<&'static str>,
    pub accent: [u8; 3],
    /// The first is the default.
    pub modes: &'static [Mode],
    pub supply: Supply,
    pub controls: Controls,
    pub sprites: &'static [SpriteSpec],
    /// Its folder in each theme: its own id, or that of a game whose art it borrows.
    pub art: &'static str,
    /// The theme that it wears until the player chooses another.
    pub first_theme: &'static str,
    pub music: Option<Music>,
    pub picture: Picture,
    /// Adds the game's systems to `Setup`, `Act`, `Tick` and `Report`.
    pub plugin: fn(&mut App),
}

pub struct Mode {
    pub id: &'static str,
    pub title: &'static str,
    /// One short line for the menu.
    pub pitch: &'static str,
    /// Milliseconds a tick at each [`Speed`]. A puzzle has none.
    pub tick_ms: Option<[u32; 3]>,
    pub is_for_newcomers: bool,
    /// Whether a new round after a result starts without waiting for another key.
    pub restarts_at_once: bool,
    /// The kind of Sokoban map that a seed stands for.
    pub tier: Option<Tier>,
    /// Whether its seed is the date.
    pub is_daily: bool,
    pub data: Option<Data>,
}

impl Mode {
    pub const fn new(id: &'static str, title: &'static str, pitch: &'static str) -> Self {
        Self {
            id,
            title,
            pitch,
            tick_ms: None,
            is_for_newcomers: false,
            restarts_at_once: false,
            tier: None,
            is_daily: false,
            data: None,
        }
    }

    pub const fn paced(self, tick_ms: [u32; 3]) -> Self {
        Self { tick_ms: Some(tick_ms), ..self }
    }

    pub const fn for_newcomers(self) -> Self {
        Self { is_for_newcomers: true, ..self }
    }

    pub const fn restarting_at_once(self) -> Self {
        Self { restarts_at_once: true, ..self }
    }

    pub const fn dealing(self, tier: Tier) -> Self {
        Self { tier: Some(tier), ..self }
    }

    pub const fn daily(self) -> Self {
        Self { is_daily: true, ..self }
    }

    pub const fn reading(self, data: Data) -> Self {
        Self { data: Some(data), ..self }
    }
}

/// Text files in `assets/` that a mode's rules read, and that players may add to.
#[derive(Clone, Copy)]
pub struct Data {
    pub folder: &'static str,
    /// Says why a file cannot be used. Only files that pass reach the rules.
    pub check: fn(&[u8]) -> Result<(), String>,
}

pub struct Music {
    /// The file in `assets/music/` for each [`Speed`].
    pub tracks: [&'static str; 3],
    /// With a beat, the music keeps in step with the ticks.
    pub ticks_per_beat: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Controls {
    /// Four direction keys, or swipes.
    FourWay,
    /// Left and right, or taps on the halves of the screen.
    TwoWay,
}

/// Where a game's next board comes from.
#[derive(Clone, Copy)]
pub enum Supply {
    /// A fresh seed. The text is what the game calls that, such as "New map".
    Seeds(&'static str),
    Stages(&'static Ending),
}

/// What follows the last stage.
pub struct Ending {
    pub title: &'static str,
    pub story: &'static str,
    pub picture: Picture,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn id(self) -> &'static str {
        ["slow", "normal", "fast"][self as usize]
    }
}

/// A small scene for the menu, drawn on floor with the game's own sprites.
pub struct Picture {
    pub rows: [&'static str; 5],
    pub legend: &'static [(char, Look)],
}
