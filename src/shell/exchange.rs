//! Levels, replays and backups coming in, and text going out. Each platform supplies the dialog
//! and the clipboard.

use bevy::prelude::*;

use super::{
    assist::Position,
    awake::Awake,
    input::{Intent, Interruption},
    notices::Notices,
    preferences, screens,
    session::{self, Arrival},
    state::{self, Screen},
};
use crate::{
    calendar::Day,
    games::{STAGE_GAME, Wish, sokoban::History},
    puzzle::moves,
    store::{Backup, Incoming, Preferences, Recording, Store},
};

/// What a file or the clipboard holds, or why it cannot be used.
#[derive(Event)]
pub struct Opened(pub Result<Incoming, String>);

/// Text for the clipboard.
#[derive(Event)]
pub struct Copied(pub String);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(receive).add_observer(copy.run_if(resource_exists::<Position>));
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

fn receive(opened: On<Opened>, mut commands: Commands, mut awake: ResMut<Awake>) {
    let opened = opened.0.clone();
    awake.keep();
    commands.trigger(Interruption);
    commands.queue(|world: &mut World| {
        open(world, opened);
        state::settle(world);
    });
}

/// Whatever is being played stays, unless there is something to play or watch instead.
fn open(world: &mut World, opened: Result<Incoming, String>) {
    match opened {
        Ok(Incoming::Levels(stages)) => {
            if let count @ 2.. = stages.entries().len() {
                let advice =
                    format!("{count} levels. Choose among them under Levels, in the pause menu.");
                world.resource_mut::<Notices>().echo(&advice);
            }
            let wish = Wish { game: STAGE_GAME, request: default(), file: Some(stages) };
            session::open(world, wish, Arrival::Asked);
        }
        Ok(Incoming::Replay(recording)) => screens::offer::open(world, *recording, Screen::Menu),
        Ok(Incoming::Backup(backup)) => import(world, backup),
        Err(error) => world.resource_mut::<Notices>().echo(&format!("{error}.")),
    }
}

fn import(world: &mut World, backup: Backup) {
    let (Ok(report) | Err(report)) = world.resource::<Store>().import(backup);
    world.resource_mut::<Notices>().echo(&format!("{report}."));
    preferences::reload(world);
    screens::refresh(world);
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
