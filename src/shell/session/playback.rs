//! Shows a recording on the board, by feeding its log to the same systems that play does.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{current::CurrentRound, entering::Leave, saving::SaveNow};
use crate::{
    codec::Recording,
    round::{self, ActionLog, Field, Outcome, Readout, Role},
    shell::{
        runtime::Phase,
        state::{Navigator, Overlay, Overlays, Settle, Settled},
    },
};

const REPLAY: Field = Field { id: "Replay", label: "field-replay" };

/// In quarters of real time.
const SPEEDS: [(u32, &str); 6] =
    [(1, "¼×"), (2, "½×"), (4, "1×"), (8, "2×"), (16, "4×"), (32, "8×")];
const USUAL_SPEED: usize = 2;
/// The log of a turn-based round has no clock.
const TIME_FOR_A_TURN: Duration = Duration::from_millis(160);

/// Opens the viewer, over the menu or over a round.
#[derive(Event)]
pub struct Watch(pub Recording);

#[derive(Event)]
pub struct Rewind;

/// Pauses after so many actions of a turn-based round, or else so many ticks.
#[derive(Event)]
pub struct Seek(pub usize);

#[derive(Event)]
pub struct StopWatching;

/// It exists while a recording is watched.
#[derive(Resource)]
pub struct Playback {
    recording: Arc<Recording>,
    /// The round that the board is borrowed from.
    pub(super) interrupted: Option<Recording>,
    speed: usize,
    /// What its game calls the ways to shorten it, if it is a win.
    pub shortening: Option<[&'static str; 2]>,
    pub motion: Motion,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Running,
    Paused,
    Ended,
}

impl Playback {
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Puts another play of the same board in its place. Follow it with [`Rewind`].
    pub fn replace(&mut self, recording: Recording) {
        self.recording = Arc::new(recording);
    }

    /// How far `log` goes, in what [`Seek`] counts.
    pub fn extent(&self, log: &ActionLog) -> usize {
        if self.recording.start.is_turn_based() { log.entries.len() } else { log.ticks as usize }
    }

    pub fn length(&self) -> usize {
        self.extent(&self.recording.log)
    }

    pub fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    pub(super) fn is_in_real_time(&self) -> bool {
        self.motion == Motion::Running && self.speed == USUAL_SPEED
    }

    /// How much of the round is shown in `real_time`.
    pub(super) fn scale(&self, real_time: Duration) -> Duration {
        real_time * SPEEDS[self.speed].0 / 4
    }

    pub(super) fn step_time(&self) -> Duration {
        let tick_ms = self.recording.start.tick_ms();
        tick_ms.map_or(TIME_FOR_A_TURN, |ms| Duration::from_millis(ms.into()))
    }

    pub(super) fn readout(&self) -> Readout {
        let readout = match self.motion {
            Motion::Running => Readout::new(REPLAY, SPEEDS[self.speed].1),
            Motion::Paused => Readout::new(REPLAY, "paused").shown_as("viewer-paused"),
            Motion::Ended => Readout::new(REPLAY, "ended").shown_as("viewer-ended"),
        };
        readout.with_role(Role::Remark)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch).add_observer(rewind).add_observer(stop_watching);
    app.add_observer(|it: On<Seek>, mut commands: Commands| {
        commands.run_system_cached_with(seek, it.0)
    });
    app.add_observer(|_: On<Leave>, mut commands: Commands| commands.remove_resource::<Playback>());
    app.add_systems(Update, end_with_viewer.after(Phase::Receive).before(Phase::Tick));
    app.add_systems(Settled, end_with_viewer.before(Settle::Measure));
}

/// Whatever takes the screen over, such as a board that is pasted into the editor, takes the board too.
fn end_with_viewer(_: If<Res<Playback>>, open: Res<Overlays>, mut commands: Commands) {
    if !open.contains(Overlay::Viewer) {
        commands.remove_resource::<Playback>();
    }
}

fn watch(
    watch: On<Watch>,
    round: Option<CurrentRound>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let (recording, interrupted) = (Arc::new(watch.0.clone()), round.map(|it| it.recording()));
    let is_won = |_: &_| recording.run().is_ok_and(|end| end.outcome() == Outcome::Won);
    let shortening = recording.start.abilities().shortening.filter(is_won);
    commands.trigger(SaveNow);
    commands.insert_resource(Playback {
        recording,
        interrupted,
        speed: USUAL_SPEED,
        shortening,
        motion: Motion::Running,
    });
    commands.trigger(Rewind);
    navigator.open(Overlay::Viewer);
}

fn rewind(_: On<Rewind>, mut playback: ResMut<Playback>, mut commands: Commands) {
    playback.motion = Motion::Running;
    let start = playback.recording.start.clone();
    commands.queue(|world: &mut World| round::begin(world, start));
}

/// Rules only run forwards, so the way back leads through the start.
fn seek(In(wanted): In<usize>, world: &mut World) {
    let reached = |world: &World| world.resource::<Playback>().extent(world.resource());
    if wanted < reached(world) {
        let start = world.resource::<Playback>().recording.start.clone();
        round::begin(world, start);
        world.resource_mut::<Playback>().motion = Motion::Paused;
    }
    while reached(world) < wanted && world.resource::<Playback>().motion != Motion::Ended {
        round::drop_cues(world);
        step(world);
    }
    let motion = &mut world.resource_mut::<Playback>().motion;
    if *motion == Motion::Running {
        *motion = Motion::Paused;
    }
}

/// One action of a turn-based round, or else one tick with the actions before it.
pub(super) fn step(world: &mut World) {
    let recording = world.resource::<Playback>().recording.clone();
    let (Recording { start, log }, ticks) = (&*recording, world.resource::<ActionLog>().ticks);
    let mut has_moved = round::play_next(world, log);
    while has_moved && !start.is_turn_based() && world.resource::<ActionLog>().ticks == ticks {
        has_moved = round::play_next(world, log);
    }
    if !has_moved || world.resource::<ActionLog>() == log {
        world.resource_mut::<Playback>().motion = Motion::Ended;
    }
}

fn stop_watching(
    _: On<StopWatching>,
    mut playback: ResMut<Playback>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    if let Some(Recording { start, log }) = playback.interrupted.take() {
        commands.queue(move |world: &mut World| round::replay(world, start, &log));
    } else {
        commands.queue(round::end);
    }
    // Only now, so that the result is not taken for a new one.
    commands.remove_resource::<Playback>();
    navigator.back();
}
