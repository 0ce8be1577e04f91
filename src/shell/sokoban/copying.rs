//! Copies the board, or the moves that led to it, as text that other Sokoban programs read.

use bevy::prelude::*;

use super::current::CurrentLevel;
use crate::{
    games::sokoban::History,
    puzzle::moves,
    shell::{input::Intent, session::exchange::Copied},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy.run_if(resource_exists::<CurrentLevel>));
}

fn copy(
    intent: On<Intent>,
    level: Res<CurrentLevel>,
    history: Res<History>,
    mut commands: Commands,
) {
    match *intent {
        Intent::CopyBoard => commands.trigger(Copied(level.text() + "\n")),
        Intent::CopyMoves => commands.trigger(Copied(moves::write(history.steps()))),
        _ => {}
    }
}
