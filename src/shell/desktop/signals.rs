//! Ctrl+C, or a request from the system to end, closes the game as its window's button does, so
//! that the last move is saved.

use std::num::NonZero;

use bevy::prelude::*;

use super::waker::{self, Inbox, Waker};

/// As in shells, the exit status is this and the number of the signal.
pub(super) const SIGNALLED: u8 = 128;

struct Signal(u8);

pub(super) fn plugin(app: &mut App) {
    listen(waker::connect(app));
    app.add_systems(Update, exit);
}

#[cfg(unix)]
fn listen(waker: Waker<Signal>) {
    use signal_hook::{consts::*, iterator::Signals};

    let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGHUP]) else { return };
    std::thread::spawn(move || {
        let mut signals = signals.forever();
        signals.next().into_iter().for_each(|number| waker.send(Signal(number as u8)));
        // A second one ends a game that hangs.
        signals
            .next()
            .into_iter()
            .for_each(|it| drop(signal_hook::low_level::emulate_default_handler(it)));
    });
}

#[cfg(not(unix))]
fn listen(waker: Waker<Signal>) {
    const INTERRUPT: u8 = 2;
    bevy::app::ctrlc::set_handler(move || waker.send(Signal(INTERRUPT))).ok();
}

fn exit(signals: Res<Inbox<Signal>>, mut exits: MessageWriter<AppExit>) {
    let statuses = signals.take().into_iter().filter_map(|it| NonZero::new(SIGNALLED + it.0));
    exits.write_batch(statuses.map(AppExit::Error));
}
