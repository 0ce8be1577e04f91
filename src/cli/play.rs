//! `play`, and the menu: checks what was asked for, then opens the window.

use std::{path::PathBuf, process::ExitCode};

use super::{Failure, Options};
use crate::{
    games::{Request, STAGE_GAME, Stages, find_game},
    round::Game,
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
    /// The seed of the first round [default: a fresh one]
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
    fn resolve(self) -> Result<Wish, Failure> {
        let Self { target, mode, speed, seed, level } = self;
        let request = Request { mode, speed, seed, level };
        let is_bare_word = target.extension().is_none() && target.components().count() <= 1;
        match find_game(&target.to_string_lossy()) {
            Ok(game) => Ok(Wish { game, request, file: None }),
            Err(unknown) if is_bare_word && !target.exists() => Err(unknown.into()),
            Err(_) => Ok(Wish { game: STAGE_GAME, request, file: Some(Stages::open(&target)?) }),
        }
    }
}

struct Wish {
    game: &'static Game,
    request: Request,
    file: Option<Stages>,
}

pub(super) fn run(arguments: Option<Arguments>, options: Options) -> Result<ExitCode, Failure> {
    open_window(arguments.map(Arguments::resolve).transpose()?, options)
}

#[cfg(feature = "window")]
fn open_window(wish: Option<Wish>, options: Options) -> Result<ExitCode, Failure> {
    use crate::shell::{AssetFiles, Launch, Preferences, desktop};

    let files = AssetFiles::on_disk(options.assets).map_err(Failure::Other)?;
    let (campaign, broken_stages) = files.stages();
    if let Some(error) = broken_stages.into_iter().next() {
        return Err(error.into());
    }
    let (first_round, level_file) = match wish {
        Some(Wish { game, request, file }) => {
            (Some(request.start(game, file.as_ref().unwrap_or(&campaign))?), file)
        }
        None => (None, None),
    };
    let mut preferences = Preferences::default();
    (preferences.muted, preferences.reduced_motion) = (options.mute, options.reduced_motion);
    if let Some(name) = options.theme {
        preferences.use_theme(&name, &files).map_err(Failure::Other)?;
    }
    Ok(desktop::run(Launch { files, preferences, first_round, level_file }, options.print_status))
}

#[cfg(not(feature = "window"))]
fn open_window(_: Option<Wish>, _: Options) -> Result<ExitCode, Failure> {
    let advice = "this build has no window. Build it with the default features to play";
    Err(Failure::Other(advice.into()))
}
