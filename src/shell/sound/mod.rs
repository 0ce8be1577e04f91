//! Decides what is heard. The desktop and the web each have a speaker that obeys [`SoundOrder`].

mod clip;
mod effects;
mod music;

use std::{collections::HashMap, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

pub use clip::Clip;

use super::{
    files::{AssetFiles, EFFECTS},
    runtime::Phase,
    state::Notices,
};

#[derive(Message, Clone)]
pub enum SoundOrder {
    /// Played so many times as fast, and so that much higher.
    Effect(Clip, f32),
    /// Replaces the music with this loop, starting so far into it.
    Music(Clip, Duration),
    StopMusic,
}

/// Decoded sounds, by path.
#[derive(Resource, Default)]
struct Clips(HashMap<String, Option<Clip>>);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SoundOrder>().init_resource::<Clips>();
    app.add_plugins((effects::plugin, music::plugin));
    let reload = reload_effects.run_if(resource_changed::<AssetFiles>);
    app.add_systems(Update, reload.in_set(Phase::Receive));
}

#[derive(SystemParam)]
struct Sounds<'w> {
    clips: ResMut<'w, Clips>,
    files: Res<'w, AssetFiles>,
    notices: ResMut<'w, Notices>,
}

impl Sounds<'_> {
    fn clip(&mut self, folder: &str, name: &str) -> Option<Clip> {
        let load = |path: &String| self.files.load(path, &mut self.notices, clip::decode);
        self.clips.0.entry(format!("{folder}/{name}.ogg")).or_insert_with_key(load).clone()
    }
}

/// The player's own effects load early, so that a broken one is reported before it is missed.
/// The rest wait for their first use, because together they would hold up the first board.
fn reload_effects(mut sounds: Sounds) {
    sounds.clips.0.clear();
    for name in EFFECTS {
        if sounds.files.is_replaced(&format!("sounds/{name}.ogg")) {
            sounds.clip("sounds", name);
        }
    }
}
