//! Bevy panics when it finds no display or no graphics adapter. This says so in plain words.

use std::{
    panic, process,
    sync::atomic::{AtomicBool, Ordering},
};

static IS_STARTING: AtomicBool = AtomicBool::new(true);

pub fn explain_panics() {
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !IS_STARTING.load(Ordering::Relaxed) {
            return usual_report(panic);
        }
        eprintln!("error: {}", explanation(panic.payload_as_str().unwrap_or_default()));
        process::exit(2);
    }));
}

pub fn stop_explaining() {
    IS_STARTING.store(false, Ordering::Relaxed);
}

fn explanation(cause: &str) -> String {
    if cause.contains("event loop") {
        "there is no display to open a window on. Run the game from a desktop, or set DISPLAY."
            .to_owned()
    } else if cause.contains("GPU") || cause.contains("surface") {
        "no graphics adapter was found. Install your card's driver, or mesa-vulkan-drivers."
            .to_owned()
    } else {
        format!("the window cannot be opened: {}", cause.lines().next().unwrap_or_default())
    }
}
