//! Shows a replay, by feeding its record to the same systems that play does.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Page, Screen, Settled,
    hints::{self, Hint},
    page, settle,
};
use crate::{
    codec::Recording,
    grid::Direction,
    round::{self, ActionLog, Field, Readout, Readouts, Start},
    shell::{
        Phase,
        awake::Awake,
        clock::{MOST_CATCH_UP, SinceTick},
        input::Intent,
        playback::{Motion, Playback},
        session, status,
    },
};

const REPLAY: Field = Field { id: "Replay", label: "Replay" };

/// A puzzle's record has no clock.
const PUZZLE_STEP: Duration = Duration::from_millis(160);

#[derive(Resource)]
struct Viewer {
    recording: Recording,
    came_from: Screen,
}

pub(super) fn plugin(app: &mut App) {
    let is_watching = in_state(Screen::Watching);
    app.add_systems(OnEnter(Screen::Watching), describe.pipe(page::show));
    app.add_systems(OnExit(Screen::Watching), |mut commands: Commands| {
        commands.remove_resource::<Viewer>();
        commands.remove_resource::<Playback>();
    });
    app.add_systems(Update, run.run_if(is_watching.clone()).in_set(Phase::Tick));
    app.add_systems(Settled, report.before(status::update).run_if(is_watching.clone()));
    app.add_observer(respond.run_if(is_watching));
}

pub(super) fn open(world: &mut World, recording: Recording, came_from: Screen) {
    world.insert_resource(Viewer { recording, came_from });
    world.insert_resource(Playback::default());
    rewind(world);
    world.resource_mut::<NextState<Screen>>().set(Screen::Watching);
}

fn describe() -> Page {
    let hints = vec![
        Hint::button("Pause, play", Intent::Confirm),
        Hint::button("Step", Intent::Move(Direction::Right)),
        Hint::button("Faster", Intent::Move(Direction::Up)),
        Hint::button("Slower", Intent::Move(Direction::Down)),
        Hint::button("Rewind", Intent::Again),
        hints::BACK,
    ];
    Page { hints, ..default() }
}

fn report(playback: Res<Playback>, mut readouts: ResMut<Readouts>) {
    readouts.push(Readout::new(REPLAY, playback.label()).aside());
}

fn rewind(world: &mut World) {
    world.resource_mut::<Playback>().motion = Motion::Running;
    let start = world.resource::<Viewer>().recording.start.clone();
    round::begin(world, start);
    world.insert_resource(SinceTick::default());
}

/// One action of a puzzle, or one tick with the actions before it.
fn step(world: &mut World) {
    world.resource_scope(|world, viewer: Mut<Viewer>| {
        let (Recording { start, log }, ticks) =
            (&viewer.recording, world.resource::<ActionLog>().ticks);
        let is_step_over =
            |world: &World| start.is_puzzle() || world.resource::<ActionLog>().ticks > ticks;
        let mut has_moved = round::play_next(world, log);
        while has_moved && !is_step_over(world) {
            has_moved = round::play_next(world, log);
        }
        let played = world.resource::<ActionLog>();
        if !has_moved || (played.ticks, played.entries.len()) == (log.ticks, log.entries.len()) {
            world.resource_mut::<Playback>().motion = Motion::Ended;
        }
    });
}

fn run(world: &mut World) {
    let is_running = |world: &World| world.resource::<Playback>().motion == Motion::Running;
    if !is_running(world) {
        return;
    }
    let tick_ms = world.resource::<Start>().tick_ms();
    let step_time = tick_ms.map_or(PUZZLE_STEP, |ms| Duration::from_millis(ms.into()));
    let frame = world.resource::<Time<Real>>().delta().min(MOST_CATCH_UP);
    let mut due = world.resource::<SinceTick>().0 + world.resource::<Playback>().scale(frame);
    let has_steps = due >= step_time;
    while due >= step_time && is_running(world) {
        due -= step_time;
        step(world);
    }
    world.insert_resource(SinceTick(if is_running(world) { due } else { Duration::ZERO }));
    world.resource_mut::<Awake>().keep();
    if has_steps {
        settle(world);
    }
}

fn close(world: &mut World) {
    let Viewer { recording, came_from } = world.resource::<Viewer>();
    let (Recording { start, log }, came_from) = (recording.clone(), *came_from);
    match came_from {
        Screen::Result => round::replay(world, start, &log),
        _ => session::leave(world),
    }
    world.resource_mut::<NextState<Screen>>().set(came_from);
}

fn respond(intent: On<Intent>, mut playback: ResMut<Playback>, mut commands: Commands) {
    match (*intent, playback.motion) {
        (Intent::Again | Intent::Restart, _) | (Intent::Confirm, Motion::Ended) => {
            commands.queue(rewind)
        }
        (Intent::Confirm | Intent::Pause, Motion::Running) => playback.motion = Motion::Paused,
        (Intent::Confirm | Intent::Pause, Motion::Paused) => playback.motion = Motion::Running,
        (Intent::Move(Direction::Right), Motion::Running | Motion::Paused) => {
            playback.motion = Motion::Paused;
            commands.queue(step);
        }
        (Intent::Move(Direction::Up), _) => playback.change_speed(1),
        (Intent::Move(Direction::Down), _) => playback.change_speed(-1),
        (Intent::Back | Intent::Leave, _) => commands.queue(close),
        _ => {}
    }
}
