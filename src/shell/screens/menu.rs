//! The list of games.

use bevy::prelude::*;

use super::{
    Choice, Page, Screen, Selection, Shape,
    hints::{self, Hint},
    modes, page,
};
use crate::{
    games::GAMES,
    round::Start,
    shell::{input::Intent, session},
    store::Store,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), describe.pipe(page::show));
    app.add_systems(Startup, select_continue);
    for screen in [Screen::Ready, Screen::Playing] {
        app.add_systems(OnEnter(screen), select_current_game);
    }
    app.add_observer(respond.run_if(in_state(Screen::Menu)));
}

fn describe(store: Res<Store>) -> Page {
    let games = GAMES.iter().enumerate().map(|(index, &game)| Choice {
        game: Some(game),
        ..Choice::new(game.title, Intent::Open(index))
    });
    let mut others = Vec::from_iter(
        session::last_puzzle(&store).map(|_| Choice::new("Continue", Intent::Continue)),
    );
    others.push(Choice::new("Records", Intent::Records));
    others.push(Choice::new("Open", Intent::Library));
    others.push(Choice::new("Settings", Intent::Settings));
    if cfg!(not(target_arch = "wasm32")) {
        others.push(Choice::new("Quit", Intent::Quit));
    }
    Page {
        shape: Shape::Menu,
        title: "GLYPH ARCADE".to_owned(),
        choices: games.chain(others).collect(),
        hints: vec![Hint::choose("↑←↓→"), hints::CONFIRM, Hint::key("Theme", Intent::NextTheme)],
        ..default()
    }
}

fn select_continue(store: Res<Store>, start: Option<Res<Start>>, mut selection: ResMut<Selection>) {
    if start.is_none() && session::last_puzzle(&store).is_some() {
        selection.set(Screen::Menu, GAMES.len());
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
        Intent::Continue => commands.queue(session::open_last),
        Intent::Records => commands.queue(super::records::open),
        Intent::Library => commands.queue(super::library::open),
        Intent::Settings => commands.set_state(Screen::Settings),
        Intent::Quit => drop(commands.write_message(AppExit::Success)),
        _ => {}
    }
}
