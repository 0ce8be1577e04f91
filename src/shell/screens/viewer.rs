//! Shows a replay, by feeding its record to the same systems that play does.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Page, Screen, Settled,
    hints::{self, Hint},
    page, settle,
};
use crate::{
    grid::Direction,
    round::{self, Readout, Readouts, Record, Start},
    shell::{
        Phase,
        awake::Awake,
        clock::{MOST_CATCH_UP, SinceTick},
        input::Intent,
        session, status,
    },
    store::Recording,
};

/// In quarters of real time.
const SPEEDS: [(u32, &str); 6] =
    [(1, "¼×"), (2, "½×"), (4, "1×"), (8, "2×"), (16, "4×"), (32, "8×")];
const USUAL_SPEED: usize = 2;
/// A puzzle's record has no clock.
const PUZZLE_STEP: Duration = Duration::from_millis(160);

#[derive(Resource)]
pub struct Viewer {
    recording: Recording,
    speed: usize,
    motion: Motion,
    came_from: Screen,
}

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Running,
    Paused,
    Ended,
}

impl Viewer {
    pub fn is_paused(&self) -> bool {
        self.motion == Motion::Paused
    }

    pub fn is_in_real_time(&self) -> bool {
        self.motion == Motion::Running && self.speed == USUAL_SPEED
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_watching = in_state(Screen::Watching);
    app.add_systems(OnEnter(Screen::Watching), describe.pipe(page::show));
    app.add_systems(OnExit(Screen::Watching), |mut commands: Commands| {
        commands.remove_resource::<Viewer>()
    });
    app.add_systems(Update, run.run_if(is_watching.clone()).in_set(Phase::Tick));
    app.add_systems(Settled, report.before(status::update).run_if(is_watching.clone()));
    app.add_observer(respond.run_if(is_watching));
}

pub(super) fn open(world: &mut World, recording: Recording, came_from: Screen) {
    world.insert_resource(Viewer {
        recording,
        speed: USUAL_SPEED,
        motion: Motion::Running,
        came_from,
    });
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

fn report(viewer: Res<Viewer>, mut readouts: ResMut<Readouts>) {
    let value = match viewer.motion {
        Motion::Running => SPEEDS[viewer.speed].1,
        Motion::Paused => "paused",
        Motion::Ended => "ended",
    };
    readouts.push(Readout::new("Replay", value).aside());
}

fn rewind(world: &mut World) {
    let mut viewer = world.resource_mut::<Viewer>();
    viewer.motion = Motion::Running;
    let start = viewer.recording.start.clone();
    round::begin(world, start);
    world.insert_resource(SinceTick::default());
}

/// One action of a puzzle, or one tick with the actions before it.
fn step(world: &mut World) {
    world.resource_scope(|world, mut viewer: Mut<Viewer>| {
        let (Recording { start, record }, ticks) =
            (&viewer.recording, world.resource::<Record>().ticks);
        let is_step_over =
            |world: &World| start.is_puzzle() || world.resource::<Record>().ticks > ticks;
        let mut has_moved = record.play_next(world);
        while has_moved && !is_step_over(world) {
            has_moved = record.play_next(world);
        }
        let played = world.resource::<Record>();
        if !has_moved
            || (played.ticks, played.actions.len()) == (record.ticks, record.actions.len())
        {
            viewer.motion = Motion::Ended;
        }
    });
}

fn run(world: &mut World) {
    let is_running = |world: &World| world.resource::<Viewer>().motion == Motion::Running;
    if !is_running(world) {
        return;
    }
    let tick_ms = world.resource::<Start>().tick_ms();
    let step_time = tick_ms.map_or(PUZZLE_STEP, |ms| Duration::from_millis(ms.into()));
    let frame = world.resource::<Time<Real>>().delta().min(MOST_CATCH_UP);
    let mut due =
        world.resource::<SinceTick>().0 + frame * SPEEDS[world.resource::<Viewer>().speed].0 / 4;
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
    let Viewer { recording, came_from, .. } = world.resource::<Viewer>();
    let (Recording { start, record }, came_from) = (recording.clone(), *came_from);
    match came_from {
        Screen::Result => round::replay(world, start, &record),
        _ => session::leave(world),
    }
    world.resource_mut::<NextState<Screen>>().set(came_from);
}

fn respond(intent: On<Intent>, mut viewer: ResMut<Viewer>, mut commands: Commands) {
    match (*intent, viewer.motion) {
        (Intent::Again | Intent::Restart, _) | (Intent::Confirm, Motion::Ended) => {
            commands.queue(rewind)
        }
        (Intent::Confirm | Intent::Pause, Motion::Running) => viewer.motion = Motion::Paused,
        (Intent::Confirm | Intent::Pause, Motion::Paused) => viewer.motion = Motion::Running,
        (Intent::Move(Direction::Right), Motion::Running | Motion::Paused) => {
            viewer.motion = Motion::Paused;
            commands.queue(step);
        }
        (Intent::Move(Direction::Up), _) => viewer.speed = (viewer.speed + 1).min(SPEEDS.len() - 1),
        (Intent::Move(Direction::Down), _) => viewer.speed = viewer.speed.saturating_sub(1),
        (Intent::Back | Intent::Leave, _) => commands.queue(close),
        _ => {}
    }
}
