//! How to play the game that is open or selected, and the keys.

use bevy::prelude::*;

use super::{
    page::{self, Page, Selection},
    prompts::{self, Prompt},
};
use crate::{
    round::{BoardSize, Game, Start},
    shell::{
        input::{Device, Intent, Legend},
        state::{Activity, Navigator, Notices, Overlay, Screen},
    },
};

/// The game that the screen underneath is about, outside a round.
#[derive(Resource, Default)]
struct Topic(Option<&'static Game>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Topic>();
    page::add(app, Overlay::Help, describe);
    app.add_observer(respond);
}

fn describe(
    round: Option<(Res<Start>, Res<BoardSize>)>,
    topic: Res<Topic>,
    legend: Res<Legend>,
) -> Page {
    let game = round.as_ref().map(|round| round.0.game).or(topic.0);
    let general =
        &["Choose a game to play it. Help on a game's card, or in a round, explains that game."];
    let mut paragraphs =
        Vec::from_iter(game.map_or(&general[..], |it| it.help).iter().map(|&it| it.into()));
    let mut keys =
        vec![prompts::CONFIRM, prompts::BACK, Prompt::key("Open a file", Intent::OpenFile)];
    if let Some((start, size)) = &round {
        paragraphs.extend(about_round(start, &legend));
        keys = prompts::in_round(start, **size);
        keys.retain(|prompt| !matches!(prompt.intent(), Some(Intent::Zoom(_))));
        keys.extend(
            (legend.device == Device::Keyboard).then_some(Prompt::key("Leave", Intent::Leave)),
        );
    }
    let others = [
        ("Help", Intent::Help),
        ("Theme", Intent::NextTheme),
        ("Sound", Intent::Mute),
        ("Full screen", Intent::FullScreen),
    ];
    if legend.device == Device::Keyboard {
        keys.extend(others.map(|(label, intent)| Prompt::key(label, intent)));
    }
    let mut facts = Vec::from_iter(keys.iter().map(|it| (it.label.to_owned(), it.keys(&legend))));
    if round.is_some_and(|(start, _)| start.is_turn_based()) {
        facts.push(("Zoom".into(), [1, -1].map(|way| legend.key(Intent::Zoom(way))).join(" ")));
    }
    Page {
        paragraphs,
        game,
        cast: game,
        facts: if legend.is_touch() { Vec::new() } else { facts },
        prompts: vec![prompts::BACK],
        ..Page::dialog(game.map_or("Help", |game| game.title))
    }
}

fn about_round(start: &Start, legend: &Legend) -> impl Iterator<Item = String> + use<> {
    let (mode, verb) = (start.mode, if legend.is_touch() { "Tap" } else { "Click" });
    let zoom = if start.is_turn_based() { " Two fingers zoom and pan." } else { "" };
    let paragraphs = [
        (start.game.modes.len() > 1).then(|| format!("{}. {}.", mode.title, mode.pitch)),
        start.abilities().pointing.map(|pointing| format!("{verb} {pointing}.")),
        legend.is_touch().then(|| format!("{} to move.{zoom}", prompts::gesture(start))),
    ];
    paragraphs.into_iter().flatten()
}

fn respond(
    intent: On<Intent>,
    (screen, page, selection): (Res<State<Screen>>, Res<Page>, Res<Selection>),
    (mut topic, mut notices): (ResMut<Topic>, ResMut<Notices>),
    mut navigator: Navigator,
) {
    use Intent::*;
    match (**screen, *intent) {
        (Screen::Overlay(Overlay::Help), Back | Confirm | Pause | Leave | Help) => navigator.back(),
        // These go on by themselves, or wait for any key.
        (
            Screen::Activity(Activity::Loading) | Screen::Overlay(Overlay::Viewer | Overlay::Keys),
            _,
        ) => {}
        (_, Help) => {
            let selected = page.choices.get(selection.on(**screen));
            topic.0 = page.game.or(selected.and_then(|choice| choice.game));
            notices.end_echo();
            navigator.open(Overlay::Help);
        }
        _ => {}
    }
}
