//! Runs the game in a desktop window.

mod clipboard;
mod exchange;
mod gamepads;
mod graphics;
mod icon;
mod level_watcher;
mod modifiers;
mod probe;
mod screen_reader;
mod signals;
mod speaker;
mod startup_failure;
mod test_hooks;
mod waker;
mod watcher;
mod workers;

use std::{
    io::{self, Write},
    process::ExitCode,
    time::SystemTime,
};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowMode,
};

use super::{
    Launch,
    files::CurrentLanguage,
    input::{Intent, Intents},
    runtime::{Phase, engine},
    session::{clock::Absence, status::Status},
    state::{Settle, Settled},
};
use crate::store::Preferences;

pub fn run(launch: Launch, prints_status: bool, show_error: fn(&str)) -> ExitCode {
    startup_failure::explain_panics(show_error);
    let window = Window {
        title: "Glyph Arcade".to_owned(),
        name: Some("glyph-arcade".to_owned()),
        ..default()
    };
    let hooks = test_hooks::Hooks::from_environment();
    let system_languages = sys_locale::get_locales().collect();
    let launch = Launch { seed: hooks.seed, system_languages, ..launch };
    let mut app = App::new();
    app.add_plugins(LogPlugin {
        level: Level::ERROR,
        filter: "wgpu_hal=off".to_owned(),
        ..default()
    });
    super::assemble(&mut app, launch, engine::plugins(window, graphics::plugin));
    if !hooks.hides_software {
        app.add_systems(Update, graphics::warn_of_software.run_if(run_once).in_set(Phase::Receive));
    }
    hooks.install(&mut app);
    app.add_plugins((gamepads::plugin, icon::plugin, probe::plugin, signals::plugin));
    app.add_plugins((exchange::plugin, workers::plugin, speaker::plugin, watcher::plugin));
    app.add_plugins((screen_reader::plugin, level_watcher::plugin, modifiers::plugin));
    app.add_systems(PostUpdate, name_window.run_if(resource_changed::<CurrentLanguage>));
    app.add_systems(Last, startup_failure::stop_explaining.run_if(run_once));
    app.add_systems(Update, notice_sleep.in_set(Phase::ReadInput));
    app.add_systems(PostUpdate, follow_full_screen.run_if(resource_changed::<Preferences>));
    if prints_status {
        app.add_systems(
            Settled,
            print_status.after(Settle::Describe).run_if(resource_changed::<Status>),
        );
    }
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) if code.get() > signals::SIGNALLED => ExitCode::from(code.get()),
        AppExit::Error(_) => ExitCode::from(2),
    }
}

fn name_window(language: Res<CurrentLanguage>, mut window: Single<&mut Window>) {
    window.title = language.write(&"app-title".into());
}

fn follow_full_screen(preferences: Res<Preferences>, mut window: Single<&mut Window>) {
    window.mode = match preferences.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
}

fn print_status(status: Res<Status>, mut exit: MessageWriter<AppExit>) {
    if writeln!(io::stdout(), "{}", **status).is_err() {
        exit.write(AppExit::Success);
    }
}

/// Bevy's clock stops while the machine sleeps. Only the time of day shows the gap.
fn notice_sleep(
    mut last_frame: Local<Option<SystemTime>>,
    (time, absence): (Res<Time<Real>>, Res<Absence>),
    mut intents: ResMut<Intents>,
) {
    let gap = last_frame.replace(SystemTime::now()).and_then(|then| then.elapsed().ok());
    if gap.is_some_and(|gap| gap > time.delta() + **absence) {
        intents.push_front(Intent::LookAway);
    }
}
