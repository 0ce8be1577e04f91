//! How the program runs: the parts of Bevy, the steps of a frame, sleeping, and background tasks.

pub mod awake;
pub mod engine;
mod flat_pipeline;
pub mod tasks;

use bevy::prelude::*;

/// The steps of a frame, in `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Takes in what has happened since the last frame: replies, changed files and timers.
    Receive,
    /// Ticks come before input, so a key counts from the moment that it is seen, at any frame rate.
    Tick,
    ReadInput,
    Respond,
    Present,
}

pub(super) fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(Update, (Receive, Tick, ReadInput, Respond, Present).chain());
    app.init_resource::<awake::Awake>().init_resource::<tasks::Tasks>();
}
