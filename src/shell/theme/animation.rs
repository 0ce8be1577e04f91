//! The beat that idle animation goes by. It stops a while after the last input, so that a resting
//! game costs nothing.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    shell::{
        files::{AssetFiles, Dropped},
        input::Intent,
        runtime::{Phase, awake::Awake},
        session::RoundClock,
    },
    store::Preferences,
};

/// How long it goes on. Screenshots shorten it.
#[derive(Resource)]
pub struct IdleTime(pub Duration);

#[derive(Resource, Default)]
struct LastStir(Duration);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(IdleTime(Duration::from_secs(10))).init_resource::<LastStir>();
    app.add_observer(|intent: On<Intent>, time: Res<Time<Real>>, mut last: ResMut<LastStir>| {
        if *intent != Intent::LookAway {
            last.0 = time.elapsed();
        }
    });
    // Somebody who is drawing in another window wants to see each save move.
    let has_new_art = resource_changed::<AssetFiles>.or_eager(resource_changed::<Dropped>);
    let is_racing = |clock: RoundClock| clock.is_ticking();
    let stir = |time: Res<Time<Real>>, mut last: ResMut<LastStir>| last.0 = time.elapsed();
    app.add_systems(Update, stir.run_if(has_new_art.or_eager(is_racing)).in_set(Phase::Receive));
}

#[derive(SystemParam)]
pub struct Animator<'w> {
    time: Res<'w, Time<Real>>,
    last: Res<'w, LastStir>,
    idle_time: Res<'w, IdleTime>,
    preferences: Res<'w, Preferences>,
    pub awake: ResMut<'w, Awake>,
}

impl Animator<'_> {
    /// How long a frame of a sprite shows.
    pub const FRAME: Duration = Duration::from_millis(220);

    /// How many `period`s have passed, or `None` at rest. It asks for a frame when the next begins.
    pub fn beat(&mut self, period: Duration) -> Option<usize> {
        let now = self.time.elapsed();
        if self.preferences.reduced_motion || now - self.last.0 >= self.idle_time.0 {
            return None;
        }
        let count = now.as_millis() / period.as_millis();
        self.awake.wake_within((period * (count as u32 + 1)).saturating_sub(now));
        Some(count as usize)
    }
}
