//! Levels coming in and going out. Each platform supplies the dialog and the clipboard.

use bevy::prelude::*;

use super::{
    assist::Position,
    awake::Awake,
    input::{Intent, Interruption},
    notices::Notices,
    screens, session,
};
use crate::{
    games::{Request, STAGE_GAME, StageError, Stages, sokoban::History},
    puzzle::moves,
    round::Start,
};

/// Levels from a file or the clipboard, or why there are none.
#[derive(Event)]
pub struct Opened(pub Result<Stages, StageError>);

/// Text for the clipboard.
#[derive(Event)]
pub struct Copied(pub String);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(copy.run_if(resource_exists::<Position>));
}

pub fn copy_notice(has_worked: bool) -> &'static str {
    if has_worked { "Copied." } else { "The clipboard cannot be used here." }
}

/// Whatever is being played stays, unless the file has a level to play.
fn open(
    opened: On<Opened>,
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
) {
    awake.keep();
    let stages = match &opened.0 {
        Ok(stages) => stages.clone(),
        Err(error) => return notices.echo(&format!("{error}.")),
    };
    let start = match Request::default().start(STAGE_GAME, &stages) {
        Ok(start) => start,
        Err(error) => return notices.echo(&format!("{error}.")),
    };
    if let count @ 2.. = stages.entries().len() {
        notices
            .echo(&format!("{count} levels. Choose among them under Levels, in the pause menu."));
    }
    commands.trigger(Interruption);
    commands.queue(|world: &mut World| {
        if world.contains_resource::<Start>() {
            session::leave(world);
        }
        world.insert_resource(session::LevelFile(Some(stages)));
        session::begin(world, start);
        screens::settle(world);
    });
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
