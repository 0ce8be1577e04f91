//! What the player has chosen in the settings. Each part of the shell follows its own fields.

use std::collections::HashMap;

use bevy::prelude::*;

use super::AssetFiles;
use crate::{
    games::GAMES,
    round::{Game, Speed},
    text::excerpt,
};

#[derive(Resource, Clone, Default)]
pub struct Preferences {
    pub full_screen: bool,
    pub muted: bool,
    /// For rounds started from the menu.
    pub speed: Speed,
    pub reduced_motion: bool,
    /// By game. One that is not here wears its first theme.
    themes: HashMap<&'static str, String>,
}

impl Preferences {
    pub fn theme(&self, game: &Game) -> &str {
        self.themes.get(game.id).map_or(game.first_theme, String::as_str)
    }

    pub fn next_theme(&mut self, game: &Game, files: &AssetFiles) {
        let themes = files.themes();
        let later = themes.iter().find(|&&theme| theme > self.theme(game));
        if let Some(&next) = later.or(themes.first()) {
            self.themes.insert(game.id, next.to_owned());
        }
    }

    /// Dresses every game in the theme called `name`.
    pub fn use_theme(&mut self, name: &str, files: &AssetFiles) -> Result<(), String> {
        let (theme, known) = (name.to_lowercase(), Vec::from_iter(files.themes()));
        if !known.contains(&theme.as_str()) {
            let (name, known) = (excerpt(name, 40), excerpt(&known.join(", "), 200));
            return Err(format!("there is no theme `{name}`. Choose from: {known}"));
        }
        self.themes.extend(GAMES.iter().map(|game| (game.id, theme.clone())));
        Ok(())
    }
}
