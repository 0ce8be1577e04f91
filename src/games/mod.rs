//! The games. Each is a folder, and one line in `games!`.

mod names;
pub mod sokoban;

use bevy::prelude::*;

pub use names::{UnknownName, find_game, find_mode, find_speed};

use crate::round::{self, Game};

/// Declares each game's module, and lists its `GAME`.
macro_rules! games {
    ($($(#[$condition:meta])? $game:ident,)*) => {
        $($(#[$condition])? mod $game;)*
        /// In the order of the menu.
        pub static GAMES: &[&Game] = &[$($(#[$condition])? &$game::GAME),*];
    };
}

games! {
    bombs,
    bamboo,
    snake,
    dodge,
    #[cfg(feature = "example-game")] coins,
}

/// The game that plays level files.
pub static STAGE_GAME: &Game = &bamboo::GAME;

/// The game whose maps `generate` prints.
pub static MAP_GAME: &Game = &bombs::GAME;

pub fn plugin(app: &mut App) {
    app.add_plugins(round::plugin);
    for game in GAMES {
        (game.plugin)(app);
    }
}
