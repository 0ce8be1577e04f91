//! Saves what there is of a round that has not ended: a position soon after each move, and a run
//! whenever it is interrupted. The store always holds the latest save, and makes it on closing.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::current::{CurrentRound, StageList};
use crate::{
    round::{ActionLog, Outcome, RoundEnded, Standing},
    shell::{
        input::Intent,
        runtime::{Phase, awake::Awake},
        state::{Notices, Overlay},
    },
    store::Store,
};

/// A disk is slow, so the move is drawn first. A tab is quick, and may close without warning.
const DELAY: Duration = Duration::from_millis(if cfg!(target_arch = "wasm32") { 0 } else { 200 });

/// It exists while the round in play has changes that are not saved. One with a pace always has.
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

/// How many other positions of this board the player has been told of.
#[derive(Resource, Default)]
struct OthersKnown(usize);

/// Saves at once whatever is waiting to be.
#[derive(Event)]
pub(super) struct SaveNow;

/// The position of the round in play is of no more use.
#[derive(Event)]
pub(super) struct Abandon;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OthersKnown>();
    app.add_observer(save.run_if(resource_exists::<Unsaved>)).add_observer(abandon);
    app.add_observer(
        |_: On<RoundEnded>, mut known: ResMut<OthersKnown>, mut commands: Commands| {
            *known = default();
            commands.remove_resource::<Unsaved>();
        },
    );
    // A tab closes without warning, so what could not be saved is tried again at each break.
    app.add_observer(|_: On<RoundEnded>, store: Res<Store>| store.catch_up());
    app.add_observer(|intent: On<Intent>, store: Res<Store>| {
        if *intent == Intent::LookAway {
            store.catch_up();
        }
    });
    for pause in [Overlay::Paused, Overlay::Help] {
        app.add_systems(OnEnter(pause), |mut commands: Commands| commands.trigger(SaveNow));
    }
    let defer = (|saver: Saver| saver.defer()).run_if(resource_exists_and_changed::<ActionLog>);
    let saving = (defer, save_when_due).chain().run_if(resource_exists::<Unsaved>);
    app.add_systems(Update, (saving, pass_on_news).chain().in_set(Phase::Present));
}

#[derive(SystemParam)]
struct Saver<'w> {
    round: CurrentRound<'w>,
    standing: Res<'w, Standing>,
    list: StageList<'w>,
    unsaved: Res<'w, Unsaved>,
    store: Res<'w, Store>,
}

impl Saver<'_> {
    fn defer(&self) {
        if self.round.start.is_trial() {
            return;
        }
        let (round, standing) = (self.round.recording(), self.standing.clone());
        let is_new_place = self.unsaved.is_new_round && self.list.is_lasting();
        let stages = is_new_place.then(|| self.list.of(round.start.mode));
        let is_unfinished = self.round.is_unfinished();
        self.store.defer(move |store| {
            stages.inspect(|stages| store.keep_place(&round.start, stages));
            // An untouched stage is in its file. A map is nowhere else.
            let is_worth_keeping = round.start.stage.is_none() || round.log.has_actions();
            if is_unfinished && round.log.ticks > 0 {
                store.keep_result(round, standing, Outcome::Unfinished, store.now());
            } else if is_unfinished && is_worth_keeping && round.start.keeps_position() {
                store.keep_position(round);
            }
        });
    }
}

fn save(_: On<SaveNow>, saver: Saver, mut commands: Commands) {
    saver.defer();
    saver.store.save_deferred();
    if saver.round.start.is_turn_based() {
        commands.remove_resource::<Unsaved>();
    }
}

fn abandon(_: On<Abandon>, round: CurrentRound, store: Res<Store>, mut commands: Commands) {
    commands.remove_resource::<Unsaved>();
    store.defer(|_| {});
    store.forget_position(&round.recording());
}

fn save_when_due(
    (mut unsaved, round): (ResMut<Unsaved>, CurrentRound),
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let now = time.elapsed();
    match unsaved.due.get_or_insert(now + DELAY).saturating_sub(now) {
        _ if !round.start.is_turn_based() => {}
        Duration::ZERO => {
            commands.trigger(SaveNow);
            commands.run_system_cached(tell_of_others);
        }
        wait => awake.wake_within(wait),
    }
}

fn tell_of_others(
    (round, store): (CurrentRound, Res<Store>),
    (mut known, mut notices): (ResMut<OthersKnown>, ResMut<Notices>),
) {
    let others = store.other_positions(&round.recording()).len();
    if others > std::mem::replace(&mut known.0, others) {
        notices.post("notice-other-position");
    }
}

fn pass_on_news(store: Res<Store>, mut notices: ResMut<Notices>) {
    store.news().into_iter().for_each(|news| notices.post(news));
}
