//! Has the generator make the maps that the dealer orders, in the background.

use bevy::prelude::*;

use crate::{
    puzzle::task::{PuzzleTask, Reply},
    shell::{
        runtime::{
            Phase,
            tasks::{TaskKey, Tasks},
        },
        session::{MapMade, MapWanted},
    },
};

const TASK: TaskKey = TaskKey("map");

pub(super) fn plugin(app: &mut App) {
    app.add_observer(order).add_systems(Update, deliver.in_set(Phase::Receive));
}

fn order(wanted: On<MapWanted>, mut tasks: ResMut<Tasks>) {
    tasks.start(TASK, &PuzzleTask::Deal(wanted.0.mode.variant(), wanted.0.seed));
}

fn deliver(mut tasks: ResMut<Tasks>, mut commands: Commands) {
    match tasks.take::<PuzzleTask>(TASK) {
        Some(Ok(Reply::Map(map))) => commands.trigger(MapMade(Some(map.into()))),
        Some(_) => commands.trigger(MapMade(None)),
        None => {}
    }
}
