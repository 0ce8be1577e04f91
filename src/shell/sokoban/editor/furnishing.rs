//! Has the generator fill the room, or find a harder start, in the background.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    tools::{Hand, replace_board},
    work::Work,
};
use crate::{
    phrase::{Phrase, phrase},
    puzzle::{
        draft::Draft,
        generator::Tier,
        task::{PuzzleTask, Reply},
    },
    shell::{
        runtime::{
            Phase,
            awake::Awake,
            tasks::{TaskKey, Tasks},
        },
        session::Dealer,
        state::{Activity, Notices},
    },
};

const TASK: TaskKey = TaskKey("furnish");

#[derive(Event)]
pub(super) enum Furnish {
    Fill(Tier),
    Harden,
}

/// It exists while the generator works on this board.
#[derive(Resource)]
struct Furnishing(Draft);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin);
    app.add_systems(Update, follow.run_if(resource_exists::<Furnishing>).in_set(Phase::Receive));
}

fn begin(
    order: On<Furnish>,
    work: Res<Work>,
    (mut tasks, mut dealer, mut notices): (ResMut<Tasks>, ResMut<Dealer>, ResMut<Notices>),
    mut commands: Commands,
) {
    let (board, seed) = (&work.level.board, dealer.fresh_seed());
    tasks.start(
        TASK,
        &match (order.event(), board.level()) {
            (&Furnish::Fill(tier), _) => PuzzleTask::Fill(board.clone(), tier, seed),
            (Furnish::Harden, Ok(_)) => PuzzleTask::Harden(board.clone(), seed),
            (Furnish::Harden, Err(lack)) => {
                return notices.echo(phrase!("editor-unfinished", lack = lack));
            }
        },
    );
    commands.insert_resource(Furnishing(board.clone()));
}

/// Drawing on cancels it.
fn follow(
    (asked, activity): (Res<Furnishing>, Res<State<Activity>>),
    (mut work, mut hand): (ResMut<Work>, ResMut<Hand>),
    (mut tasks, mut notices, mut awake): (ResMut<Tasks>, ResMut<Notices>, ResMut<Awake>),
    mut commands: Commands,
) {
    let is_wanted = *activity == Activity::Editing && work.level.board == asked.0;
    let is_running = is_wanted && tasks.progress(TASK).is_some();
    Notices::show_progress(&mut notices, is_running.then(|| "hint-thinking".into()));
    if is_running {
        return awake.wake_within(Duration::from_secs(1));
    }
    commands.remove_resource::<Furnishing>();
    match tasks.take::<PuzzleTask>(TASK) {
        _ if !is_wanted => tasks.cancel(TASK),
        Some(Ok(Reply::Furnished(Ok(board)))) => replace_board(board, &mut work, &mut hand),
        Some(Ok(Reply::Furnished(Err(refusal)))) => notices.echo(Phrase::from(refusal)),
        _ => notices.echo("hint-failed"),
    }
}
