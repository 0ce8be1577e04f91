//! Enters a finished round in the records, the level's progress and the daily streak.

use bevy::prelude::*;

use super::{following, recording, saving, stages};
use crate::{
    calendar::{self, Day},
    round::{Best, Standing, Start},
    shell::state::Screen,
    store::{Solved, Store, Table},
};

/// Where the result stands among the records, from 0. It exists once the result has been kept.
#[derive(Resource)]
pub struct Placed(pub Option<usize>);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Result), keep.run_if(not(resource_exists::<Placed>)));
}

pub(super) fn prepare(world: &mut World) {
    world.remove_resource::<Placed>();
    let start = world.resource::<Start>();
    let results = (!start.is_puzzle()).then(|| world.resource::<Store>().results(Table::of(start)));
    let best = results.iter().flatten().next().map(|listing| listing.standing.score);
    world.insert_resource(Best(best.unwrap_or_default()));
}

fn keep(world: &mut World) {
    let (store, start) = (world.resource::<Store>(), world.resource::<Start>());
    let (standing, recording) = (*world.resource::<Standing>(), recording(world));
    let hinted = recording.log.hints() > 0;
    let place = store.keep_result(recording, standing, calendar::now());
    if let Some((puzzle, effort)) = start.puzzle.as_ref().zip(standing.effort) {
        let (moves, pushes, stars) = (effort.moves, effort.pushes, effort.stars);
        store.keep_solved(&puzzle.level, Solved { moves, pushes, stars, hinted });
        let next_stage = start.stage.as_ref().and_then(|_| following(world));
        store.keep_place(next_stage.as_ref().unwrap_or(start), &stages(world));
        // A map that was begun before midnight still counts for its day.
        let days = [Day::today(), Day::today().before()].into_iter();
        days.filter(|day| start.mode.is_daily && day.seed() == start.seed)
            .for_each(|day| store.keep_day(day));
        saving::abandon(world);
    }
    world.insert_resource(Placed(place));
}
