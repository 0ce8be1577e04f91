//! Saves a puzzle soon after each move, and passes on what the store has to say.

use std::time::Duration;

use bevy::{prelude::*, window::WindowEvent};

use super::{recording, stages};
use crate::{
    round::{Outcome, Start},
    shell::{Phase, awake::Awake, notices::Notices},
    store::{Preferences, Store},
};

/// A disk is slow, so the move is drawn first. A tab is quick, and may close without warning.
const DELAY: Duration = Duration::from_millis(if cfg!(target_arch = "wasm32") { 0 } else { 200 });

#[derive(Resource)]
struct Unsaved {
    due: Option<Duration>,
    is_new_round: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (save_when_due, pass_on_news).chain().in_set(Phase::Present));
    let catch_up = |store: Res<Store>| store.catch_up();
    app.add_systems(Last, (save_now, catch_up).chain().run_if(is_closing));
}

pub(super) fn note_new_round(world: &mut World) {
    let start = world.resource::<Start>().clone();
    let mut preferences = world.resource::<Preferences>().clone();
    preferences.modes.insert(start.game.id.to_owned(), start.mode.id.to_owned());
    preferences.speed = start.chosen_speed().unwrap_or(preferences.speed);
    world.resource_mut::<Preferences>().set_if_neq(preferences);
    if start.is_puzzle() {
        world.insert_resource(Unsaved { due: None, is_new_round: true });
    }
}

pub(super) fn note_move(world: &mut World) {
    if world.resource::<Start>().is_puzzle() {
        world.get_resource_or_insert_with(|| Unsaved { due: None, is_new_round: false });
    }
}

/// The position is of no more use.
pub(super) fn abandon(world: &mut World) {
    world.remove_resource::<Unsaved>();
    world.resource::<Store>().forget_position(world.resource());
}

pub(super) fn save_now(world: &mut World) {
    let Some(unsaved) = world.remove_resource::<Unsaved>() else { return };
    let (store, recording) = (world.resource::<Store>(), recording(world));
    // An untouched stage is in its file. A map is nowhere else.
    let is_worth_keeping = recording.start.stage.is_none() || recording.log.has_actions();
    if is_worth_keeping && *world.resource::<Outcome>() == Outcome::Unfinished {
        store.keep_position(recording);
    }
    if unsaved.is_new_round {
        store.keep_place(world.resource(), &stages(world));
    }
}

fn save_when_due(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    let Some(mut unsaved) = world.get_resource_mut::<Unsaved>() else { return };
    match unsaved.due.get_or_insert(now + DELAY).saturating_sub(now) {
        Duration::ZERO => save_now(world),
        wait => world.resource_mut::<Awake>().wake_within(wait),
    }
}

fn is_closing(mut exits: MessageReader<AppExit>, mut events: MessageReader<WindowEvent>) -> bool {
    let is_close = |event: &&WindowEvent| matches!(event, WindowEvent::WindowCloseRequested(_));
    exits.read().count() + events.read().filter(is_close).count() > 0
}

fn pass_on_news(store: Res<Store>, mut notices: ResMut<Notices>) {
    store.news().iter().for_each(|news| notices.post(news));
}
