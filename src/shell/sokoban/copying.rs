//! Copies the board, or the moves that led to it, as text that other Sokoban programs read.

use bevy::prelude::*;

use super::current::CurrentLevel;
use crate::{
    games::sokoban::History,
    puzzle::{formats, moves},
    round::{Stage, Start},
    shell::{input::Intent, session::exchange::Copied},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy.run_if(resource_exists::<CurrentLevel>));
}

fn copy(
    intent: On<Intent>,
    level: Res<CurrentLevel>,
    (history, start): (Res<History>, Res<Start>),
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
        Intent::CopyMoves => commands.trigger(Copied::text(moves::write(history.steps()))),
        _ => {}
    }
}
