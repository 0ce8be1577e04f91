//! Themes: folders of sprites and colours, and which sprite stands for which look.

mod animation;
mod art;
mod dropping;
mod layers;
mod livery;
mod painter;
mod palette;
mod relief;
mod skin;
mod slots;
mod sprite;
mod style;
#[cfg(test)]
pub mod tests;

use std::{collections::HashMap, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

pub use animation::{Animator, IdleTime};
pub use art::Art;
pub use painter::HALO_WIDTH;
pub use palette::Palette;
pub use relief::QUARTERS;
pub use slots::{Tile, scatter};
pub use sprite::to_texture;

use super::{
    files::{AssetFiles, Dropped},
    runtime::Phase,
    screens::{Dress, Subject},
    state::Notices,
};
use crate::{games::GAMES, phrase::phrase, round::Mood, store::Preferences, text::excerpt};

/// A level file may have any number of chapters.
const MOST_LOADED: usize = 12;

/// Decoded art, by game and chapter, with the name of the theme that was chosen.
#[derive(Resource, Default)]
struct Loaded(HashMap<Key, (String, Arc<Art>)>);

type Key = (&'static str, Option<String>);

/// What the window wears: the art of the game that the screen is about, or was about last.
#[derive(Resource, Deref, PartialEq)]
pub struct CurrentDress(Dress);

/// After these systems, the dress and the [`Palette`] are those of this frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dressing;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Loaded>().init_resource::<Palette>();
    app.insert_resource(CurrentDress(GAMES[0].into()));
    app.add_plugins((animation::plugin, dropping::plugin));
    let forget = |mut loaded: ResMut<Loaded>| loaded.0.clear();
    let forget =
        forget.run_if(resource_changed::<AssetFiles>.or_eager(resource_changed::<Dropped>));
    app.add_systems(
        Update,
        (forget, follow_subject).chain().in_set(Dressing).in_set(Phase::Present),
    );
}

fn follow_subject(
    (subject, mood): (Subject, Option<Single<&Mood>>),
    mut themes: Themes,
    mut current: ResMut<CurrentDress>,
    (mut palette, mut background): (ResMut<Palette>, ResMut<ClearColor>),
) {
    current.set_if_neq(CurrentDress(subject.dress().unwrap_or_else(|| current.game.into())));
    let own = themes.art(&current).palette;
    let mood = mood.map(|mood| Color::srgb_u8(mood.0[0], mood.0[1], mood.0[2]));
    palette.set_if_neq(mood.map_or(own, |mood| own.with_accent(mood)));
    background.0 = palette.background;
}

#[derive(SystemParam)]
pub struct Themes<'w> {
    loaded: ResMut<'w, Loaded>,
    files: Res<'w, AssetFiles>,
    dropped: Res<'w, Dropped>,
    preferences: Res<'w, Preferences>,
    notices: ResMut<'w, Notices>,
}

impl Themes<'_> {
    /// The art for `dress` in the theme that its game wears. It is the same `Arc` until that changes.
    pub fn art(&mut self, dress: &Dress) -> Arc<Art> {
        let (chosen, key) =
            (self.preferences.theme(dress.game), (dress.game.id, dress.chapter.clone()));
        if let Some((_, art)) = self.loaded.0.get(&key).filter(|it| it.0 == chosen) {
            return art.clone();
        }
        let theme = self.files.theme_of(dress.game, &self.preferences);
        if theme != chosen {
            self.notices.post(phrase!("notice-theme-missing", theme = excerpt(chosen, 40)));
        }
        let outfit = layers::gather(&self.files, &self.dropped, theme, dress, &mut self.notices);
        let art = Arc::new(Art::new(dress.game, outfit));
        if self.loaded.0.len() >= MOST_LOADED {
            self.loaded.0.retain(|(_, chapter), _| chapter.is_none());
        }
        self.loaded.0.insert(key, (chosen.to_owned(), art.clone()));
        art
    }
}
