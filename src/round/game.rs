//! How a game describes itself. The menu, help, input and themes work from this alone.

use bevy::prelude::App;

use super::{Look, Mode, SpriteSpec};

pub struct Game {
    /// Its name on the command line, in links and in theme folders.
    pub id: &'static str,
    /// Its name in the status line, which scripts rely on.
    pub status_id: &'static str,
    pub title: &'static str,
    /// The version of its rules that a new round gets, counted from 1. Raise it for any change to
    /// what a start and actions lead to, and keep the old way for a `Start` with a lower one.
    pub rules: u32,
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

pub struct Music {
    /// The file in `assets/music/` for each speed.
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

/// A small scene for the menu, drawn on floor with the game's own sprites.
pub struct Picture {
    pub rows: [&'static str; 5],
    pub legend: &'static [(char, Look)],
}
