//! Saves each setting as it is changed. Every part of the shell follows its own fields.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    shell::runtime::Phase,
    store::{Preferences, Store},
};

/// The preferences before the player's latest change.
#[derive(Resource)]
struct Unchanged(Preferences);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Unchanged(app.world().resource::<Preferences>().clone()));
    app.add_systems(Update, save.run_if(resource_changed::<Preferences>).in_set(Phase::Present));
}

fn save(now: Res<Preferences>, mut before: ResMut<Unchanged>, store: Res<Store>) {
    if *now != before.0 {
        store.keep_choices(&before.0, &now);
        before.0 = now.clone();
    }
}

/// Makes changes that are not the player's choice, and so are not saved.
#[derive(SystemParam)]
pub struct Overrides<'w> {
    now: ResMut<'w, Preferences>,
    unchanged: ResMut<'w, Unchanged>,
}

impl Overrides<'_> {
    pub fn impose(&mut self, change: impl Fn(&mut Preferences)) {
        change(&mut self.now);
        change(&mut self.unchanged.0);
    }
}

/// It exists where the game cannot fill the screen, as on an iPhone.
#[derive(Resource)]
#[cfg_attr(not(any(test, target_arch = "wasm32")), allow(dead_code))]
pub struct NoFullScreen;
