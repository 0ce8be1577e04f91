//! Everything between a player and the rules: input, screens, the board and its art.
//!
//! [`control`] is the half that needs no graphics, so tests drive it with made-up window events.

mod assist;
mod awake;
mod board;
mod clock;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod engine;
mod exchange;
mod files;
mod input;
mod notices;
mod playback;
mod preferences;
mod screens;
mod session;
mod sound;
mod state;
mod status;
#[cfg(test)]
mod tests;
mod theme;
mod thinking;
mod ui;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::{prelude::*, time::TimeReceiver};

pub use files::AssetFiles;

use crate::{
    codec::Recording,
    games,
    request::Wish,
    store::{Preferences, Store},
};

/// What the program was asked to open.
#[derive(Default)]
pub struct Launch {
    pub files: AssetFiles,
    pub store: Store,
    /// Those that are saved, and over them the options of this run.
    pub preferences: Preferences,
    /// Without this or a replay, the menu opens.
    pub wish: Option<Wish>,
    pub replay: Option<Recording>,
}

/// The steps of a frame, in `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Ticks come first, so a key counts from the moment that it is seen, at any frame rate.
    Tick,
    ReadInput,
    Respond,
    Present,
}

fn app(launch: Launch, window: Window) -> App {
    let mut app = App::new();
    app.add_plugins(engine::plugins(window));
    // With this, a frame's time is when the last one was drawn, which may be before a long sleep.
    app.world_mut().remove_resource::<TimeReceiver>();
    control(&mut app, launch);
    app.add_plugins((awake::redraw_plugin, theme::plugin, board::plugin, ui::plugin));
    app
}

fn control(app: &mut App, launch: Launch) {
    let phases = (Phase::Tick, Phase::ReadInput, Phase::Respond, Phase::Present);
    app.configure_sets(Update, phases.chain());
    app.init_resource::<awake::Awake>();
    app.init_resource::<thinking::Thinking>();
    app.insert_resource(launch.preferences)
        .insert_resource(launch.files)
        .insert_resource(launch.store);
    app.add_plugins((games::plugin, screens::plugin, input::plugin, clock::plugin));
    app.add_plugins((session::plugin, status::plugin, notices::plugin, preferences::plugin));
    app.add_plugins((files::audit::plugin, sound::plugin, assist::plugin, exchange::plugin));
    if let Some(wish) = launch.wish {
        session::open(app.world_mut(), wish, session::Arrival::Asked);
    }
    if let Some(recording) = launch.replay {
        screens::offer::watch_at_once(app.world_mut(), recording);
    }
}
