//! Enters a decided round in the records, the board's solutions and the daily streak.

use bevy::prelude::*;

use super::{
    current::{CurrentRound, StageList},
    entering::Leave,
    playback::Playback,
    saving::{Abandon, Unsaved},
};
use crate::{
    phrase::phrase,
    round::{self, Best, RoundBegan, RoundDecided, Standing, Start},
    shell::state::{Activity, Navigator, Notices},
    store::{Store, Table},
};

/// What the store has made of the round that was last decided.
#[derive(Resource)]
pub struct LatestResult {
    /// Where it stands among the records, from 0.
    pub place: Option<usize>,
    /// Whether its board had not been solved before.
    pub is_first_solution: bool,
}

/// The par of the board in play has become known. A result that is on show gets its stars.
#[derive(Event)]
pub struct Regrade;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(finish.run_if(not(resource_exists::<Playback>)));
    app.add_observer(regrade.run_if(in_state(Activity::Finished)));
    app.add_observer(look_up_best)
        .add_observer(tell_of_kept_run.run_if(resource_exists::<Unsaved>));
}

fn finish(_: On<RoundDecided>, mut navigator: Navigator, mut commands: Commands) {
    navigator.go_to(Activity::Finished);
    commands.queue(round::report);
    commands.run_system_cached(keep);
}

fn regrade(_: On<Regrade>, mut navigator: Navigator, mut commands: Commands) {
    navigator.refresh();
    commands.queue(round::report);
    commands.run_system_cached(keep);
}

fn keep(
    (round, standing, list): (CurrentRound, Res<Standing>, StageList),
    store: Res<Store>,
    mut commands: Commands,
) {
    let (start, recording) = (&*round.start, round.recording());
    let is_first_solution =
        start.board.as_ref().is_some_and(|it| store.solved_by_player(it).is_none());
    store.keep_solution(&recording);
    let place = store.keep_result(recording, standing.clone(), *round.outcome, store.now());
    commands.insert_resource(LatestResult { place, is_first_solution });
    commands.trigger(Abandon);
    let Some(board) = &start.board else { return };
    // The par of a shared round is only its sender's word.
    if start.target.is_none() {
        store.keep_par(board);
    }
    store.keep_place(list.after(start).as_ref().unwrap_or(start), list.stages());
    // A map that was begun before midnight still counts for its day.
    let days = [store.today(), store.today().before()].into_iter();
    days.filter(|day| start.mode.is_daily && day.seed() == start.seed && standing.is_earned())
        .for_each(|day| store.keep_day(day));
}

/// Only rounds with a pace show it, so the others are spared reading their records.
fn look_up_best(_: On<RoundBegan>, start: Res<Start>, store: Res<Store>, mut best: ResMut<Best>) {
    let results = (!start.is_turn_based()).then(|| store.results(Table::of(&start)));
    best.0 = results.iter().flatten().next().map(|it| it.standing.score).unwrap_or_default();
}

fn tell_of_kept_run(
    _: On<Leave>,
    (round, standing, best): (CurrentRound, Res<Standing>, Res<Best>),
    mut notices: ResMut<Notices>,
) {
    if round.log.ticks > 0 && round.is_unfinished() && standing.score > best.0 {
        notices.echo(phrase!("notice-new-best", score = standing.score.with_unit()));
    }
}
