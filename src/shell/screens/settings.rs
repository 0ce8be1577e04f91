//! The settings. Their keys work on every screen.

use bevy::prelude::*;

use super::{
    page::{self, Choice, Page, Selection},
    prompts::{self, Prompt},
};
use crate::{
    games::GAMES,
    round::Start,
    shell::{
        files::AssetFiles,
        input::{Intent, Legend},
        state::{Activity, Navigator, Notices, Overlay, Settle, Settled, in_front},
    },
    store::Preferences,
    text::excerpt,
};

const VOLUME_STEP: i32 = 20;

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Settings, describe);
    let refresh = |mut navigator: Navigator| navigator.refresh();
    let is_outdated = in_front(Overlay::Settings).and_then(resource_changed::<Preferences>);
    app.add_systems(Settled, refresh.run_if(is_outdated).before(Settle::Describe));
    let can_open = in_front(Activity::Menu).or_else(in_front(Overlay::Paused));
    app.add_observer(open.run_if(can_open));
    app.add_observer(move_on.run_if(in_front(Overlay::Settings)));
    app.add_observer(change);
}

fn open(intent: On<Intent>, mut navigator: Navigator) {
    if *intent == Intent::Settings {
        navigator.open(Overlay::Settings);
    }
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

fn describe(
    (preferences, files): (Res<Preferences>, Res<AssetFiles>),
    start: Option<Res<Start>>,
    legend: Res<Legend>,
) -> Page {
    let game = start.as_ref().map_or(GAMES[0], |start| start.game);
    let theme = files.theme_of(game, &preferences);
    let is_mixed =
        start.is_none() && GAMES.iter().any(|game| files.theme_of(game, &preferences) != theme);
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
    let prompts = vec![prompts::CHOOSE, Prompt::key("Change", Intent::Confirm), prompts::BACK];
    Page { choices, prompts, ..Page::dialog("Settings") }
}

fn turn(volume: &mut u8, steps: i32) {
    let now = i32::from(*volume).min(100);
    *volume = match steps {
        0 if now == 0 => 100,
        0 => (now - VOLUME_STEP).max(0),
        _ => (now + steps * VOLUME_STEP).clamp(0, 100),
    } as u8;
}

fn move_on(intent: On<Intent>, mut navigator: Navigator) {
    match *intent {
        Intent::Keys => navigator.open(Overlay::Keys),
        Intent::Back | Intent::Pause | Intent::Leave => navigator.back(),
        _ => {}
    }
}

fn change(
    intent: On<Intent>,
    (start, selection, overlay): (Option<Res<Start>>, Res<Selection>, Res<State<Overlay>>),
    (files, page): (Res<AssetFiles>, Res<Page>),
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let mut echo = |text: String| {
        if *overlay != Overlay::Settings {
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
            let selected = GAMES.get(selection.on(Activity::Menu)).copied();
            let game = start.map(|start| start.game).or(page.game).or(selected);
            let theme = files.theme_after(files.theme_of(game.unwrap_or(GAMES[0]), &preferences));
            // Where no game is meant, all are.
            for game in GAMES.iter().filter(|it| game.is_none_or(|game| game.id == it.id)) {
                preferences.themes.insert(game.id.to_owned(), theme.clone());
            }
            echo(format!("Theme: {theme}"));
        }
        _ => {}
    }
}
