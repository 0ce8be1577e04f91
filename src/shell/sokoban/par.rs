//! Has the solver find a par for a level whose file gives none, while the level is played.

use bevy::prelude::*;

use crate::{
    games::sokoban::BoardReader,
    puzzle::task::{PuzzleTask, Reply},
    round::{Outcome, RoundBegan, RoundEnded, Start},
    shell::{
        runtime::{
            Phase,
            awake::Awake,
            tasks::{TaskKey, Tasks},
        },
        session::Playback,
    },
};

const TASK: TaskKey = TaskKey("par");

pub(super) fn plugin(app: &mut App) {
    // A recording's result must stay what it was.
    app.add_observer(search.run_if(not(resource_exists::<Playback>)));
    app.add_observer(|_: On<RoundEnded>, mut tasks: ResMut<Tasks>| tasks.cancel(TASK));
    app.add_systems(Update, take_par.run_if(resource_exists::<Start>).in_set(Phase::Receive));
}

fn search(_: On<RoundBegan>, start: Res<Start>, board: BoardReader, mut tasks: ResMut<Tasks>) {
    let lacks_par =
        start.stage.is_some() && start.board.as_ref().is_some_and(|it| it.par.is_none());
    if lacks_par && let Some(level) = board.level() {
        tasks.start(TASK, &PuzzleTask::FindPar(level));
    }
}

fn take_par(
    mut tasks: ResMut<Tasks>,
    (mut start, outcome): (ResMut<Start>, Res<Outcome>),
    mut awake: ResMut<Awake>,
) {
    if let Some(Ok(Reply::Par(found))) = tasks.take::<PuzzleTask>(TASK)
        && *outcome == Outcome::Unfinished
        && let Some(board) = &mut start.board
    {
        board.par = board.par.or(found);
        awake.keep();
    }
}
