//! `edit`: opens the editor, on a new board or on a copy of a level.

use std::{path::PathBuf, process::ExitCode};

use super::{
    Failure, Options,
    window::{self, Opening},
};
use crate::{games::STAGE_GAME, request::Request, stages::Stages};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A Sokoban level file. It is left as it is [default: a new board]
    file: Option<PathBuf>,
    /// The level of FILE, or without one the stage of Bamboo Poop, counted from 1
    #[arg(long, value_name = "N")]
    level: Option<usize>,
}

pub(super) fn run(
    Arguments { file, level }: Arguments,
    options: Options,
) -> Result<ExitCode, Failure> {
    let file = file.as_deref().map(Stages::open).transpose()?;
    let request = (file.is_some() || level.is_some()).then(|| Request {
        file,
        level,
        ..Request::new(STAGE_GAME)
    });
    window::open(Opening::Editor(request), options)
}
