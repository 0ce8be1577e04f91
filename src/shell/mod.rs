//! Everything between a player and the rules: input, screens, the board and its art.
//!
//! [`control`] is the half that needs no graphics, so tests drive it with made-up window events.

mod assist;
mod awake;
mod board;
mod clock;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod exchange;
mod files;
mod input;
mod notices;
mod preferences;
mod screens;
mod session;
mod sound;
mod status;
#[cfg(test)]
mod tests;
mod theme;
mod ui;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::{
    app::PanicHandlerPlugin,
    log::{Level, LogPlugin},
    prelude::*,
};

pub use files::AssetFiles;
pub use preferences::Preferences;

use crate::{
    games::{self, Stages},
    round::Start,
};

/// What the program was asked to open.
#[derive(Default)]
pub struct Launch {
    pub files: AssetFiles,
    pub preferences: Preferences,
    /// Without one, the menu opens.
    pub first_round: Option<Start>,
    /// The levels that the first round belongs to, if they are not the campaign.
    pub level_file: Option<Stages>,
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
    let plugins = DefaultPlugins
        .build()
        .disable::<PanicHandlerPlugin>()
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(ImagePlugin::default_nearest())
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".to_owned(), ..default() });
    #[cfg(target_arch = "wasm32")]
    let plugins = plugins.disable::<bevy::audio::AudioPlugin>();
    let mut app = App::new();
    app.add_plugins(plugins);
    control(&mut app, launch);
    app.add_plugins((awake::redraw_plugin, theme::plugin, board::plugin, ui::plugin));
    app
}

fn control(app: &mut App, launch: Launch) {
    let phases = (Phase::Tick, Phase::ReadInput, Phase::Respond, Phase::Present);
    app.configure_sets(Update, phases.chain());
    app.init_resource::<awake::Awake>();
    app.insert_resource(launch.preferences);
    app.insert_resource(launch.files);
    app.add_plugins((games::plugin, screens::plugin, input::plugin, clock::plugin));
    app.add_plugins((session::plugin, status::plugin, notices::plugin));
    app.add_plugins((files::audit::plugin, sound::plugin, assist::plugin, exchange::plugin));
    if let Some(start) = launch.first_round {
        app.insert_resource(session::LevelFile(launch.level_file));
        session::begin(app.world_mut(), start);
    }
}
