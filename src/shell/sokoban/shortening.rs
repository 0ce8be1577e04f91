//! Has the optimiser shorten a solution that is being watched, and then shows the shorter one.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    codec::Recording,
    games::sokoban::{self, History},
    phrase::{Phrase, phrase},
    puzzle::{
        hint::Question,
        moves::{self, count_pushes},
        solver::Measure,
        task::{PuzzleTask, Reply},
    },
    shell::{
        input::Intent,
        runtime::{
            Phase,
            awake::Awake,
            tasks::{TaskKey, Tasks},
        },
        session::{Playback, Rewind},
        state::{Notices, Overlay, in_front},
    },
    store::Store,
};

const TASK: TaskKey = TaskKey("shorten");
const TIME_BETWEEN_FIGURES: Duration = Duration::from_millis(600);

/// It exists while the optimiser is at work on a solution of so many steps and pushes.
#[derive(Resource)]
struct Shortening {
    measure: Measure,
    steps: usize,
    pushes: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin.run_if(in_front(Overlay::Viewer)));
    let follow = follow.run_if(resource_exists::<Shortening>).in_set(Phase::Receive);
    app.add_systems(Update, follow);
}

fn begin(
    intent: On<Intent>,
    (playback, running): (Option<Res<Playback>>, Option<Res<Shortening>>),
    mut tasks: ResMut<Tasks>,
    mut commands: Commands,
) {
    let measure = match *intent {
        Intent::Hint => Measure::Pushes,
        Intent::Redo => Measure::Moves,
        _ => return,
    };
    let is_new = running.is_none_or(|running| running.measure != measure);
    if let Some(playback) = playback.filter(|it| is_new && it.shortening.is_some())
        && let Some(board) = &playback.recording().start.board
        && let Ok(end) = playback.recording().run()
    {
        let (mut level, steps) =
            (sokoban::level_of(&board.text), end.resource::<History>().steps());
        steps.iter().for_each(|&step| level.take(step));
        tasks.start(TASK, &PuzzleTask::Shorten(Question::new(&level, steps), measure));
        commands.insert_resource(Shortening {
            measure,
            steps: steps.len(),
            pushes: count_pushes(steps),
        });
    }
}

fn follow(
    (before, playback, store): (Res<Shortening>, Option<ResMut<Playback>>, Res<Store>),
    (mut tasks, mut notices, mut awake): (ResMut<Tasks>, ResMut<Notices>, ResMut<Awake>),
    mut commands: Commands,
) {
    let percent = tasks.progress(TASK).filter(|_| playback.is_some());
    Notices::show_progress(
        &mut notices,
        percent.map(|it| phrase!("shorten-working", percent = u32::from(it))),
    );
    if percent.is_some() {
        return awake.wake_within(TIME_BETWEEN_FIGURES);
    }
    commands.remove_resource::<Shortening>();
    let Some(mut playback) = playback else { return tasks.cancel(TASK) };
    let Some(Ok(Reply::Shortened { moves, is_optimal })) = tasks.take::<PuzzleTask>(TASK) else {
        return notices.echo("hint-failed");
    };
    let proven = if before.measure == Measure::Pushes {
        "shorten-fewest-pushes"
    } else {
        "shorten-fewest-steps"
    };
    let shorter = moves::read_own(&moves);
    let (steps, pushes) = (shorter.len(), count_pushes(&shorter));
    if (steps, pushes) == (before.steps, before.pushes) {
        return notices.echo(if is_optimal { proven } else { "shorten-none-found" });
    }
    let recording =
        Recording { start: playback.recording().start.clone(), log: sokoban::shown(&shorter) };
    store.keep_solution(&recording);
    playback.replace(recording);
    commands.trigger(Rewind);
    let gain = phrase!(
        "shorten-gain",
        steps = steps,
        pushes = pushes,
        old_steps = before.steps,
        old_pushes = before.pushes
    );
    notices.echo(Phrase::series([gain].into_iter().chain(is_optimal.then(|| proven.into()))));
}
