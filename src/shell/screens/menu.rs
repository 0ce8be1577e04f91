//! The list of games.

use bevy::prelude::*;

use super::{
    heading::theme_name,
    page::{self, Choice, Page, Selection, Shape},
    progress,
    prompts::{self, Prompt},
};
use crate::{
    games::GAMES,
    phrase::phrase,
    request::Request,
    round::{Game, Mode, Start},
    shell::{
        files::AssetFiles,
        input::Intent,
        session::{self, Open, OpenLast},
        state::{Activity, in_front},
    },
    store::{Preferences, Store},
};

pub(super) fn plugin(app: &mut App) {
    page::add(app, Activity::Menu, describe);
    app.add_systems(Startup, select_continue);
    for activity in [Activity::Ready, Activity::Playing] {
        app.add_systems(OnEnter(activity), select_current_game);
    }
    app.add_observer(respond.run_if(in_front(Activity::Menu)));
}

fn daily() -> Option<(&'static Game, &'static Mode)> {
    GAMES.iter().find_map(|&game| Some((game, game.daily_mode()?)))
}

fn describe((store, files, preferences): (Res<Store>, Res<AssetFiles>, Res<Preferences>)) -> Page {
    let games = GAMES.iter().enumerate().map(|(index, &game)| Choice {
        game: Some(game),
        picture: Some(&game.picture),
        note: Some(game.pitch.into()),
        value: progress::of_game(game, &files, &preferences, &store),
        ..Choice::new(game.title, Intent::Open(index))
    });
    let mut others = Vec::from_iter(
        session::last_place(&store)
            .map(|_| Choice::new("menu-continue", Intent::Continue).prominent()),
    );
    others.extend(daily().map(|(game, _)| match store.has_day(game, store.today()) {
        true => Choice::new("menu-today-done", Intent::Today),
        false => Choice::new("menu-today", Intent::Today).prominent(),
    }));
    let theme = theme_name(&files.next_theme(None, &preferences));
    others.push(Choice::new(phrase!("menu-switch-theme", theme = theme), Intent::NextTheme));
    others.push(Choice::new("records-title", Intent::Records));
    others.push(Choice::new("do-open", Intent::Library));
    others.push(Choice::new("editor-title", Intent::Editor));
    others.push(Choice::new("settings-title", Intent::Settings));
    if cfg!(not(target_arch = "wasm32")) {
        others.push(Choice::new("menu-quit", Intent::Quit));
    }
    Page {
        shape: Shape::Menu,
        title: "menu-title".into(),
        choices: games.chain(others).collect(),
        prompts: vec![
            Prompt::choose("key-arrows"),
            prompts::CONFIRM,
            Prompt::key("do-theme", Intent::NextTheme),
            Prompt::key("do-help", Intent::Help),
        ],
        ..default()
    }
}

fn select_continue(store: Res<Store>, start: Option<Res<Start>>, mut selection: ResMut<Selection>) {
    if start.is_none() && session::last_place(&store).is_some() {
        selection.set(Activity::Menu, GAMES.len());
    }
}

fn select_current_game(start: Res<Start>, mut selection: ResMut<Selection>) {
    let index = GAMES.iter().position(|game| game.id == start.game.id);
    selection.set(Activity::Menu, index.unwrap_or(0));
}

/// The other choices are answered by the screens that they open.
fn respond(intent: On<Intent>, mut commands: Commands) {
    match *intent {
        Intent::Continue => commands.trigger(OpenLast),
        Intent::Today if let Some((game, mode)) = daily() => {
            commands
                .trigger(Open(Request { mode: Some(mode.id.to_owned()), ..Request::new(game) }));
        }
        Intent::Quit => drop(commands.write_message(AppExit::Success)),
        _ => {}
    }
}
