//! Plays pasted moves on the open level, or keeps them as one of its solutions.

use bevy::prelude::*;

use super::{current::CurrentLevel, trip::Trip};
use crate::{
    codec::Recording,
    games::sokoban::{self, History},
    grid::Direction,
    phrase::phrase,
    puzzle::{Level, NoSolution, push::Step},
    round::{Action, ActionLog, Start},
    shell::{
        input::Interruption,
        session::{Perform, Playback, exchange::Opened},
        state::{Activity, Navigator, Notices, settle},
    },
    store::{Incoming, Store},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|opened: On<Opened>, mut commands: Commands| {
        // A step of its own, so that whatever was playing by itself has finished.
        if let Ok(Incoming::Moves(moves)) = &opened.0 {
            commands.trigger(Interruption);
            commands.queue(settle);
            commands.run_system_cached_with(receive, moves.to_vec());
        }
    });
}

/// The steps that `moves` take, and whether those win. The error is the step that is blocked.
fn attempt(level: &Level, moves: &[Direction]) -> Result<(Vec<Step>, bool), usize> {
    match level.steps_to_win(moves) {
        Ok(steps) => Ok((steps, true)),
        Err(NoSolution::Blocked { step }) => Err(step),
        Err(NoSolution::Unfinished { .. }) => Ok((level.steps_of(moves), false)),
    }
}

fn receive(
    In(moves): In<Vec<Direction>>,
    round: Option<(Res<Start>, Res<CurrentLevel>, Res<History>)>,
    (store, activity, playback): (Res<Store>, Res<State<Activity>>, Option<Res<Playback>>),
    (mut notices, mut navigator): (ResMut<Notices>, Navigator),
    mut commands: Commands,
) {
    let Some(((start, level, history), board)) =
        round.as_ref().and_then(|it| Some((it, it.0.board.as_ref()?)))
    else {
        return notices.echo("moves-no-level");
    };
    let can_play = *activity == Activity::Playing && playback.is_none();
    let from_here = Some(attempt(level, &moves)).filter(|_| can_play);
    let steps = match (from_here, attempt(&sokoban::level_of(&board.text), &moves)) {
        (Some(Ok((steps, true))), _) if steps.len() == moves.len() => steps,
        (_, Ok((steps, true))) => {
            let log = ActionLog::of(sokoban::push_by_push(&steps));
            store.keep_solution(&Recording { start: Start::clone(start), log });
            navigator.refresh();
            return notices.echo(phrase!("moves-kept", steps = steps.len()));
        }
        (Some(Ok((steps, _))), _) => steps,
        (Some(Err(_)), Ok((steps, _))) if !history.steps().is_empty() => {
            commands.trigger(Perform::from(Action::Restart));
            steps
        }
        (Some(Err(step)), _) | (None, Err(step)) => {
            return notices.echo(phrase!("moves-blocked", step = step));
        }
        (None, Ok(_)) => return notices.echo("moves-no-solution"),
    };
    navigator.go_to(Activity::Playing);
    commands.insert_resource(Trip::errand(&steps));
}
