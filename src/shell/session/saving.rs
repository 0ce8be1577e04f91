//! Saves a position soon after each move, and passes on what the store has to say.

use std::time::Duration;

use bevy::{prelude::*, window::WindowEvent};

use super::current::{CurrentRound, StageList};
use crate::{
    round::Start,
    shell::{
        runtime::{Phase, awake::Awake},
        state::Notices,
    },
    store::Store,
};

/// A disk is slow, so the move is drawn first. A tab is quick, and may close without warning.
const DELAY: Duration = Duration::from_millis(if cfg!(target_arch = "wasm32") { 0 } else { 200 });

/// It exists while the round in play has changes that are not saved.
#[derive(Resource, Default)]
pub(super) struct Unsaved {
    due: Option<Duration>,
    /// Whether the store has yet to learn that this is the board to come back to.
    is_new_round: bool,
}

impl Unsaved {
    pub fn new_round() -> Self {
        Self { due: None, is_new_round: true }
    }
}

/// Saves at once whatever is waiting to be.
#[derive(Event)]
pub(super) struct SaveNow;

/// The position of the round in play is of no more use.
#[derive(Event)]
pub(super) struct Abandon;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save.run_if(resource_exists::<Unsaved>)).add_observer(abandon);
    let timer = save_when_due.run_if(resource_exists::<Unsaved>);
    app.add_systems(Update, (timer, pass_on_news).chain().in_set(Phase::Present));
    let save_now = |mut commands: Commands| commands.trigger(SaveNow);
    let catch_up = |store: Res<Store>| store.catch_up();
    app.add_systems(Last, (save_now, catch_up).chain().run_if(is_closing));
}

fn save(
    _: On<SaveNow>,
    (unsaved, round, list): (Res<Unsaved>, CurrentRound, StageList),
    store: Res<Store>,
    mut commands: Commands,
) {
    commands.remove_resource::<Unsaved>();
    // An untouched stage is in its file. A map is nowhere else.
    let is_worth_keeping = round.start.stage.is_none() || round.log.has_actions();
    if is_worth_keeping && round.is_unfinished() {
        store.keep_position(round.recording());
    }
    if unsaved.is_new_round {
        store.keep_place(&round.start, list.stages());
    }
}

fn abandon(_: On<Abandon>, start: Res<Start>, store: Res<Store>, mut commands: Commands) {
    commands.remove_resource::<Unsaved>();
    store.forget_position(&start);
}

fn save_when_due(
    mut unsaved: ResMut<Unsaved>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let now = time.elapsed();
    match unsaved.due.get_or_insert(now + DELAY).saturating_sub(now) {
        Duration::ZERO => commands.trigger(SaveNow),
        wait => awake.wake_within(wait),
    }
}

fn is_closing(mut exits: MessageReader<AppExit>, mut events: MessageReader<WindowEvent>) -> bool {
    let is_close = |event: &&WindowEvent| matches!(event, WindowEvent::WindowCloseRequested(_));
    exits.read().count() + events.read().filter(is_close).count() > 0
}

fn pass_on_news(store: Res<Store>, mut notices: ResMut<Notices>) {
    store.news().iter().for_each(|news| notices.post(news));
}
