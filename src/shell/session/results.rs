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
    round::{
        self, Best, Cue, Outcome, RoundBegan, RoundDecided, Score, Seat, SeatOutcomes, Standing,
        Start,
    },
    shell::{
        runtime::Phase,
        state::{Activity, Navigator, Notices, in_front},
    },
    simulation::Simulation,
    store::{Solved, Store, Table},
};

const NEWCOMER_BELOW_MS: u64 = 5_000;

/// What the store has made of the round that was last decided.
#[derive(Resource)]
pub struct LatestResult {
    /// Where it stands among the records, from 0.
    pub place: Option<usize>,
    /// Whether its board had not been solved before.
    pub is_first_solution: bool,
    /// In a mode with a pace, the best that there was when it began.
    pub best_before: Option<Score>,
    /// Whether the player has done something, and has more than any round begins with.
    pub has_scored: bool,
}

/// It exists in a round with a pace, until the player has once lasted a few seconds in that mode
/// and at that speed.
#[derive(Resource)]
pub struct Newcomer;

/// The player's best on the board in play, as it was when the round began.
#[derive(Resource, Default)]
pub(super) struct BestOnBoard(pub Option<Solved>);

/// How many contests each seat has won since the players sat down.
#[derive(Resource, Default)]
pub struct Series(pub [u32; Seat::MOST]);

/// The par of the board in play has become known. A result that is on show gets its stars.
#[derive(Event)]
pub struct Regrade;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(finish.run_if(not(resource_exists::<Playback>)));
    app.add_observer(regrade.run_if(in_state(Activity::Finished)));
    app.init_resource::<BestOnBoard>().init_resource::<Series>();
    app.add_observer(|_: On<Leave>, mut series: ResMut<Series>| *series = default());
    let celebrate = celebrate_new_best.run_if(in_front(Activity::Playing));
    app.add_systems(Update, celebrate.after(Phase::Respond).before(Phase::Present));
    app.add_observer(look_up_best)
        .add_observer(tell_of_kept_run.run_if(resource_exists::<Unsaved>));
}

fn finish(
    _: On<RoundDecided>,
    (outcomes, mut series): (Res<SeatOutcomes>, ResMut<Series>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    outcomes.winner().into_iter().for_each(|seat| series.0[seat.index()] += 1);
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
    (store, best): (Res<Store>, Res<Best>),
    mut commands: Commands,
) {
    let (start, recording) = (&*round.start, round.recording());
    let is_first_solution =
        start.board.as_ref().is_some_and(|it| store.stars(start.mode.journey, it).is_none());
    store.keep_solution(&recording);
    if *round.outcome == Outcome::Won {
        store.keep_win(&recording);
    }
    let keep_result =
        || store.keep_result(recording, standing.clone(), *round.outcome, store.now());
    let place = (!start.is_trial()).then(keep_result).flatten();
    let opening_score = || Simulation::of(start.clone()).resource::<Standing>().score;
    let has_scored =
        start.is_turn_based() || round.log.has_actions() && standing.score > opening_score();
    let best_before = Some(best.0).filter(|best| !best.is_zero());
    commands.insert_resource(LatestResult { place, is_first_solution, best_before, has_scored });
    commands.trigger(Abandon);
    // A round that was begun before midnight still counts for its day.
    let is_done = start.mode.is_daily && has_scored && standing.is_earned();
    let days = [store.today(), store.today().before()].into_iter();
    days.filter(|day| is_done && day.seed() == start.seed)
        .for_each(|day| store.keep_day(start.game, day));
    let Some(board) = &start.board else { return };
    // The par of a shared round is only its sender's word.
    if start.target.is_none() {
        store.keep_par(board);
    }
    if !start.is_trial() && list.is_lasting() {
        let next = list.after(start).filter(|_| *round.outcome == Outcome::Won);
        store.keep_place(next.as_ref().unwrap_or(start), &list.of(start.mode));
    }
}

/// Only rounds with a pace go by their records, so the others are spared reading those.
fn look_up_best(
    _: On<RoundBegan>,
    (start, store, playback): (Res<Start>, Res<Store>, Option<Res<Playback>>),
    (mut best, mut on_board): (ResMut<Best>, ResMut<BestOnBoard>),
    mut commands: Commands,
) {
    let results = (!start.is_turn_based()).then(|| store.results(Table::of(&start)));
    let record = results.iter().flatten().next().map(|it| it.standing.score).unwrap_or_default();
    let run = store.best_run(&start).filter(|_| start.practice.is_none());
    best.0 = run.map(|it| it.standing.score).unwrap_or_default();
    on_board.0 = start.board.as_ref().and_then(|board| store.solved_by_player(board));
    match results.is_some() && playback.is_none() && record < Score::time(NEWCOMER_BELOW_MS) {
        true => commands.insert_resource(Newcomer),
        false => commands.remove_resource::<Newcomer>(),
    }
}

fn celebrate_new_best(
    (standing, best): (Res<Standing>, Res<Best>),
    mut was_ahead: Local<bool>,
    mut cues: MessageWriter<Cue>,
) {
    let is_ahead = !best.0.is_zero() && standing.score > best.0;
    if !std::mem::replace(&mut *was_ahead, is_ahead) && is_ahead {
        cues.write(Cue::NewBest);
    }
}

fn tell_of_kept_run(
    _: On<Leave>,
    (round, standing, best): (CurrentRound, Res<Standing>, Res<Best>),
    mut notices: ResMut<Notices>,
) {
    let counts = round.start.contest().is_none() && round.start.practice.is_none();
    let is_run = counts && round.log.ticks > 0;
    if is_run && round.is_unfinished() && standing.score > best.0 {
        notices.echo(phrase!("notice-new-best", score = standing.score.with_unit()));
    }
}
