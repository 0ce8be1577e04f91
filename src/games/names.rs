//! Finds games, modes and speeds by the names that people and saves give them.

use crate::{
    phrase::{Phrase, phrase},
    round::{Game, Mode, Skill, Speed},
    text::excerpt,
};

pub fn find_game(name: &str) -> Result<&'static Game, Phrase> {
    find(name, super::all().map(|game| (game.id, game)), phrase!("request-game"))
}

pub fn find_mode(game: &'static Game, name: &str) -> Result<&'static Mode, Phrase> {
    let modes = game.modes.iter().map(|mode| (mode.id, mode));
    find(name, modes, phrase!("request-mode", game = game.title))
}

pub fn find_speed(name: &str) -> Result<Speed, Phrase> {
    find(name, Speed::ALL.into_iter().map(|speed| (speed.id(), speed)), phrase!("request-speed"))
}

pub fn find_skill(name: &str) -> Result<Skill, Phrase> {
    find(name, Skill::ALL.into_iter().map(|skill| (skill.id(), skill)), phrase!("request-skill"))
}

/// The refusal of a name that is none of those `known` for its `kind` of thing.
pub fn unknown_name<'a>(kind: Phrase, name: &str, known: impl Iterator<Item = &'a str>) -> Phrase {
    let known = excerpt(&Vec::from_iter(known).join(", "), 200);
    phrase!("request-unknown", kind = kind, name = excerpt(name, 40), known = known)
}

fn find<T>(
    name: &str,
    options: impl Iterator<Item = (&'static str, T)> + Clone,
    kind: Phrase,
) -> Result<T, Phrase> {
    let found = options.clone().find(|(id, _)| id.eq_ignore_ascii_case(name.trim()));
    found.map(|(_, option)| option).ok_or_else(|| unknown_name(kind, name, options.map(|it| it.0)))
}
