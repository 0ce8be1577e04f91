//! The settings. Their keys work on every screen.

use bevy::prelude::*;

use super::{
    page::{self, Choice, Page, Selection},
    prompts::{self, Prompt},
};
use crate::{
    games::GAMES,
    phrase::{Phrase, phrase},
    round::Start,
    shell::{
        files::{AssetFiles, Languages},
        input::{Intent, Legend},
        state::{Activity, Navigator, Notices, Overlay, Settle, Settled, in_front},
    },
    store::Preferences,
    text::excerpt,
};

const VOLUME_STEP: i32 = 20;
const TEXT_SIZE_STEP: i32 = 25;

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
    if is_on { "settings-on" } else { "settings-off" }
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
    let slider = |label, intent: fn(i32) -> Intent, percent: u8| Choice {
        sideways: Some([intent(-1), intent(1)]),
        ..Choice::new(label, intent(0)).showing(format!("{percent}%"))
    };
    let mut choices = vec![
        Choice::new("do-theme", Intent::NextTheme).showing(if is_mixed {
            "settings-mixed".into()
        } else {
            theme_name(theme)
        }),
        switch("do-sound", Intent::Mute, !preferences.muted),
        slider("settings-music", Intent::MusicVolume, preferences.music_volume.min(100)),
        slider("settings-effects", Intent::EffectsVolume, preferences.effects_volume.min(100)),
        // In the middle of the page, it moves least under a finger as the page grows.
        slider("settings-text-size", Intent::TextSize, preferences.text_size()),
        switch("settings-reduced-motion", Intent::ReduceMotion, preferences.reduced_motion),
        switch("settings-full-screen", Intent::FullScreen, preferences.full_screen),
        Choice {
            sideways: Some([Intent::Language(-1), Intent::Language(1)]),
            ..Choice::new("settings-language", Intent::Language(1)).showing("language-name")
        },
    ];
    choices.extend((!legend.is_touch()).then(|| Choice::new("keys-title", Intent::Keys)));
    choices.push(Choice::new("settings-export", Intent::Export));
    choices.push(Choice::new("settings-import", Intent::OpenFile));
    let prompts = vec![prompts::CHOOSE, Prompt::key("do-change", Intent::Confirm), prompts::BACK];
    Page { choices, prompts, ..Page::dialog("settings-title") }
}

fn turn(volume: &mut u8, steps: i32) {
    let now = i32::from(*volume).min(100);
    *volume = match steps {
        0 if now == 0 => 100,
        0 => (now - VOLUME_STEP).max(0),
        _ => (now + steps * VOLUME_STEP).clamp(0, 100),
    } as u8;
}

fn resize_text(preferences: &mut Preferences, steps: i32) {
    let (sizes, now) = (Preferences::TEXT_SIZES, preferences.text_size());
    let size = match steps {
        0 if now == *sizes.end() => 0,
        0 => i32::from(now) + TEXT_SIZE_STEP,
        _ => i32::from(now) + steps * TEXT_SIZE_STEP,
    };
    preferences.text_size = size.clamp((*sizes.start()).into(), (*sizes.end()).into()) as u8;
}

/// The player's own themes go by the names of their folders.
fn theme_name(theme: &str) -> Phrase {
    match theme {
        "glyph" => phrase!("theme-glyph"),
        "pixel" => phrase!("theme-pixel"),
        "contrast" => phrase!("theme-contrast"),
        _ => excerpt(theme, 20).into(),
    }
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
    (files, page, languages): (Res<AssetFiles>, Res<Page>, Languages),
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let mut echo = |text: Phrase| {
        if *overlay != Overlay::Settings {
            notices.echo(text);
        }
    };
    match *intent {
        Intent::FullScreen => preferences.full_screen ^= true,
        Intent::ReduceMotion => preferences.reduced_motion ^= true,
        Intent::MusicVolume(steps) => turn(&mut preferences.music_volume, steps),
        Intent::EffectsVolume(steps) => turn(&mut preferences.effects_volume, steps),
        Intent::Language(steps) => {
            preferences.language = languages.after(&preferences, steps).to_owned()
        }
        Intent::TextSize(steps) => resize_text(&mut preferences, steps),
        Intent::Mute => {
            preferences.muted ^= true;
            echo(phrase!("notice-sound", state = on_or_off(!preferences.muted)));
        }
        Intent::NextTheme => {
            let selected = GAMES.get(selection.on(Activity::Menu)).copied();
            let game = start.map(|start| start.game).or(page.game).or(selected);
            let theme = files.theme_after(files.theme_of(game.unwrap_or(GAMES[0]), &preferences));
            // Where no game is meant, all are.
            for game in GAMES.iter().filter(|it| game.is_none_or(|game| game.id == it.id)) {
                preferences.themes.insert(game.id.to_owned(), theme.clone());
            }
            echo(phrase!("notice-theme", theme = theme_name(&theme)));
        }
        _ => {}
    }
}
