//! `play`, and the menu: checks what was asked for, then opens the window.

use std::{path::PathBuf, process::ExitCode};

use super::{
    Failure, Options,
    window::{self, Opening},
};
use crate::{
    games::{STAGE_GAME, find_game},
    request::Request,
    stages::Stages,
};

#[derive(clap::Args, Default)]
pub(super) struct Arguments {
    /// bombs, bamboo, snake, dodge, or a Sokoban level file
    #[arg(value_name = "GAME|FILE")]
    target: PathBuf,
    /// The game's mode [default: classic]
    #[arg(long)]
    mode: Option<String>,
    /// slow, normal or fast, in Snake and Dodge [default: normal]
    #[arg(long)]
    speed: Option<String>,
    /// The seed of the first round [default: a fresh one, or the map that was left]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The stage or level to start at, counted from 1
    #[arg(long, value_name = "N")]
    level: Option<usize>,
}

impl Arguments {
    pub fn of_file(target: PathBuf, level: Option<usize>) -> Self {
        Self { target, level, ..Self::default() }
    }

    /// The game to open, and the levels of the file if the target is one.
    fn resolve(self) -> Result<Request, Failure> {
        let Self { target, mode, speed, seed, level } = self;
        let request =
            |game, file| Request { game, mode, speed, seed, level, file, is_return: false };
        let is_bare_word = target.extension().is_none() && target.components().count() <= 1;
        match find_game(&target.to_string_lossy()) {
            Ok(game) => Ok(request(game, None)),
            Err(unknown) if is_bare_word && !target.exists() => {
                Err(Failure::Other(format!("{unknown}. --help lists the commands")))
            }
            Err(_) => Ok(request(STAGE_GAME, Some(Stages::open(&target)?))),
        }
    }
}

pub(super) fn run(arguments: Option<Arguments>, options: Options) -> Result<ExitCode, Failure> {
    let request = arguments.map(Arguments::resolve).transpose()?;
    window::open(request.map_or(Opening::Menu, Opening::Round), options)
}
