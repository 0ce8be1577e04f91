//! Plays a route one step at a time, so that the player can follow it.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use crate::{
    puzzle::push::Step,
    round::{Action, Start},
    shell::{
        Phase,
        awake::Awake,
        input::Interruption,
        session,
        state::{self, Screen},
    },
};

const ERRAND_STEP: Duration = Duration::from_millis(40);
/// A long errand hurries, so that it takes no longer than this.
const LONGEST_ERRAND: Duration = Duration::from_millis(900);
const SHOW_STEP: Duration = Duration::from_millis(110);

#[derive(Resource)]
pub(super) struct Trip {
    actions: VecDeque<Action>,
    step_time: Duration,
    next_due: Option<Duration>,
    /// Any input completes an errand at once. It stops a show where it is.
    is_errand: bool,
}

impl Trip {
    /// One undo takes all of it back.
    pub fn errand(steps: &[Step]) -> Self {
        let step_time = ERRAND_STEP.min(LONGEST_ERRAND / steps.len().max(1) as u32);
        Self { actions: as_one_move(steps).collect(), step_time, next_due: None, is_errand: true }
    }

    /// Undo takes it back a push at a time.
    pub fn show(steps: &[Step]) -> Self {
        let actions = steps.split_inclusive(|step| step.pushes).flat_map(as_one_move).collect();
        Self { actions, step_time: SHOW_STEP, next_due: None, is_errand: false }
    }
}

pub(super) fn as_one_move(steps: &[Step]) -> impl Iterator<Item = Action> {
    steps.iter().enumerate().map(|(index, step)| match index {
        0 => Action::Move(step.direction),
        _ => Action::GoOn(step.direction),
    })
}

pub(super) fn plugin(app: &mut App) {
    let is_under_way = resource_exists::<Trip>.and_then(in_state(Screen::Playing));
    app.add_systems(
        Update,
        (drop_outdated, advance.run_if(is_under_way)).chain().in_set(Phase::Tick),
    );
    app.add_observer(|_: On<Interruption>, mut commands: Commands| commands.queue(interrupt));
}

/// A level that is dropped on the window, or saved anew, replaces the round with no key pressed.
fn drop_outdated(mut commands: Commands, start: Option<Res<Start>>, trip: Option<Res<Trip>>) {
    if trip.is_some_and(|trip| !trip.is_added()) && start.is_none_or(|start| start.is_changed()) {
        commands.remove_resource::<Trip>();
    }
}

fn advance(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    let mut trip = world.resource_mut::<Trip>();
    let mut due = trip.next_due.unwrap_or(now);
    let mut actions = Vec::new();
    while due <= now && !trip.actions.is_empty() {
        actions.extend(trip.actions.pop_front());
        due = due.max(now.saturating_sub(LONGEST_ERRAND)) + trip.step_time;
    }
    trip.next_due = Some(due);
    if trip.actions.is_empty() {
        world.remove_resource::<Trip>();
    }
    play(world, actions);
}

fn interrupt(world: &mut World) {
    if let Some(trip) = world.remove_resource::<Trip>().filter(|trip| trip.is_errand) {
        play(world, trip.actions);
    }
}

fn play(world: &mut World, actions: impl IntoIterator<Item = Action>) {
    actions.into_iter().for_each(|action| session::act(world, action));
    world.resource_mut::<Awake>().keep();
    state::settle(world);
}
