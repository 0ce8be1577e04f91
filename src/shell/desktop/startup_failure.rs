//! Says in plain words why no window could be opened. Bevy would panic.

use std::{
    panic, process,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

static IS_STARTING: AtomicBool = AtomicBool::new(true);
static SHOW_ERROR: OnceLock<fn(&str)> = OnceLock::new();

pub fn explain_panics(show_error: fn(&str)) {
    SHOW_ERROR.get_or_init(|| show_error);
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !IS_STARTING.load(Ordering::Relaxed) {
            return usual_report(panic);
        }
        match panic.payload_as_str().unwrap_or_default() {
            cause if cause.contains("event loop") => fail(
                "there is no display to open a window on. Run the game from a desktop, or set DISPLAY",
            ),
            cause if cause.contains("surface") => no_graphics(),
            cause => fail(&format!(
                "the window cannot be opened: {}",
                cause.lines().next().unwrap_or_default()
            )),
        }
    }));
}

pub fn stop_explaining() {
    IS_STARTING.store(false, Ordering::Relaxed);
}

pub fn no_graphics() -> ! {
    let other = if cfg!(target_os = "linux") { ", or mesa-vulkan-drivers" } else { "" };
    fail(&format!("no graphics adapter was found. Install your card's driver{other}"))
}

fn fail(cause: &str) -> ! {
    SHOW_ERROR.get().inspect(|show| show(cause));
    process::exit(2)
}
