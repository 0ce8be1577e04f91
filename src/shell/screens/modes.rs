//! Chooses a game's mode and speed.

use bevy::prelude::*;

use super::{
    join::Gather,
    page::{self, Choice, Page, Selection, Shape},
    progress,
    prompts::{self, Prompt},
};
use crate::{
    games::GAMES,
    phrase::Phrase,
    request::Request,
    round::{Game, Mode},
    shell::{
        files::AssetFiles,
        input::{Intent, Intents},
        session::Open,
        state::{Activity, Navigator, Overlay, in_front},
    },
    store::{Preferences, Store},
};

#[derive(Resource, Deref)]
struct Chosen(&'static Game);

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Modes, describe);
    app.add_observer(open.run_if(in_front(Activity::Menu)));
    app.add_observer(respond.run_if(in_front(Overlay::Modes)));
}

/// Opens the game at once if it has nothing to choose.
fn open(
    intent: On<Intent>,
    preferences: Res<Preferences>,
    mut selection: ResMut<Selection>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let Intent::Open(index) = *intent else { return };
    let game = GAMES[index];
    if let [only] = game.modes {
        return play(game, only, &preferences, &mut commands);
    }
    let last = preferences.modes.get(game.id);
    let place = in_order(game).position(|(_, mode)| last.is_some_and(|last| last == mode.id));
    selection.set(Overlay::Modes, place.unwrap_or(0));
    commands.insert_resource(Chosen(game));
    navigator.open(Overlay::Modes);
}

fn play(
    game: &'static Game,
    mode: &'static Mode,
    preferences: &Preferences,
    commands: &mut Commands,
) {
    let speed = mode.has_speeds().then(|| preferences.speed(game).id().to_owned());
    let request = Request { mode: Some(mode.id.to_owned()), speed, ..Request::new(game) };
    match mode.abilities.contest {
        Some(_) => commands.trigger(Gather(request, mode)),
        None => commands.trigger(Open(request)),
    }
    // A journey shows all its stages first.
    if mode.journey.is_some() {
        commands
            .run_system_cached(|mut intents: ResMut<Intents>| intents.push_front(Intent::Levels));
    }
}

/// The newcomer's mode comes first, and any before it go to the end.
fn in_order(game: &'static Game) -> impl Iterator<Item = (usize, &'static Mode)> {
    let first = game.modes.iter().position(|mode| mode.is_for_newcomers).unwrap_or(0);
    game.modes.iter().enumerate().cycle().skip(first).take(game.modes.len())
}

fn remark(
    game: &'static Game,
    mode: &'static Mode,
    (files, preferences): (&AssetFiles, &Preferences),
    store: &Store,
) -> Option<Phrase> {
    if mode.journey.is_some() {
        return Some(progress::stars(&files.stages_of(mode), store));
    }
    let best = progress::best(game, mode, preferences, store);
    if mode.is_daily {
        return progress::streak(game, store).or(best);
    } else if mode.abilities.has_rivals() {
        return progress::wins(game, store).or(best);
    }
    let is_new = mode.is_for_newcomers && !preferences.modes.contains_key(game.id);
    let is_left = store.map_left(game, mode).is_some_and(|left| left.log.has_moves());
    let state = is_left
        .then_some("modes-in-progress")
        .or((is_new && best.is_none()).then_some("modes-start-here"));
    let parts = Vec::from_iter(best.into_iter().chain(state.map(Phrase::from)));
    (!parts.is_empty()).then(|| Phrase::list(parts))
}

fn describe(
    game: Res<Chosen>,
    (files, preferences): (Res<AssetFiles>, Res<Preferences>),
    store: Res<Store>,
) -> Page {
    let game = **game;
    let modes = in_order(game).map(|(index, mode)| Choice {
        game: Some(game),
        picture: Some(mode.picture.as_ref().unwrap_or(&game.picture)),
        note: Some(mode.pitch.into()),
        value: remark(game, mode, (&files, &preferences), &store),
        ..Choice::new(mode.title, Intent::Open(index))
    });
    let speed = game.modes.iter().any(Mode::has_speeds).then(|| {
        let choice =
            Choice::new("modes-speed", Intent::NextSpeed).showing(preferences.speed(game).title());
        Choice { note: Some("modes-speed-note".into()), ..choice }
    });
    Page {
        shape: Shape::Cards,
        game: Some(game),
        choices: modes.chain(speed).collect(),
        prompts: vec![Prompt::choose("key-arrows"), prompts::CONFIRM, prompts::BACK],
        ..Page::dialog(game.title)
    }
}

fn respond(
    intent: On<Intent>,
    game: Res<Chosen>,
    mut preferences: ResMut<Preferences>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    match *intent {
        Intent::Open(index) => {
            preferences.modes.insert(game.id.to_owned(), game.modes[index].id.to_owned());
            play(**game, &game.modes[index], &preferences, &mut commands);
        }
        Intent::NextSpeed => {
            let next = preferences.speed(&game).next();
            preferences.speeds.insert(game.id.to_owned(), next);
            navigator.refresh();
        }
        Intent::Back | Intent::Leave => navigator.back(),
        _ => {}
    }
}
