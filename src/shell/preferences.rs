//! Saves each setting as it is changed. Every part of the shell follows its own fields.

use bevy::prelude::*;

use super::Phase;
use crate::store::{Preferences, Store};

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

/// Makes a change that is not the player's choice, and so is not saved.
pub fn impose(world: &mut World, change: impl Fn(&mut Preferences)) {
    change(&mut world.resource_mut::<Preferences>());
    change(&mut world.resource_mut::<Unchanged>().0);
}

/// Takes up the saved settings, but for those that belong to this run.
pub fn reload(world: &mut World) {
    let saved = world.resource::<Store>().preferences();
    impose(world, |now| {
        let site = if now.site.is_empty() { &saved.site } else { &now.site }.clone();
        let (full_screen, muted) = (now.full_screen, now.muted || saved.muted);
        *now = Preferences { full_screen, muted, site, ..saved.clone() };
    });
}
