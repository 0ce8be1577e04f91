//! Lets the solver think on about a board for minutes, while the player plays.

use std::time::Duration;

use bevy::prelude::*;

use super::{current::CurrentLevel, guide::Guide};
use crate::{
    games::sokoban::History,
    phrase::phrase,
    puzzle::{
        Level,
        hint::{Answer, Question},
        moves,
        push::Step,
        task::{PuzzleTask, Reply},
    },
    shell::{
        input::{Intent, Legend},
        runtime::{
            Phase,
            awake::Awake,
            tasks::{TaskKey, Tasks},
        },
        state::Notices,
    },
};

const TASK: TaskKey = TaskKey("long hint");
const TIME_BETWEEN_FIGURES: Duration = Duration::from_millis(600);

#[derive(Event)]
pub(super) struct ThinkLonger;

/// A solution from the start of the board, by way of the position that was asked about.
#[derive(Event)]
pub(super) struct FoundAtLast(pub Guide);

/// It exists while the solver thinks. Removing it stops that.
#[derive(Resource)]
pub(super) struct LongHint {
    start: Level,
    /// The way to the position that was asked about.
    steps: Vec<Step>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin);
    let stop = stop.run_if(resource_removed::<LongHint>);
    let follow = follow.run_if(resource_exists::<LongHint>);
    app.add_systems(Update, (follow, stop).chain().in_set(Phase::Receive));
}

fn begin(
    _: On<ThinkLonger>,
    (level, history): (Res<CurrentLevel>, Res<History>),
    mut tasks: ResMut<Tasks>,
    mut commands: Commands,
) {
    let (mut start, steps) = (level.clone(), history.steps().to_vec());
    tasks.start(TASK, &PuzzleTask::LongHint(Question::new(&level, &steps)));
    steps.iter().rev().for_each(|&step| start.take_back(step));
    commands.insert_resource(LongHint { start, steps });
}

fn stop(mut tasks: ResMut<Tasks>, mut notices: ResMut<Notices>) {
    tasks.cancel(TASK);
    Notices::show_progress(&mut notices, None);
}

fn follow(
    (asked, level, legend): (Res<LongHint>, Option<Res<CurrentLevel>>, Res<Legend>),
    (mut tasks, mut notices, mut awake): (ResMut<Tasks>, ResMut<Notices>, ResMut<Awake>),
    mut commands: Commands,
) {
    let how = legend.how_to(Intent::Hint, "do-hint");
    let is_same_board = level.is_some_and(|level| level.is_board_of(&asked.start));
    if let Some(percent) = tasks.progress(TASK).filter(|_| is_same_board) {
        let text = phrase!("hint-thinking-longer", percent = u32::from(percent), how = how);
        Notices::show_progress(&mut notices, Some(text));
        return awake.wake_within(TIME_BETWEEN_FIGURES);
    }
    commands.remove_resource::<LongHint>();
    let Some(ending) = tasks.take::<PuzzleTask>(TASK).filter(|_| is_same_board) else { return };
    // The player is busy, and their next move would wipe out an echo.
    notices.post(match ending {
        Ok(Reply::Hint(Answer::Solution { steps_kept, moves })) => {
            let steps = [&asked.steps[..steps_kept], &moves::read_own(&moves)].concat();
            commands.trigger(FoundAtLast(Guide::new(asked.start.clone(), steps)));
            phrase!("hint-found-at-last", how = how)
        }
        Ok(Reply::Hint(Answer::Lost)) if moves::count_pushes(&asked.steps) == 0 => {
            phrase!("hint-unsolvable")
        }
        Ok(Reply::Hint(Answer::Lost)) => phrase!("hint-was-lost"),
        Ok(Reply::Hint(Answer::OutOfMemory)) => phrase!("hint-out-of-memory"),
        Ok(_) => phrase!("hint-given-up"),
        Err(_) => phrase!("hint-failed"),
    });
}
