//! The settings. Their keys work on every screen.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

use super::{Choice, Page, Screen, hints, page};
use crate::{round::Start, shell::input::Intent};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Settings), describe.pipe(page::show));
    app.add_observer(respond.run_if(in_state(Screen::Settings)));
    app.add_observer(toggle_full_screen);
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

fn describe(window: Query<&Window, With<PrimaryWindow>>) -> Page {
    let is_full = window.iter().any(|window| window.mode != WindowMode::Windowed);
    Page {
        choices: vec![Choice::new("Full screen", Intent::FullScreen).showing(on_or_off(is_full))],
        hints: vec![hints::CHOOSE, hints::Hint { label: "Change", ..hints::CONFIRM }, hints::BACK],
        ..Page::dialog("Settings")
    }
}

fn respond(intent: On<Intent>, start: Option<Res<Start>>, mut commands: Commands) {
    match *intent {
        Intent::Back | Intent::Pause | Intent::Leave => {
            commands.set_state(if start.is_some() { Screen::Paused } else { Screen::Menu });
        }
        // Entering the screen again shows the new value.
        Intent::FullScreen => commands.set_state(Screen::Settings),
        _ => {}
    }
}

fn toggle_full_screen(intent: On<Intent>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    if *intent == Intent::FullScreen {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }
}
