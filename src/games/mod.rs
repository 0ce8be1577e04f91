//! The games. Each is a folder, and one line in [`GAMES`].

mod bamboo;
mod bombs;
mod dodge;
mod request;
mod snake;
pub mod sokoban;
mod stages;

use bevy::prelude::*;

pub use request::{Request, RequestError, find_game, fresh_seed};
pub use stages::{StageError, Stages};

use crate::round::{self, Game};

/// In the order of the menu.
pub static GAMES: &[&Game] = &[&bombs::GAME, &bamboo::GAME, &snake::GAME, &dodge::GAME];

/// The game that plays level files.
pub static STAGE_GAME: &Game = &bamboo::GAME;

pub fn plugin(app: &mut App) {
    app.add_plugins(round::plugin);
    for game in GAMES {
        (game.plugin)(app);
    }
}
