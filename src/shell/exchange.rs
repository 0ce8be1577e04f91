//! Levels, replays and backups coming in, and text going out. Each platform supplies the dialog
//! and the clipboard.

use bevy::prelude::*;

use super::{assist::Position, input::Intent, notices::Notices};
use crate::{
    calendar::Day,
    codec::Recording,
    games::sokoban::History,
    puzzle::moves,
    store::{Incoming, Preferences},
};

/// What a file or the clipboard holds, or why it cannot be used.
#[derive(Event)]
pub struct Opened(pub Result<Incoming, String>);

/// Text for the clipboard.
#[derive(Event)]
pub struct Copied(pub String);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy.run_if(resource_exists::<Position>));
}

pub fn copy_notice(has_worked: bool) -> &'static str {
    if has_worked { "Copied." } else { "The clipboard cannot be used here." }
}

/// Without `.json`.
pub fn backup_name() -> String {
    format!("glyph-arcade-{}", Day::today())
}

pub fn share(world: &mut World, recording: &Recording) {
    match recording.link(&world.resource::<Preferences>().site) {
        Ok(link) => world.trigger(Copied(link)),
        Err(cause) => {
            world.resource_mut::<Notices>().echo(&format!("This round cannot be shared: {cause}."))
        }
    }
}

fn copy(
    intent: On<Intent>,
    position: Res<Position>,
    history: Res<History>,
    mut commands: Commands,
) {
    match *intent {
        Intent::CopyBoard => commands.trigger(Copied(position.rows().join("\n") + "\n")),
        Intent::CopyMoves => commands.trigger(Copied(moves::write(history.steps()))),
        _ => {}
    }
}
