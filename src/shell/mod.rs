//! Everything between a player and the rules: input, screens, the board and its art.
//!
//! [`control`] is the half that needs no graphics, so tests drive it with made-up window events.

mod board;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod files;
mod input;
mod interaction;
mod runtime;
mod screens;
mod session;
mod sokoban;
mod sound;
mod speech;
mod state;
#[cfg(test)]
mod tests;
mod theme;
mod ui;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::{app::PluginGroupBuilder, prelude::*, time::TimeReceiver};

pub use files::AssetFiles;

use crate::{
    codec::Recording,
    games,
    request::{Request, fresh_seed},
    round::Start,
    store::{Preferences, Store},
};

/// What the program was asked to open.
#[derive(Default)]
pub struct Launch {
    pub files: AssetFiles,
    pub store: Store,
    /// Those that are saved, and over them the options of this run.
    pub preferences: Preferences,
    /// Without this, a replay or a race, the menu opens.
    pub request: Option<Request>,
    pub replay: Option<Recording>,
    /// A round with its ghost.
    pub race: Option<Start>,
    /// Whether the editor opens: on the level that is requested, or else on a new board.
    pub edits: bool,
    /// The languages that the system asks for, the dearest first.
    pub system_languages: Vec<String>,
    /// Every fresh seed of this run follows from it. Only tests give one.
    pub seed: Option<u64>,
}

fn assemble(app: &mut App, launch: Launch, engine: PluginGroupBuilder) {
    app.add_plugins(engine);
    // With this, a frame's time is when the last one was drawn, which may be before a long sleep.
    app.world_mut().remove_resource::<TimeReceiver>();
    control(app, launch);
    app.add_plugins((runtime::awake::redraw_plugin, draw));
}

fn control(app: &mut App, launch: Launch) {
    app.insert_resource(launch.preferences).insert_resource(launch.files);
    app.insert_resource(launch.store);
    app.insert_resource(files::SystemLanguages(launch.system_languages));
    app.insert_resource(session::Dealer::new(launch.seed.unwrap_or_else(fresh_seed)));
    app.add_plugins((games::plugin, runtime::plugin, state::plugin, files::plugin));
    app.add_plugins((input::plugin, session::plugin, screens::plugin, sound::plugin));
    app.add_plugins((speech::plugin, interaction::plugin, sokoban::plugin));
    let campaign = app.world().resource::<AssetFiles>().campaign().clone();
    let mut commands = app.world_mut().commands();
    match (launch.request, launch.edits) {
        (Some(request), false) => commands.trigger(session::Open(request)),
        (Some(request), true) if let Ok(start) = request.start_now(|_| campaign) => {
            commands.trigger(sokoban::EditLevel(start))
        }
        (_, true) => commands.trigger(session::OpenEditor { is_return: false }),
        (None, false) => {}
    }
    if let Some(start) = launch.race {
        commands.trigger(session::OpenShared(start));
    }
    if let Some(recording) = launch.replay {
        screens::watch_at_once(recording, &mut commands);
    }
    app.world_mut().flush();
}

/// The half that shows what `control` has decided.
fn draw(app: &mut App) {
    app.add_plugins((theme::plugin, ui::plugin, board::plugin));
}
