//! The list of games.

use bevy::prelude::*;

use super::{Choice, Page, Screen, Selection, Shape, hints, modes, page};
use crate::{games::GAMES, round::Start, shell::input::Intent};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), describe.pipe(page::show));
    for screen in [Screen::Ready, Screen::Playing] {
        app.add_systems(OnEnter(screen), select_current_game);
    }
    app.add_observer(respond.run_if(in_state(Screen::Menu)));
}

fn describe() -> Page {
    let games = GAMES.iter().enumerate().map(|(index, &game)| Choice {
        game: Some(game),
        ..Choice::new(game.title, Intent::Open(index))
    });
    let mut others = vec![
        Choice::new("Open levels", Intent::OpenFile),
        Choice::new("Settings", Intent::Settings),
    ];
    if cfg!(not(target_arch = "wasm32")) {
        others.push(Choice::new("Quit", Intent::Quit));
    }
    Page {
        shape: Shape::Menu,
        title: "GLYPH ARCADE".to_owned(),
        choices: games.chain(others).collect(),
        hints: vec![hints::Hint { key: "↑←↓→", ..hints::CHOOSE }, hints::CONFIRM, hints::THEME],
        ..default()
    }
}

fn select_current_game(start: Res<Start>, mut selection: ResMut<Selection>) {
    let index = GAMES.iter().position(|game| game.id == start.game.id);
    selection.set(Screen::Menu, index.unwrap_or(0));
}

fn respond(intent: On<Intent>, mut commands: Commands) {
    match *intent {
        Intent::Open(index) => {
            commands.queue(move |world: &mut World| modes::open(world, GAMES[index]));
        }
        Intent::Settings => commands.set_state(Screen::Settings),
        Intent::Quit => drop(commands.write_message(AppExit::Success)),
        _ => {}
    }
}
