//! The settings. Their keys work on every screen.

use bevy::prelude::*;

use super::{Choice, Page, Screen, Selection, hints, page};
use crate::{
    games::GAMES,
    round::Start,
    shell::{AssetFiles, Phase, input::Intent, notices::Notices, preferences::Preferences},
    text::excerpt,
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

fn describe(preferences: Res<Preferences>, start: Option<Res<Start>>) -> Page {
    let theme = start.map(|start| {
        Choice::new("Theme", Intent::NextTheme).showing(excerpt(preferences.theme(start.game), 20))
    });
    let switches = [
        ("Sound", Intent::Mute, !preferences.muted),
        ("Reduced motion", Intent::ReduceMotion, preferences.reduced_motion),
        ("Full screen", Intent::FullScreen, preferences.full_screen),
    ];
    let switches =
        switches.map(|(label, it, is_on)| Choice::new(label, it).showing(on_or_off(is_on)));
    Page {
        choices: theme.into_iter().chain(switches).collect(),
        hints: vec![hints::CHOOSE, hints::Hint { label: "Change", ..hints::CONFIRM }, hints::BACK],
        ..Page::dialog("Settings")
    }
}

fn go_back(intent: On<Intent>, start: Option<Res<Start>>, mut commands: Commands) {
    if matches!(*intent, Intent::Back | Intent::Pause | Intent::Leave) {
        commands.set_state(if start.is_some() { Screen::Paused } else { Screen::Menu });
    }
}

fn change(
    intent: On<Intent>,
    (start, selection, screen): (Option<Res<Start>>, Res<Selection>, Res<State<Screen>>),
    files: Res<AssetFiles>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let mut echo = |text: String| {
        if *screen != Screen::Settings {
            notices.echo(&text);
        }
    };
    match *intent {
        Intent::FullScreen => preferences.full_screen ^= true,
        Intent::ReduceMotion => preferences.reduced_motion ^= true,
        Intent::Mute => {
            preferences.muted ^= true;
            echo(format!("Sound {}", on_or_off(!preferences.muted)));
        }
        Intent::NextTheme => {
            let selected = || GAMES.get(selection.on(Screen::Menu)).copied();
            if let Some(game) = start.map(|start| start.game).or_else(selected) {
                preferences.next_theme(game, &files);
                echo(format!("Theme: {}", preferences.theme(game)));
            }
        }
        _ => {}
    }
}
