//! Turns names and numbers that a person typed into the start of a round.

use rand::{TryRng, rngs::SysRng};
use thiserror::Error;

use super::{GAMES, StageError, Stages};
use crate::{
    round::{Game, Speed, Start, Supply},
    text::excerpt,
};

/// What is left out takes its default.
#[derive(Default, PartialEq)]
pub struct Request {
    pub mode: Option<String>,
    pub speed: Option<String>,
    pub seed: Option<u64>,
    pub level: Option<usize>,
}

#[derive(Debug, Error)]
pub enum RequestError {
    #[error("there is no {kind} `{}`. Choose from: {}", excerpt(.name, 40), .known.join(", "))]
    Unknown { kind: String, name: String, known: Vec<&'static str> },
    #[error("{game} has no {option} to choose")]
    DoesNotApply { game: &'static str, option: &'static str },
    #[error(transparent)]
    Stage(#[from] StageError),
}

pub fn find_game(name: &str) -> Result<&'static Game, RequestError> {
    find("game", name, GAMES.iter().map(|&game| (game.id, game)))
}

/// Short enough to read out and type in.
pub fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_default() % 1_000_000_000
}

impl Request {
    pub fn start(&self, game: &'static Game, stages: &Stages) -> Result<Start, RequestError> {
        let does_not_apply = |option| RequestError::DoesNotApply { game: game.title, option };
        let mut start = Start::new(game, self.seed.unwrap_or_else(fresh_seed));
        if let Some(name) = &self.mode {
            let modes = game.modes.iter().map(|mode| (mode.id, mode));
            start.mode = find(&format!("{} mode", game.title), name, modes)?;
        }
        if let Some(name) = &self.speed {
            start.speed = find("speed", name, Speed::ALL.into_iter().map(|it| (it.id(), it)))?;
            start.tick_ms().ok_or(does_not_apply("speed"))?;
        }
        match (game.supply, self.level) {
            (Supply::Stages, Some(number)) => start.stage = Some(stages.get(number)?),
            (Supply::Stages, None) => {
                start.stage = Some(stages.after(0).map_or_else(|| stages.get(1), Ok)?);
            }
            (Supply::Seeds(_), Some(_)) => return Err(does_not_apply("level")),
            (Supply::Seeds(_), None) => {}
        }
        Ok(start)
    }
}

fn find<T>(
    kind: &str,
    name: &str,
    options: impl Iterator<Item = (&'static str, T)> + Clone,
) -> Result<T, RequestError> {
    let found = options.clone().find(|(id, _)| id.eq_ignore_ascii_case(name.trim()));
    found.map(|(_, option)| option).ok_or_else(|| RequestError::Unknown {
        kind: kind.to_owned(),
        name: name.to_owned(),
        known: options.map(|(id, _)| id).collect(),
    })
}
