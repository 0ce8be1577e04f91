//! How to play the game that is open or selected, and the keys.

use bevy::prelude::*;

use super::{
    heading,
    page::{self, Page, Selection},
    prompts::{self, Prompt},
};
use crate::{
    phrase::{Phrase, phrase},
    round::{BoardSize, Game, Start},
    shell::{
        input::{Device, Intent, Legend},
        state::{Activity, Navigator, NoFullScreen, Notices, Overlay, Screen},
    },
};

/// The game that the screen underneath is about, outside a round.
#[derive(Resource, Default)]
struct Topic {
    game: Option<&'static Game>,
    /// The title, the texts and the keys of a screen that has help of its own.
    own: Option<(Phrase, &'static [&'static str], Vec<Prompt>)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Topic>();
    page::add(app, Overlay::Help, describe);
    app.add_observer(respond);
}

fn describe(
    round: Option<(Res<Start>, Res<BoardSize>)>,
    topic: Res<Topic>,
    (legend, no_full_screen): (Res<Legend>, Option<Res<NoFullScreen>>),
) -> Page {
    if let Some((title, texts, keys)) = &topic.own {
        let keys = keys.iter().filter(|_| !legend.is_touch());
        return Page {
            paragraphs: texts.iter().map(|&it| it.into()).collect(),
            facts: keys.map(|it| (it.label.into(), it.keys(&legend))).collect(),
            prompts: vec![prompts::BACK],
            ..Page::dialog(title.clone())
        };
    }
    let game = round.as_ref().map(|round| round.0.game).or(topic.game);
    let general = &["help-general"];
    let of_contest = round.as_ref().and_then(|round| round.0.contest()).map(|it| it.help);
    let journey = round.as_ref().and_then(|round| round.0.mode.journey);
    let texts =
        of_contest.or(journey.map(|it| it.help)).or(game.map(|it| it.help)).unwrap_or(general);
    let mut paragraphs = Vec::from_iter(texts.iter().map(|&it| it.into()));
    let mut keys =
        vec![prompts::CONFIRM, prompts::BACK, Prompt::key("do-open-file", Intent::OpenFile)];
    if let Some((start, size)) = &round {
        paragraphs.extend(about_round(start, &legend));
        keys = prompts::in_round(start, **size);
        keys.retain(|prompt| !matches!(prompt.intent(), Some(Intent::Zoom(_))));
        if legend.device == Device::Keyboard {
            keys.push(Prompt::key("do-leave", Intent::Leave));
            keys.extend(start.abilities().narration.then_some(prompts::READ));
            keys.extend((start.abilities().workshop && !start.is_trial()).then_some(prompts::EDIT));
        }
    }
    let others = [
        ("do-help", Intent::Help),
        ("do-theme", Intent::NextTheme),
        ("do-sound", Intent::Mute),
        ("settings-full-screen", Intent::FullScreen),
    ];
    if legend.device == Device::Keyboard {
        let works = |it: &(_, Intent)| it.1 != Intent::FullScreen || no_full_screen.is_none();
        keys.extend(
            others.into_iter().filter(works).map(|(label, intent)| Prompt::key(label, intent)),
        );
    }
    let mut facts = Vec::from_iter(keys.iter().map(|it| (it.label.into(), it.keys(&legend))));
    if round.is_some_and(|(start, _)| start.is_turn_based()) {
        facts.push((
            "do-zoom".into(),
            Phrase::series([1, -1].map(|way| legend.key(Intent::Zoom(way)))),
        ));
    }
    Page {
        paragraphs,
        game,
        cast: game.map_or(&[], |game| journey.map_or(game.cast, |it| it.cast)),
        facts: if legend.is_touch() { Vec::new() } else { facts },
        prompts: vec![prompts::BACK],
        ..Page::dialog(game.map_or("do-help", |game| game.title))
    }
}

fn about_round(start: &Start, legend: &Legend) -> impl Iterator<Item = Phrase> + use<> {
    let gesture = phrase!("gesture-to-move", gesture = prompts::gesture(start)).sentence();
    let zoom = start.is_turn_based().then(|| "help-pinch".into());
    let mode = phrase!("help-mode", mode = start.mode.title, pitch = start.mode.pitch);
    let paragraphs = [
        (start.game.modes.len() > 1).then_some(mode),
        heading::advice(start),
        start.abilities().pointing.map(|texts| texts[usize::from(legend.is_touch())].into()),
        legend.is_touch().then(|| Phrase::series([gesture].into_iter().chain(zoom))),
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
            Screen::Activity(Activity::Loading)
            | Screen::Overlay(Overlay::Viewer | Overlay::Keys | Overlay::Typing),
            _,
        ) => {}
        (_, Help) => {
            let selected = page.choices.get(selection.on(**screen));
            topic.game = page.game.or(selected.and_then(|choice| choice.game));
            topic.own = (!page.help.is_empty())
                .then(|| ("do-help".into(), page.help, page.prompts.clone()));
            notices.end_echo();
            navigator.open(Overlay::Help);
        }
        _ => {}
    }
}
