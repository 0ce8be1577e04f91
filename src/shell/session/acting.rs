//! What a player does in the round in play: its actions, and starting over.

use bevy::prelude::*;

use super::{
    current::CurrentRound,
    dealer::Dealer,
    entering::{Enter, Leave, Resume},
    limits,
    saving::{Abandon, SaveNow, Unsaved},
};
use crate::{
    codec::Recording,
    round::{self, Action, LogEntry, Seat, Start},
    shell::state::{Activity, Navigator},
    store::Store,
};

/// Carries out an action in the round in play.
#[derive(Event)]
pub struct Perform {
    pub seat: Seat,
    pub action: Action,
}

impl From<Action> for Perform {
    fn from(action: Action) -> Self {
        Self { seat: Seat::FIRST, action }
    }
}

/// The R key: a new seed where there can be one, or else this round again.
#[derive(Event)]
pub struct Again;

/// The same round from its start.
#[derive(Event)]
pub struct Retry;

/// Reopens a finished round just before its last move or trip.
#[derive(Event)]
pub struct TakeBackEnding;

/// The round that a new map has just replaced.
#[derive(Resource)]
struct Replaced(Recording);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(perform).add_observer(again);
    app.add_observer(retry).add_observer(take_back_ending);
    app.add_observer(|_: On<Leave>, mut commands: Commands| commands.remove_resource::<Replaced>());
}

/// A new map is one key away, and must not cost the old one. So an undo on an untouched map, which
/// would do nothing, brings back the map before it: the one just replaced, or else a saved one.
fn perform(
    perform: On<Perform>,
    (round, replaced): (CurrentRound, Option<Res<Replaced>>),
    store: Res<Store>,
    mut commands: Commands,
) {
    let (&Perform { seat, action }, start) = (perform.event(), &*round.start);
    let is_untouched_map = start.keeps_position() && start.is_endless() && !round.log.has_moves();
    if action == Action::Undo && is_untouched_map {
        let saved = || {
            store
                .maps_begun(start.game, start.mode)
                .into_iter()
                .find(|it| it.start.board != start.board)
        };
        if let Some(earlier) = replaced.map(|replaced| replaced.0.clone()).or_else(saved) {
            commands.remove_resource::<Replaced>();
            commands.trigger(Abandon);
            return commands.trigger(Resume(earlier));
        }
    }
    commands.queue(limits::make_room);
    if start.keeps_position() && round.is_unfinished() {
        commands.init_resource::<Unsaved>();
    }
    commands.queue(move |world: &mut World| round::attempt(world, seat, action));
}

fn again(
    _: On<Again>,
    (round, replaced): (CurrentRound, Option<Res<Replaced>>),
    (mut dealer, store): (ResMut<Dealer>, Res<Store>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let start = &*round.start;
    if start.is_endless() {
        let is_untouched = !round.log.has_moves();
        if start.keeps_position() && is_untouched {
            commands.trigger(Abandon);
        } else if start.keeps_position() {
            commands.trigger(SaveNow);
            commands.run_system_cached_with(mark_replaced, start.clone());
        }
        commands.trigger(Enter::where_left(dealer.next_round(start)));
        // However many maps are skipped, undo leads back to the last one that was played.
        if start.keeps_position() && !(is_untouched && replaced.is_some()) {
            commands.insert_resource(Replaced(round.recording()));
        }
    } else if start.is_turn_based() && start.abilities().undo && round.is_unfinished() {
        navigator.go_to(Activity::Playing);
        commands.trigger(Perform::from(Action::Restart));
    } else if start.stage.is_some() && start.is_seeded() && start.target.is_none() {
        commands.trigger(Enter::at_start(Start { seed: dealer.fresh_seed(), ..start.clone() }));
    } else if start.mode.is_daily
        && start.is_solo_run()
        && start.target.is_none()
        && start.seed == store.today().before().seed()
    {
        // Midnight has passed.
        commands.trigger(Enter::at_start(start.with_seed(store.today().seed())));
    } else {
        commands.trigger(Retry);
    }
}

fn mark_replaced(In(start): In<Start>, store: Res<Store>) {
    store.mark_replaced(&start);
}

fn retry(_: On<Retry>, start: Res<Start>, mut commands: Commands) {
    commands.trigger(Enter::at_start(start.clone()));
}

fn take_back_ending(_: On<TakeBackEnding>, round: CurrentRound, mut commands: Commands) {
    let mut recording = round.recording();
    while let Some(LogEntry { action: Action::GoOn(_), .. }) = recording.log.entries.pop() {}
    commands.trigger(Resume(recording));
}
