//! The settings. Their keys work on every screen.

use bevy::prelude::*;

use super::{
    heading::theme_name,
    page::{self, Choice, Page},
    prompts::{self, Prompt},
    subject::Subject,
};
use crate::{
    phrase::{Phrase, phrase},
    round::Start,
    shell::{
        files::{AssetFiles, Languages},
        input::{Intent, Legend},
        session::exchange::SavesAtRisk,
        state::{Activity, Navigator, NoFullScreen, Notices, Overlay, Settle, Settled, in_front},
    },
    store::Preferences,
};

const VOLUME_STEP: i32 = 20;
const TEXT_SIZE_STEP: i32 = 25;

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Settings, describe);
    let refresh = |mut navigator: Navigator| navigator.refresh();
    let shows_settings = in_front(Overlay::Settings).or_else(in_front(Overlay::Paused));
    let is_outdated =
        shows_settings.or_else(in_front(Activity::Menu)).and_then(resource_changed::<Preferences>);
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
    (start, no_full_screen): (Option<Res<Start>>, Option<Res<NoFullScreen>>),
    (legend, is_at_risk): (Res<Legend>, Option<Res<SavesAtRisk>>),
) -> Page {
    let theme = match start {
        Some(start) => Some(files.theme_of(start.game, &preferences)),
        None => files.common_theme(&preferences),
    };
    let switch = |label, intent, is_on| Choice::new(label, intent).showing(on_or_off(is_on));
    let slider = |label, intent: fn(i32) -> Intent, percent: u8| Choice {
        sideways: Some([intent(-1), intent(1)]),
        ..Choice::new(label, intent(0)).showing(format!("{percent}%"))
    };
    let mut choices = vec![
        Choice::new("do-theme", Intent::NextTheme)
            .showing(theme.map_or("settings-mixed".into(), theme_name)),
        switch("do-sound", Intent::Mute, !preferences.muted),
        slider("settings-music", Intent::MusicVolume, preferences.music_volume.min(100)),
        slider("settings-effects", Intent::EffectsVolume, preferences.effects_volume.min(100)),
        // In the middle of the page, it moves least under a finger as the page grows.
        slider("settings-text-size", Intent::TextSize, preferences.text_size()),
        switch("settings-reduced-motion", Intent::ReduceMotion, preferences.reduced_motion),
    ];
    if no_full_screen.is_none() {
        choices.push(switch("settings-full-screen", Intent::FullScreen, preferences.full_screen));
    }
    choices.push(Choice {
        sideways: Some([Intent::Language(-1), Intent::Language(1)]),
        ..Choice::new("settings-language", Intent::Language(1)).showing("language-name")
    });
    choices.push(Choice::new("gallery-title", Intent::Gallery));
    choices.extend((!legend.is_touch()).then(|| Choice::new("keys-title", Intent::Keys)));
    choices.push(Choice {
        note: is_at_risk.map(|_| "settings-export-advice".into()),
        ..Choice::new("settings-export", Intent::Export)
    });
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

fn move_on(intent: On<Intent>, mut navigator: Navigator) {
    match *intent {
        Intent::Keys => navigator.open(Overlay::Keys),
        Intent::Back | Intent::Pause | Intent::Leave => navigator.back(),
        _ => {}
    }
}

fn change(
    intent: On<Intent>,
    (subject, overlay): (Subject, Res<State<Overlay>>),
    (files, languages): (Res<AssetFiles>, Languages),
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
) {
    let mut echo = |text: Phrase| {
        if !matches!(**overlay, Overlay::Settings | Overlay::Gallery) {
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
            let game = subject.dress().map(|dress| dress.game);
            let theme = files.next_theme(game, &preferences);
            // Where no game is meant, all are that the theme has art for.
            for game in game.map_or_else(|| files.games_of(&theme), |game| vec![game]) {
                preferences.themes.insert(game.id.to_owned(), theme.clone());
            }
            echo(phrase!("notice-theme", theme = theme_name(&theme)));
        }
        _ => {}
    }
}
