//! Copies the board, or the moves that led to it, as text that other Sokoban programs read.

use bevy::prelude::*;

use super::current::CurrentLevel;
use crate::{
    games::sokoban::History,
    puzzle::{formats, moves},
    round::{Stage, Start},
    shell::{
        input::Intent,
        screens::Preview,
        session::{Playback, exchange::Copied},
        state::{Overlay, in_front},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_of_recording = in_front(Overlay::Preview).or_else(in_front(Overlay::Viewer));
    app.add_observer(
        copy.run_if(resource_exists::<CurrentLevel>.and_then(not(in_front(Overlay::Preview)))),
    );
    app.add_observer(copy_recording.run_if(is_of_recording));
}

fn copy(
    intent: On<Intent>,
    level: Res<CurrentLevel>,
    (history, start, playback): (Res<History>, Res<Start>, Option<Res<Playback>>),
    mut commands: Commands,
) {
    match *intent {
        Intent::CopyBoard => {
            let Stage { title, author, .. } = start.stage.clone().unwrap_or_default();
            commands.trigger(Copied::text(formats::write(
                &level,
                title.as_deref(),
                author.as_deref(),
            )));
        }
        Intent::CopyMoves if playback.is_none() => {
            commands.trigger(Copied::text(moves::write(history.steps())))
        }
        _ => {}
    }
}

/// All of its moves, wherever the replay stands.
fn copy_recording(
    intent: On<Intent>,
    (playback, preview): (Option<Res<Playback>>, Option<Res<Preview>>),
    mut commands: Commands,
) {
    let recording =
        playback.as_deref().map(Playback::recording).or(preview.as_deref().map(|it| &it.recording));
    if let Some(recording) =
        recording.filter(|it| *intent == Intent::CopyMoves && it.start.abilities().copying)
        && let Ok(end) = recording.run()
    {
        commands.trigger(Copied::text(moves::write(end.resource::<History>().steps())));
    }
}
