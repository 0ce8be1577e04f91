//! Chooses a game's mode and speed.

use bevy::prelude::*;

use super::{Choice, Page, Screen, Selection, hints, page};
use crate::{
    calendar::Day,
    request::{Request, Wish},
    round::{Game, Mode},
    shell::{
        input::Intent,
        session::{self, Arrival},
    },
    store::{Preferences, Store},
};

#[derive(Resource, Deref)]
struct Chosen(&'static Game);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Modes), describe.pipe(page::show));
    app.add_observer(respond.run_if(in_state(Screen::Modes)));
}

/// Opens the game at once if it has nothing to choose.
pub(super) fn open(world: &mut World, game: &'static Game) {
    if let [only] = game.modes {
        return play(world, game, only);
    }
    let last = world.resource::<Preferences>().modes.get(game.id);
    let is_suggested = |mode: &Mode| last.map_or(mode.is_for_newcomers, |last| last == mode.id);
    let suggested = game.modes.iter().position(is_suggested);
    world.resource_mut::<Selection>().set(Screen::Modes, suggested.unwrap_or(0));
    world.insert_resource(Chosen(game));
    world.resource_mut::<NextState<Screen>>().set(Screen::Modes);
}

fn play(world: &mut World, game: &'static Game, mode: &Mode) {
    let speed = mode.tick_ms.map(|_| world.resource::<Preferences>().speed.id().to_owned());
    let request = Request { mode: Some(mode.id.to_owned()), speed, ..default() };
    session::open(world, Wish { game, request, file: None }, Arrival::Asked);
}

fn remark(game: &Game, mode: &Mode, preferences: &Preferences, store: &Store) -> Option<String> {
    if mode.is_daily {
        let (is_done, streak) = (store.has_day(Day::today()), store.streak(Day::today()));
        return (streak > 0).then(|| format!("{}streak {streak}", if is_done { "✓ " } else { "" }));
    }
    let is_new = mode.is_for_newcomers && !preferences.modes.contains_key(game.id);
    let is_left = store.map_left(game, mode).is_some_and(|left| left.log.has_actions());
    is_left.then_some("in progress").or(is_new.then_some("★ start here")).map(str::to_owned)
}

fn describe(game: Res<Chosen>, preferences: Res<Preferences>, store: Res<Store>) -> Page {
    let modes = game.modes.iter().enumerate().map(|(index, mode)| Choice {
        note: Some(mode.pitch),
        value: remark(&game, mode, &preferences, &store),
        ..Choice::new(mode.title, Intent::Open(index))
    });
    let speed = game.modes.iter().any(|mode| mode.tick_ms.is_some()).then(|| {
        let choice = Choice::new("Speed", Intent::NextSpeed).showing(preferences.speed.id());
        Choice { note: Some("Slow, normal or fast"), ..choice }
    });
    Page {
        game: Some(**game),
        choices: modes.chain(speed).collect(),
        hints: vec![hints::CHOOSE, hints::CONFIRM, hints::BACK],
        ..Page::dialog(game.title)
    }
}

fn respond(
    intent: On<Intent>,
    game: Res<Chosen>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let game = **game;
    match *intent {
        Intent::Open(index) => {
            commands.queue(move |world: &mut World| play(world, game, &game.modes[index]));
        }
        Intent::NextSpeed => {
            preferences.speed = preferences.speed.next();
            // Entering the screen again shows the new value.
            commands.set_state(Screen::Modes);
        }
        Intent::Back | Intent::Leave => commands.set_state(Screen::Menu),
        _ => {}
    }
}
