//! Ctrl+C in the terminal closes the game as its window's button does, so the last move is saved.

use bevy::{
    app::{TerminalCtrlCHandlerPlugin, ctrlc},
    prelude::*,
};

use super::waker;

/// The exit status that Bevy gives it, as shells do.
pub(super) const INTERRUPTED: u8 = 130;

pub(super) fn plugin(app: &mut App) {
    let waker = waker::connect::<()>(app);
    // Bevy's own handler would leave a sleeping game asleep.
    let handler = move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        waker.send(());
    };
    ctrlc::set_handler(handler).ok();
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
}
