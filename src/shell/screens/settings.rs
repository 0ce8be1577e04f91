//! The settings. Their keys work on every screen.

use bevy::prelude::*;

use super::{Choice, Page, Screen, hints, page};
use crate::{
    round::Start,
    shell::{Phase, input::Intent, preferences::Preferences},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Settings), describe.pipe(page::show));
    let is_outdated = in_state(Screen::Settings).and_then(resource_changed::<Preferences>);
    let refresh = describe.pipe(page::show).run_if(is_outdated);
    app.add_systems(Update, refresh.after(Phase::Respond).before(Phase::Present));
    app.add_observer(go_back.run_if(in_state(Screen::Settings)));
    app.add_observer(change);
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

fn describe(preferences: Res<Preferences>) -> Page {
    let full_screen = on_or_off(preferences.full_screen);
    Page {
        choices: vec![Choice::new("Full screen", Intent::FullScreen).showing(full_screen)],
        hints: vec![hints::CHOOSE, hints::Hint { label: "Change", ..hints::CONFIRM }, hints::BACK],
        ..Page::dialog("Settings")
    }
}

fn go_back(intent: On<Intent>, start: Option<Res<Start>>, mut commands: Commands) {
    if matches!(*intent, Intent::Back | Intent::Pause | Intent::Leave) {
        commands.set_state(if start.is_some() { Screen::Paused } else { Screen::Menu });
    }
}

fn change(intent: On<Intent>, mut preferences: ResMut<Preferences>) {
    if *intent == Intent::FullScreen {
        preferences.full_screen ^= true;
    }
}
