//! The settings. Their keys work on every screen.

use bevy::prelude::*;

use super::{
    Choice, Page, Screen, Selection,
    hints::{self, Hint},
    page,
};
use crate::{
    games::GAMES,
    round::Start,
    shell::{
        AssetFiles, Phase,
        input::{Intent, Legend},
        notices::Notices,
    },
    store::Preferences,
    text::excerpt,
};

const VOLUME_STEP: i32 = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Settings), describe.pipe(page::show));
    let is_outdated = in_state(Screen::Settings).and_then(resource_changed::<Preferences>);
    let refresh = describe.pipe(page::show).run_if(is_outdated);
    app.add_systems(Update, refresh.after(Phase::Respond).before(Phase::Present));
    app.add_observer(move_on.run_if(in_state(Screen::Settings)));
    app.add_observer(change);
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

fn describe(preferences: Res<Preferences>, start: Option<Res<Start>>, legend: Res<Legend>) -> Page {
    let game = start.as_ref().map_or(GAMES[0], |start| start.game);
    let theme = preferences.theme(game);
    let is_mixed = start.is_none() && GAMES.iter().any(|game| preferences.theme(game) != theme);
    let switch = |label, intent, is_on| Choice::new(label, intent).showing(on_or_off(is_on));
    let volume = |label, intent: fn(i32) -> Intent, percent: u8| Choice {
        sideways: Some([intent(-1), intent(1)]),
        ..Choice::new(label, intent(0)).showing(format!("{}%", percent.min(100)))
    };
    let mut choices = vec![
        Choice::new("Theme", Intent::NextTheme)
            .showing(excerpt(if is_mixed { "mixed" } else { theme }, 20)),
        switch("Sound", Intent::Mute, !preferences.muted),
        volume("Music", Intent::MusicVolume, preferences.music_volume),
        volume("Effects", Intent::EffectsVolume, preferences.effects_volume),
        switch("Reduced motion", Intent::ReduceMotion, preferences.reduced_motion),
        switch("Full screen", Intent::FullScreen, preferences.full_screen),
    ];
    choices.extend((!legend.is_touch()).then(|| Choice::new("Keys", Intent::Keys)));
    choices.push(Choice::new("Export everything", Intent::Export));
    choices.push(Choice::new("Import", Intent::OpenFile));
    let hints = vec![hints::CHOOSE, Hint::key("Change", Intent::Confirm), hints::BACK];
    Page { choices, hints, ..Page::dialog("Settings") }
}

fn turn(volume: &mut u8, steps: i32) {
    let now = i32::from(*volume).min(100);
    *volume = match steps {
        0 if now == 0 => 100,
        0 => (now - VOLUME_STEP).max(0),
        _ => (now + steps * VOLUME_STEP).clamp(0, 100),
    } as u8;
}

fn move_on(intent: On<Intent>, start: Option<Res<Start>>, mut commands: Commands) {
    match *intent {
        Intent::Keys => commands.set_state(Screen::Keys),
        Intent::Back | Intent::Pause | Intent::Leave => {
            commands.set_state(if start.is_some() { Screen::Paused } else { Screen::Menu });
        }
        _ => {}
    }
}

fn change(
    intent: On<Intent>,
    (start, selection, screen): (Option<Res<Start>>, Res<Selection>, Res<State<Screen>>),
    (files, page): (Res<AssetFiles>, Res<Page>),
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
        Intent::MusicVolume(steps) => turn(&mut preferences.music_volume, steps),
        Intent::EffectsVolume(steps) => turn(&mut preferences.effects_volume, steps),
        Intent::Mute => {
            preferences.muted ^= true;
            echo(format!("Sound {}", on_or_off(!preferences.muted)));
        }
        Intent::NextTheme => {
            let selected = GAMES.get(selection.on(Screen::Menu)).copied();
            let game = start.map(|start| start.game).or(page.game).or(selected);
            let theme = files.theme_after(preferences.theme(game.unwrap_or(GAMES[0])));
            // Where no game is meant, all are.
            for game in GAMES.iter().filter(|it| game.is_none_or(|game| game.id == it.id)) {
                preferences.themes.insert(game.id.to_owned(), theme.clone());
            }
            echo(format!("Theme: {theme}"));
        }
        _ => {}
    }
}
