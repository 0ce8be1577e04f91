//! Enters a decided round in the records, the board's progress and the daily streak.

use bevy::prelude::*;

use super::{
    current::{CurrentRound, StageList},
    playback::Playback,
    saving::Abandon,
};
use crate::{
    round::{self, RoundDecided, Standing},
    shell::state::{Activity, Navigator},
    store::{Solved, Store},
};

/// Where the latest result stands among the records, from 0.
#[derive(Resource)]
pub struct Placed(pub Option<usize>);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(finish.run_if(not(resource_exists::<Playback>)));
}

fn finish(_: On<RoundDecided>, mut navigator: Navigator, mut commands: Commands) {
    navigator.go_to(Activity::Finished);
    commands.queue(round::report);
    commands.run_system_cached(keep);
}

fn keep(
    (round, standing, list): (CurrentRound, Res<Standing>, StageList),
    store: Res<Store>,
    mut commands: Commands,
) {
    let start = &*round.start;
    let place = store.keep_result(round.recording(), standing.clone(), store.now());
    commands.insert_resource(Placed(place));
    let Some((board, grade)) = start.board.as_ref().zip(standing.grade.as_ref()) else { return };
    store.keep_solved(&board.text, Solved::of(grade, round.log.hints() > 0));
    store.keep_place(list.after(start).as_ref().unwrap_or(start), list.stages());
    // A map that was begun before midnight still counts for its day.
    let days = [store.today(), store.today().before()].into_iter();
    days.filter(|day| start.mode.is_daily && day.seed() == start.seed)
        .for_each(|day| store.keep_day(day));
    commands.trigger(Abandon);
}
