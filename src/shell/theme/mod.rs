//! Themes: folders of sprites, and which sprite stands for which look.

mod art;
mod sprite;
mod style;

use std::{collections::HashMap, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

pub use art::{Art, Tile};
pub use sprite::to_texture;

use super::{AssetFiles, notices::Notices};
use crate::round::Game;

/// It has every sprite, so it fills the gaps in other themes.
const BASE_THEME: &str = "glyph";

/// Decoded art, by game.
#[derive(Resource, Default)]
struct Loaded(HashMap<&'static str, Arc<Art>>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Loaded>();
}

#[derive(SystemParam)]
pub struct Gallery<'w> {
    loaded: ResMut<'w, Loaded>,
    files: Res<'w, AssetFiles>,
    notices: ResMut<'w, Notices>,
}

impl Gallery<'_> {
    /// The art that `game` wears now. It is the same `Arc` until that changes.
    pub fn art(&mut self, game: &'static Game) -> Arc<Art> {
        let load = || Arc::new(Art::load(&self.files, BASE_THEME, game, &mut self.notices));
        self.loaded.0.entry(game.id).or_insert_with(load).clone()
    }
}
