//! Turns the time between frames into ticks.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    acting::{Again, Perform},
    playback::{self, Motion, Playback},
    results::Newcomer,
};
use crate::{
    round::{self, ActionLog, Hurry, RoundBegan, Soundtrack, Start},
    shell::{
        input::{Intent, Intents, has_lost_focus},
        runtime::{Phase, awake::Awake},
        state::{Activity, Overlay, Screen, in_front},
    },
};

/// After a slow frame, no more than this much play is made up.
const MOST_CATCH_UP: Duration = Duration::from_millis(250);

/// After a pause the board stands still this long, or until a move, so the player can find it.
const BREATHER: Duration = Duration::from_millis(700);

/// A newcomer has time to look: so much of the round passes slowly, starting at this pace.
const EASING_IN: Duration = Duration::from_millis(2400);
const FIRST_PACE: f64 = 0.2;
const HURRIED_PACE: f64 = 4.0;

/// A gap this long between frames means that the player was not watching, and pauses the round.
/// Tests of the real window and page lengthen it, so that a busy machine does not.
#[derive(Resource, Deref)]
pub struct Absence(pub Duration);

/// What is left of the breather.
#[derive(Resource, Default)]
struct Breather(Duration);

/// Time that has passed since the last tick.
#[derive(Resource, Default)]
struct SinceTick(Duration);

/// The round's time, between ticks too, for music and smooth motion.
#[derive(SystemParam)]
pub struct RoundClock<'w> {
    round: Option<(Res<'w, Start>, Res<'w, ActionLog>)>,
    screen: Res<'w, State<Screen>>,
    since_tick: Res<'w, SinceTick>,
    breather: Res<'w, Breather>,
    playback: Option<Res<'w, Playback>>,
    soundtrack: Option<Res<'w, Soundtrack>>,
    pace: Pace<'w>,
}

#[derive(SystemParam)]
struct Pace<'w> {
    newcomer: Option<Res<'w, Newcomer>>,
    hurry: Option<Res<'w, Hurry>>,
}

impl Pace<'_> {
    /// How much of the round passes in a second, once so many `ticks` have.
    fn after(&self, start: &Start, ticks: u32) -> f64 {
        let elapsed = Duration::from_millis(start.ms_after(ticks));
        if self.hurry.is_some() {
            HURRIED_PACE
        } else if self.newcomer.is_some() && start.mode.eases_in && elapsed < EASING_IN {
            FIRST_PACE + (1.0 - FIRST_PACE) * elapsed.div_duration_f64(EASING_IN)
        } else {
            1.0
        }
    }
}

impl RoundClock<'_> {
    /// Whether ticks are passing, at any speed.
    pub fn is_ticking(&self) -> bool {
        let is_paced = self.round.as_ref().is_some_and(|round| !round.0.is_turn_based());
        let is_watched = self.playback.as_ref().is_some_and(|it| it.motion == Motion::Running);
        is_paced && *self.screen == Activity::Playing.into() || is_watched
    }

    /// Whether its time passes as the real one does.
    pub fn is_running(&self) -> bool {
        let is_held = !self.breather.0.is_zero() || self.pace() < 1.0;
        *self.screen == Activity::Playing.into() && !is_held
            || self.playback.as_ref().is_some_and(|playback| playback.is_in_real_time())
    }

    pub fn elapsed(&self) -> Duration {
        let ticks = self.round.as_ref().map_or(0, |round| round.1.ticks);
        self.tick() * ticks + self.since_tick.0.mul_f64(self.pace())
    }

    fn pace(&self) -> f64 {
        self.round.as_ref().map_or(1.0, |it| self.pace.after(&it.0, it.1.ticks))
    }

    /// If its music has a beat.
    pub fn ticks_per_beat(&self) -> Option<u32> {
        let of_game = || self.round.as_ref()?.0.game.music.as_ref()?.ticks_per_beat;
        self.soundtrack.as_ref().map(|it| it.ticks_per_beat).or_else(of_game)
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
    app.insert_resource(Absence(Duration::from_millis(1500)));
    app.init_resource::<SinceTick>().init_resource::<Breather>();
    app.add_observer(|_: On<RoundBegan>, mut since: ResMut<SinceTick>| *since = default());
    app.add_systems(OnEnter(Activity::Finished), |mut since: ResMut<SinceTick>| *since = default());

    for exited in [Overlay::Paused, Overlay::Help] {
        let breathe = |mut breather: ResMut<Breather>| breather.0 = BREATHER;
        let resuming = OnTransition { exited, entered: Overlay::None };
        app.add_systems(resuming, breathe.run_if(in_state(Activity::Playing)));
    }
    app.add_observer(end_breather::<Perform>).add_observer(end_breather::<Again>);

    let is_watched = not(has_lost_focus).and_then(in_front(Activity::Playing));
    let clocks = (
        run_ticks.run_if(is_watched.and_then(resource_exists::<Start>)),
        run_playback.run_if(resource_exists::<Playback>),
    );
    app.add_systems(Update, clocks.in_set(Phase::Tick));
}

fn end_breather<E: Event>(_: On<E>, mut breather: ResMut<Breather>) {
    *breather = default();
}

fn run_ticks(
    (log, pace): (Res<ActionLog>, Pace),
    (start, time, absence): (Res<Start>, Res<Time<Real>>, Res<Absence>),
    (mut breather, mut since): (ResMut<Breather>, ResMut<SinceTick>),
    (mut intents, mut awake): (ResMut<Intents>, ResMut<Awake>),
    mut commands: Commands,
) {
    let Some(tick_ms) = start.tick_ms() else { return };
    let frame = time.delta();
    if frame >= **absence {
        return intents.push_back(Intent::LookAway);
    }
    since.0 += frame.saturating_sub(breather.0).min(MOST_CATCH_UP);
    breather.0 = breather.0.saturating_sub(frame);
    // Each tick has a length of its own, so that easing in is the same at any frame rate.
    let length = |ticks| Duration::from_millis(tick_ms.into()).div_f64(pace.after(&start, ticks));
    for _ in (log.ticks..).take_while(|&ticks| since.spend(length(ticks))) {
        commands.queue(round::think);
        commands.queue(round::tick);
    }
    awake.keep();
}

fn run_playback(
    (playback, time): (Res<Playback>, Res<Time<Real>>),
    (start, pace): (Res<Start>, Pace),
    mut since: ResMut<SinceTick>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    match playback.motion {
        Motion::Running => {
            since.0 += playback.scale(time.delta().min(MOST_CATCH_UP));
            while since.spend(playback.step_time().div_f64(pace.after(&start, 0))) {
                commands.queue(playback::step);
            }
            awake.keep();
        }
        Motion::Paused => {}
        Motion::Ended => *since = default(),
    }
}

impl SinceTick {
    /// Whether there was enough for a tick of this length.
    fn spend(&mut self, tick: Duration) -> bool {
        self.0.checked_sub(tick).inspect(|&rest| self.0 = rest).is_some()
    }
}
