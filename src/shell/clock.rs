//! Turns the time between frames into ticks.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Phase,
    awake::Awake,
    input::{Intent, Intents, has_lost_focus},
    playback::Playback,
    state::{self, Screen},
};
use crate::round::{self, ActionLog, Start};

/// After a slow frame, no more than this much play is made up.
pub const MOST_CATCH_UP: Duration = Duration::from_millis(250);
/// A gap this long means that the player was not watching.
pub const ABSENCE: Duration = Duration::from_millis(1500);

/// After a pause the board stands still this long, or until a move, so the player can find it.
const BREATHER: Duration = Duration::from_millis(700);

/// What is left of the breather.
#[derive(Resource, Default)]
struct Breather(Duration);

/// Time that has passed since the last tick.
#[derive(Resource, Default)]
pub struct SinceTick(pub Duration);

/// The round's time, between ticks too, for music and smooth motion.
#[derive(SystemParam)]
pub struct RoundClock<'w> {
    round: Option<(Res<'w, Start>, Res<'w, ActionLog>)>,
    screen: Res<'w, State<Screen>>,
    since_tick: Res<'w, SinceTick>,
    breather: Res<'w, Breather>,
    playback: Option<Res<'w, Playback>>,
}

impl RoundClock<'_> {
    pub fn is_running(&self) -> bool {
        *self.screen == Screen::Playing && self.breather.0.is_zero()
            || self.playback.as_ref().is_some_and(|playback| playback.is_in_real_time())
    }

    pub fn elapsed(&self) -> Duration {
        self.tick() * self.round.as_ref().map_or(0, |round| round.1.ticks) + self.since_tick.0
    }

    pub fn ticks(&self) -> f32 {
        self.elapsed().div_duration_f32(self.tick())
    }

    fn tick(&self) -> Duration {
        let tick_ms = self.round.as_ref().and_then(|round| round.0.tick_ms());
        Duration::from_millis(tick_ms.unwrap_or(1).into())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SinceTick>();
    for screen in [Screen::Ready, Screen::Result] {
        app.add_systems(OnEnter(screen), |mut since: ResMut<SinceTick>| *since = default());
    }
    app.init_resource::<Breather>();
    let resuming = OnTransition { exited: Screen::Paused, entered: Screen::Playing };
    app.add_systems(resuming, |mut breather: ResMut<Breather>| breather.0 = BREATHER);
    app.add_observer(end_breather);
    let is_watched = not(has_lost_focus).and_then(in_state(Screen::Playing));
    app.add_systems(Update, run_ticks.run_if(is_watched).in_set(Phase::Tick));
}

fn end_breather(intent: On<Intent>, mut breather: ResMut<Breather>) {
    if matches!(*intent, Intent::Move(_) | Intent::Again) {
        *breather = default();
    }
}

fn run_ticks(world: &mut World) {
    let Some(tick_ms) = world.resource::<Start>().tick_ms() else { return };
    let tick = Duration::from_millis(tick_ms.into());
    let frame = world.resource::<Time<Real>>().delta();
    if frame >= ABSENCE {
        world.resource_mut::<Intents>().push_back(Intent::LookAway);
        return;
    }
    let mut breather = world.resource_mut::<Breather>();
    let played = frame.saturating_sub(breather.0).min(MOST_CATCH_UP);
    breather.0 = breather.0.saturating_sub(frame);
    let mut due = world.resource::<SinceTick>().0 + played;
    let has_ticks = due >= tick;
    while due >= tick {
        due -= tick;
        round::tick(world);
    }
    world.insert_resource(SinceTick(due));
    world.resource_mut::<Awake>().keep();
    if has_ticks {
        state::settle(world);
    }
}
