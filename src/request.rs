//! Turns names and numbers that a person typed into the start of a round.

use rand::{TryRng, rngs::SysRng};
use thiserror::Error;

use crate::{
    calendar::Day,
    games::{UnknownName, find_mode, find_speed},
    round::{Game, Start, Supply},
    stages::{StageError, Stages},
};

/// What is left out takes its default.
#[derive(Clone, Default, PartialEq)]
pub struct Request {
    pub mode: Option<String>,
    pub speed: Option<String>,
    pub seed: Option<u64>,
    pub level: Option<usize>,
}

/// A game to open. A file of levels, if there is one, takes the place of the campaign.
pub struct Wish {
    pub game: &'static Game,
    pub request: Request,
    pub file: Option<Stages>,
}

#[derive(Debug, Error)]
pub enum RequestError {
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error("{game} has no {option} to choose")]
    DoesNotApply { game: &'static str, option: &'static str },
    #[error(transparent)]
    Stage(#[from] StageError),
}

/// Short enough to read out and type in.
pub fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_default() % 1_000_000_000
}

impl Request {
    pub fn start(&self, game: &'static Game, stages: &Stages) -> Result<Start, RequestError> {
        let does_not_apply = |option| RequestError::DoesNotApply { game: game.title, option };
        let mode = self.mode.as_ref().map_or(Ok(&game.modes[0]), |name| find_mode(game, name))?;
        let seed = self.seed.or(mode.is_daily.then(|| Day::today().seed()));
        let mut start = Start::new(game, mode, seed.unwrap_or_else(fresh_seed));
        if let Some(name) = &self.speed {
            start.speed = find_speed(name)?;
            start.tick_ms().ok_or(does_not_apply("speed"))?;
        }
        Ok(match (game.supply, self.level) {
            (Supply::Stages(_), Some(number)) => start.with_stage(stages.get(number)?),
            (Supply::Stages(_), None) => {
                start.with_stage(stages.after(0).map_or_else(|| stages.get(1), Ok)?)
            }
            (Supply::Seeds(_), Some(_)) => return Err(does_not_apply("level")),
            (Supply::Seeds(_), None) => start,
        })
    }
}
