//! Plays a route one step at a time, so that the player can follow it.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use crate::{
    games::sokoban::{History, as_one_move, push_by_push},
    puzzle::push::Step,
    round::{Action, RoundEnded},
    shell::{
        input::Interruption,
        runtime::{Phase, awake::Awake},
        session::Perform,
        state::{Activity, in_front},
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
        let actions = push_by_push(steps).collect();
        Self { actions, step_time: SHOW_STEP, next_due: None, is_errand: false }
    }
}

/// Undo takes back whole trips, so the first part of the last one may have to be walked again.
pub(super) fn go_back(steps_kept: usize, history: &History, commands: &mut Commands) {
    let (undos, reached) = history.undos_to_reach(steps_kept);
    let walk = as_one_move(&history.steps()[reached..steps_kept]);
    for action in std::iter::repeat_n(Action::Undo, undos).chain(walk) {
        commands.trigger(Perform::from(action));
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_under_way = resource_exists::<Trip>.and_then(in_front(Activity::Playing));
    app.add_systems(Update, advance.run_if(is_under_way).in_set(Phase::Tick));
    app.add_observer(interrupt.run_if(resource_exists::<Trip>));
    app.add_observer(|_: On<RoundEnded>, mut commands: Commands| {
        commands.remove_resource::<Trip>()
    });
}

fn advance(
    mut trip: ResMut<Trip>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let now = time.elapsed();
    let mut due = trip.next_due.unwrap_or(now);
    while due <= now
        && let Some(action) = trip.actions.pop_front()
    {
        commands.trigger(Perform::from(action));
        due = due.max(now.saturating_sub(LONGEST_ERRAND)) + trip.step_time;
    }
    trip.next_due = Some(due);
    if trip.actions.is_empty() {
        commands.remove_resource::<Trip>();
    }
    awake.keep();
}

fn interrupt(_: On<Interruption>, trip: Res<Trip>, mut commands: Commands) {
    commands.remove_resource::<Trip>();
    if trip.is_errand {
        trip.actions.iter().for_each(|&action| commands.trigger(Perform::from(action)));
    }
}
