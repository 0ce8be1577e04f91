//! `play`, and the menu: checks what was asked for, then opens the window.

use std::{ffi::OsString, path::PathBuf, process::ExitCode};

use super::{
    Failure, Options, replay,
    window::{self, Opening},
};
use crate::{
    games::{STAGE_GAME, find_game},
    request::{Company, Request},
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
    /// How many people play a Snake battle or a Dodge duel [default: 1, or 2 in a duel]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// How many computer snakes join a battle [default: 2, or none against several people]
    #[arg(long, value_name = "N")]
    rivals: Option<usize>,
    /// easy, normal or hard, for those rivals [default: normal]
    #[arg(long)]
    skill: Option<String>,
    /// Race the ghost of a recording of Snake or Dodge, in its mode and on its seed
    #[arg(long, value_name = "FILE_OR_LINK", conflicts_with_all = ["mode", "speed", "seed", "level", "players", "rivals", "skill"])]
    ghost: Option<OsString>,
}

impl Arguments {
    pub fn of_file(target: PathBuf, level: Option<usize>) -> Self {
        Self { target, level, ..Self::default() }
    }

    /// The game to open, and the levels of the file if the target is one.
    fn resolve(self) -> Result<Request, Failure> {
        let Self { target, mode, speed, seed, level, players, rivals, skill, .. } = self;
        let company = Company { players, rivals, skill };
        let request = |game, file| Request {
            game,
            mode,
            speed,
            seed,
            level,
            company,
            file,
            is_return: false,
        };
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
    let Some(mut arguments) = arguments else { return window::open(Opening::Menu, options) };
    let (ghost, request) = (arguments.ghost.take(), arguments.resolve()?);
    let Some(source) = ghost else { return window::open(Opening::Round(request), options) };
    let start = replay::find(&source).map_err(Failure::Other)?.as_ghost(request.game);
    let start = start.map_err(|cause| cause.about("--ghost".to_owned()))?;
    window::open(Opening::Race(start.into()), options)
}
