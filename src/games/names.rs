//! Finds games, modes and speeds by the names that people and saves give them.

use thiserror::Error;

use crate::{
    round::{Game, Mode, Speed},
    text::excerpt,
};

#[derive(Debug, Error)]
#[error("there is no {kind} `{}`. Choose from: {}", excerpt(.name, 40), .known.join(", "))]
pub struct UnknownName {
    kind: String,
    name: String,
    known: Vec<&'static str>,
}

pub fn find_game(name: &str) -> Result<&'static Game, UnknownName> {
    find("game", name, super::all().map(|game| (game.id, game)))
}

pub fn find_mode(game: &'static Game, name: &str) -> Result<&'static Mode, UnknownName> {
    find(&format!("{} mode", game.title), name, game.modes.iter().map(|mode| (mode.id, mode)))
}

pub fn find_speed(name: &str) -> Result<Speed, UnknownName> {
    find("speed", name, Speed::ALL.into_iter().map(|speed| (speed.id(), speed)))
}

fn find<T>(
    kind: &str,
    name: &str,
    options: impl Iterator<Item = (&'static str, T)> + Clone,
) -> Result<T, UnknownName> {
    let found = options.clone().find(|(id, _)| id.eq_ignore_ascii_case(name.trim()));
    found.map(|(_, option)| option).ok_or_else(|| UnknownName {
        kind: kind.to_owned(),
        name: name.to_owned(),
        known: options.map(|(id, _)| id).collect(),
    })
}
