//! Puts a round on the board, with its map and its saved position, and takes it off again.

use bevy::prelude::*;

use super::{
    current::LevelFile,
    dealer::{Dealer, Dealt},
    saving::{SaveNow, Unsaved},
};
use crate::{
    codec::Recording,
    phrase::phrase,
    round::{self, Action, ActionLog, Seat, Start},
    shell::{
        files::AssetFiles,
        input::{Intent, Legend},
        state::{Activity, Navigator, Notices},
    },
    store::Store,
};

/// Saves the round in play, and begins this one.
#[derive(Event, Clone)]
pub struct Enter {
    pub start: Start,
    /// Whether a board with a saved position opens at its start. The position is one undo away.
    pub is_restart: bool,
}

impl Enter {
    pub fn where_left(start: Start) -> Self {
        Self { start, is_restart: false }
    }

    pub fn at_start(start: Start) -> Self {
        Self { start, is_restart: true }
    }
}

/// Saves the round in play, and goes on with this one, as it stands at the end of its log.
#[derive(Event)]
pub struct Resume(pub Recording);

/// Saves the round in play, and goes to the menu.
#[derive(Event)]
pub struct Leave;

/// Saves the round in play, and takes it off the board. Its list of stages stays open for [`Resume`].
#[derive(Event)]
pub struct SetAside;

/// The round whose map the player is waiting for.
#[derive(Resource, Deref)]
pub struct PendingRound(Enter);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter).add_observer(resume).add_observer(leave);
    app.add_observer(|_: On<SetAside>, mut commands: Commands| {
        commands.trigger(SaveNow);
        commands.queue(round::end);
    });
    app.add_observer(stop_waiting.run_if(resource_exists::<PendingRound>));
}

fn enter(
    enter: On<Enter>,
    mut dealer: ResMut<Dealer>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    commands.trigger(SaveNow);
    let mut enter = enter.clone();
    if enter.start.lacks_map() {
        enter.start.board = dealer.map_of(&enter.start, &mut commands);
    }
    if enter.start.lacks_map() {
        commands.queue(round::end);
        commands.insert_resource(PendingRound(enter));
        navigator.go_to(Activity::Loading);
    } else {
        // A step of its own, because the position to load may be the one that is being saved.
        commands.run_system_cached_with(load, enter);
    }
}

fn load(
    In(Enter { mut start, is_restart }): In<Enter>,
    (store, files, legend): (Res<Store>, Res<AssetFiles>, Res<Legend>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if start.target.is_none() {
        start.data = files.data(start.mode, &mut Notices::default());
        start.board.iter_mut().for_each(|board| board.par = store.par(board));
    }
    let mut recording = store.position(&start).unwrap_or(Recording { start, log: default() });
    let last = recording.log.entries.last();
    let has_room = recording.log.entries.len() < ActionLog::MOST_ACTIONS;
    let is_at_start =
        !recording.log.has_moves() || last.is_some_and(|it| it.action == Action::Restart);
    if is_restart && has_room && !is_at_start {
        recording.log.note(Seat::FIRST, Action::Restart);
        notices.echo(phrase!("notice-way-back", how = legend.how_to(Intent::Undo, "do-undo")));
    }
    commands.trigger(Resume(recording));
}

fn resume(
    resume: On<Resume>,
    (store, activity, before): (Res<Store>, Res<State<Activity>>, Option<Res<Start>>),
    mut dealer: ResMut<Dealer>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let Recording { start, log } = resume.0.clone();
    let is_retry =
        before.is_some_and(|it| it.board == start.board && it.practice == start.practice);
    let is_quick_retry = is_retry && *activity == Activity::Finished && start.mode.restarts_at_once;
    let waits = !start.is_turn_based() && !is_quick_retry;
    navigator.go_to(if waits { Activity::Ready } else { Activity::Playing });

    store.keep_target(&start);
    commands.trigger(SaveNow);
    dealer.look_ahead(&start, &mut commands);
    let has_something_to_save = start.keeps_position() || !start.is_turn_based();
    commands.queue(move |world: &mut World| round::replay(world, start, &log));
    if has_something_to_save {
        commands.insert_resource(Unsaved::new_round());
    }
}

fn leave(_: On<Leave>, mut navigator: Navigator, mut commands: Commands) {
    commands.trigger(SaveNow);
    commands.insert_resource(LevelFile(None));
    commands.remove_resource::<PendingRound>();
    commands.queue(round::end);
    navigator.go_to(Activity::Menu);
}

fn stop_waiting(
    dealt: On<Dealt>,
    pending: Res<PendingRound>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    commands.remove_resource::<PendingRound>();
    if dealt.has_map {
        commands.trigger(pending.0.clone());
    } else {
        commands.trigger(Leave);
        notices.echo("notice-no-map");
    }
}
