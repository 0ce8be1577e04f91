//! `rate`: prints how hard each level of a file is, by the measure in `docs/generator.md`.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use serde::Serialize;

use super::{Failure, print_json};
use crate::{phrase::Phrase, puzzle::difficulty, stages::Stages};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A Sokoban level file
    file: PathBuf,
    /// Print one JSON object for each level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    level: usize,
    difficulty: Option<u32>,
}

pub(super) fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    for (level, entry) in (1..).zip(Stages::open(&arguments.file)?.entries()) {
        let difficulty = entry.level.as_ref().ok().and_then(difficulty::rate).map(|it| it.score);
        match (&entry.level, difficulty) {
            _ if arguments.json => print_json(&Line { level, difficulty })?,
            (_, Some(difficulty)) => writeln!(io::stdout(), "{level:>4}  {difficulty}")?,
            (Ok(_), None) => writeln!(io::stdout(), "{level:>4}  no shortest solution was found")?,
            (Err(error), None) => {
                writeln!(io::stdout(), "{level:>4}  broken, {}", Phrase::from(error))?
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}
