//! Which themes there are, and which games each is for.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use super::{AssetFiles, SKINS};
use crate::{
    games::{GAMES, unknown_name},
    phrase::Phrase,
    round::Game,
    store::{DroppedArt, Preferences, Store},
};

/// The pictures that the player has dropped on the game, the latest first.
#[derive(Resource, Deref, PartialEq)]
pub struct Dropped(pub Vec<DroppedArt>);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Dropped(app.world().resource::<Store>().dropped_art()));
}

impl Dropped {
    /// Those that `game` wears over `theme`.
    pub fn over<'a>(
        &'a self,
        theme: &'a str,
        game: &'a Game,
    ) -> impl Iterator<Item = &'a DroppedArt> {
        self.iter().filter(move |it| it.theme == theme && it.game == game.art)
    }
}

impl AssetFiles {
    pub fn themes(&self) -> BTreeSet<&str> {
        let paths = self.paths_under("themes/").into_iter();
        paths.filter_map(|path| Some(path["themes/".len()..].split_once('/')?.0)).collect()
    }

    /// The games that `theme` has art for. One that has only colours is for all.
    pub fn games_of(&self, theme: &str) -> Vec<&'static Game> {
        let has = |name: &str| !self.paths_under(&format!("themes/{theme}/{name}")).is_empty();
        let has_skin = SKINS.iter().any(|name| has(name));
        let has_art = |game: &&Game| has(&format!("{}/", game.art)) || has_skin && game.takes_skins;
        let games = Vec::from_iter(GAMES.iter().copied().filter(has_art));
        if games.is_empty() { GAMES.to_vec() } else { games }
    }

    /// The theme that was chosen for `game`, or its first one if that is not among the files.
    pub fn theme_of<'a>(&self, game: &Game, preferences: &'a Preferences) -> &'a str {
        let chosen = preferences.theme(game);
        if self.themes().contains(chosen) { chosen } else { game.first_theme }
    }

    /// The last theme, by name, that is worn by every game that it is for.
    pub fn common_theme(&self, preferences: &Preferences) -> Option<&str> {
        self.themes().into_iter().rfind(|theme| self.is_worn(theme, preferences))
    }

    /// The theme to switch to in `game`, or else in all the games that it is for.
    pub fn next_theme(&self, game: Option<&Game>, preferences: &Preferences) -> String {
        let common = game.is_none().then(|| self.common_theme(preferences)).flatten();
        let now = common.unwrap_or(self.theme_of(game.unwrap_or(GAMES[0]), preferences));
        let mut others = self.themes();
        others.retain(|theme| match game {
            Some(game) => self.games_of(theme).iter().any(|it| it.art == game.art),
            None => !self.is_worn(theme, preferences),
        });
        others.iter().find(|&&it| it > now).or(others.first()).unwrap_or(&now).to_string()
    }

    fn is_worn(&self, theme: &str, preferences: &Preferences) -> bool {
        self.games_of(theme).iter().all(|game| self.theme_of(game, preferences) == theme)
    }

    /// The setting that dresses every game in the theme called `name`.
    pub fn one_theme_for_all(&self, name: &str) -> Result<BTreeMap<String, String>, Phrase> {
        let (theme, known) = (name.to_lowercase(), Vec::from_iter(self.themes()));
        if !known.contains(&theme.as_str()) {
            return Err(unknown_name("request-theme".into(), name, known.into_iter()));
        }
        Ok(GAMES.iter().map(|game| (game.id.to_owned(), theme.clone())).collect())
    }
}
