//! How a game describes itself. The menu, help, input and themes work from this alone.

use bevy::prelude::{App, World};

use super::{Action, Controls, Grade, Mode, Picture, SCENERY, Scene, SpriteSpec};
use crate::phrase::Phrase;

/// Its texts are named by their ids in `assets/languages/`.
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
    /// The sprites that the help screen names, each with its caption. Screen readers get those too.
    pub cast: &'static [(&'static str, &'static str)],
    /// The title in ASCII art, for a panel with room for it.
    pub banner: Option<&'static str>,
    pub accent: [u8; 3],
    /// The first is the default.
    pub modes: &'static [Mode],
    /// For a turn-based game with maps or stages.
    pub board_format: Option<BoardFormat>,
    /// What the records say beside a score, such as how large its map was.
    pub remark: Option<fn(&Grade) -> Phrase>,
    pub controls: Controls,
    pub sprites: &'static [SpriteSpec],
    /// Its folder in each theme: its own id, or that of a game whose art it borrows.
    pub art: &'static str,
    /// Whether a Sokoban skin sheet can dress it.
    pub takes_skins: bool,
    /// The theme that it wears until the player chooses another.
    pub first_theme: &'static str,
    pub music: Option<Music>,
    /// A few moves, for its card on the menu.
    pub picture: Picture,
    /// Adds the game's systems to `Setup`, `Act`, `Tick` and `Report`.
    pub plugin: fn(&mut App),
}

impl Game {
    pub fn daily_mode(&self) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.is_daily)
    }

    /// Every sprite that a theme may draw for it.
    pub fn all_sprites(&self) -> impl Iterator<Item = &'static SpriteSpec> + Clone + use<> {
        self.sprites.iter().chain(SCENERY)
    }
}

pub struct Music {
    /// The file in `assets/music/` for each speed.
    pub tracks: [&'static str; 3],
    /// With a beat, the music keeps in step with the ticks.
    pub ticks_per_beat: Option<u32>,
}

/// A game owns the text of its boards. Saves, links and the level picker know them through this.
pub struct BoardFormat {
    /// The one spelling of a board, by which saves know it, or why the text is no board.
    pub tidy: fn(&str) -> Result<String, Phrase>,
    /// How a tidy text looks.
    pub thumbnail: fn(&str) -> Scene,
    /// The moves that lead straight from the start of the board to the position in this world.
    pub retrace: fn(&World) -> Vec<Action>,
}
