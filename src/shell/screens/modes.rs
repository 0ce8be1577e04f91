//! Chooses a game's mode and speed.

use bevy::prelude::*;

use super::{Choice, Page, Screen, Selection, hints, page};
use crate::{
    round::Game,
    shell::{input::Intent, preferences::Preferences, session},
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
        return session::open(world, game, only);
    }
    if world.get_resource::<Chosen>().is_none_or(|chosen| chosen.id != game.id) {
        let suggested = game.modes.iter().position(|mode| mode.is_for_newcomers);
        world.resource_mut::<Selection>().set(Screen::Modes, suggested.unwrap_or(0));
    }
    world.insert_resource(Chosen(game));
    world.resource_mut::<NextState<Screen>>().set(Screen::Modes);
}

fn describe(game: Res<Chosen>, preferences: Res<Preferences>) -> Page {
    let modes = game.modes.iter().enumerate().map(|(index, mode)| Choice {
        note: Some(mode.pitch),
        value: mode.is_for_newcomers.then(|| "★ start here".to_owned()),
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
            commands.queue(move |world: &mut World| session::open(world, game, &game.modes[index]));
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
