//! Themes: folders of sprites, and which sprite stands for which look.

mod art;
mod sprite;
mod style;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

pub use art::{Art, Tile};
pub use sprite::to_texture;

use super::{files::AssetFiles, runtime::Phase, state::Notices};
use crate::{phrase::phrase, round::Game, store::Preferences, text::excerpt};

/// It has every sprite, so it fills the gaps in other themes.
const BASE_THEME: &str = "glyph";

/// Decoded art, by game, with the name of the theme that was chosen. Only the one in use is kept.
#[derive(Resource, Default)]
struct Loaded(HashMap<&'static str, (String, Arc<Art>)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Loaded>();
    let forget = |mut loaded: ResMut<Loaded>| loaded.0.clear();
    app.add_systems(Update, forget.run_if(resource_changed::<AssetFiles>).before(Phase::Present));
}

#[derive(SystemParam)]
pub struct Gallery<'w> {
    loaded: ResMut<'w, Loaded>,
    files: Res<'w, AssetFiles>,
    preferences: Res<'w, Preferences>,
    notices: ResMut<'w, Notices>,
}

impl Gallery<'_> {
    /// The art that `game` wears now. It is the same `Arc` until that changes.
    pub fn art(&mut self, game: &'static Game) -> Arc<Art> {
        let chosen = self.preferences.theme(game);
        if let Some((_, art)) = self.loaded.0.get(game.id).filter(|it| it.0 == chosen) {
            return art.clone();
        }
        let theme = self.files.theme_of(game, &self.preferences);
        if theme != chosen {
            self.notices.post(phrase!("notice-theme-missing", theme = excerpt(chosen, 40)));
        }
        let art = Arc::new(Art::load(&self.files, theme, game, &mut self.notices));
        self.loaded.0.insert(game.id, (chosen.to_owned(), art.clone()));
        art
    }
}
