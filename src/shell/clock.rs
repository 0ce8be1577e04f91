//! Turns the time between frames into ticks.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Phase,
    awake::Awake,
    input::{Intent, Intents},
    screens::{self, Screen},
};
use crate::round::{self, Start};

/// After a slow frame, no more than this much play is made up.
const MOST_CATCH_UP: Duration = Duration::from_millis(250);
/// A gap this long means that the player was not watching.
pub const ABSENCE: Duration = Duration::from_millis(1500);

/// Time that has passed since the last tick.
#[derive(Resource, Default, Deref)]
pub struct SinceTick(Duration);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SinceTick>();
    app.add_systems(OnEnter(Screen::Ready), |mut since: ResMut<SinceTick>| *since = default());
    app.add_systems(Update, run_ticks.run_if(in_state(Screen::Playing)).in_set(Phase::Tick));
}

fn run_ticks(world: &mut World) {
    let Some(tick_ms) = world.resource::<Start>().tick_ms() else { return };
    let tick = Duration::from_millis(tick_ms.into());
    let frame = world.resource::<Time<Real>>().delta();
    if frame >= ABSENCE {
        world.resource_mut::<Intents>().push_back(Intent::LookAway);
        return;
    }
    let mut due = world.resource::<SinceTick>().0 + frame.min(MOST_CATCH_UP);
    while due >= tick {
        due -= tick;
        round::tick(world);
    }
    world.insert_resource(SinceTick(due));
    world.resource_mut::<Awake>().keep();
    screens::settle(world);
}
