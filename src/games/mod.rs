//! The games. Each is a folder, and one line in `games!`.

mod names;
pub mod sokoban;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use names::{find_game, find_mode, find_skill, find_speed, unknown_name};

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

// Tests play the example game in every build, though the menu does not list it.
#[cfg(all(test, not(feature = "example-game")))]
mod coins;
static UNLISTED: &[&Game] = &[
    #[cfg(all(test, not(feature = "example-game")))]
    &coins::GAME,
];

fn all() -> impl Iterator<Item = &'static Game> + Clone {
    GAMES.iter().chain(UNLISTED).copied()
}

/// The game that plays level files.
pub static STAGE_GAME: &Game = &bamboo::GAME;

/// The game whose maps `generate` prints.
pub static MAP_GAME: &Game = &bombs::GAME;

pub fn plugin(app: &mut App) {
    app.add_plugins(round::plugin);
    for game in all() {
        (game.plugin)(app);
    }
}
