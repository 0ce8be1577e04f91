//! Has the solver find a par for a level whose file gives none, while the level is played. The
//! search goes on after a win, whose stars then follow.

use bevy::prelude::*;

use crate::{
    games::sokoban,
    puzzle::task::{PuzzleTask, Reply},
    round::{Board, Start},
    shell::{
        runtime::{
            Phase,
            awake::Awake,
            tasks::{TaskKey, Tasks},
        },
        session::{Playback, Regrade},
    },
    store::Store,
};

const TASK: TaskKey = TaskKey("par");

/// The board of the latest search, with its par once that is found.
#[derive(Resource, Default)]
struct Sought(Option<Board>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sought>();
    // A recording's result must stay what it was.
    let is_in_play = resource_exists::<Start>.and_then(not(resource_exists::<Playback>));
    app.add_systems(Update, (take_reply, supply.run_if(is_in_play)).chain().in_set(Phase::Receive));
}

fn take_reply(mut tasks: ResMut<Tasks>, mut sought: ResMut<Sought>, store: Res<Store>) {
    if let Some(Ok(Reply::Par(par @ Some(_)))) = tasks.take::<PuzzleTask>(TASK)
        && let Some(board) = &mut sought.0
    {
        board.par = par;
        store.keep_par(board);
    }
}

fn supply(
    (mut start, mut sought): (ResMut<Start>, ResMut<Sought>),
    (mut tasks, mut awake): (ResMut<Tasks>, ResMut<Awake>),
    mut commands: Commands,
) {
    let lacks_par =
        |board: &&Board| board.par.is_none() && start.stage.is_some() && start.abilities().hints;
    let Some(board) = start.board.as_ref().filter(lacks_par) else { return };
    match sought.0.as_ref().filter(|sought| sought.text == board.text) {
        Some(Board { par: None, .. }) => {}
        Some(found) => {
            start.board = Some(found.clone());
            commands.trigger(Regrade);
            awake.keep();
        }
        None => {
            tasks.start(TASK, &PuzzleTask::FindPar(sokoban::level_of(&board.text)));
            sought.0 = Some(board.clone());
        }
    }
}
