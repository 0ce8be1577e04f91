//! `levels`: lists what a level file holds.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use serde::Serialize;

use super::{Failure, print_json, warn};
use crate::{phrase::Phrase, stages::Stages, text::excerpt};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A Sokoban level file
    file: PathBuf,
    /// Print one JSON object for each level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listing<'a> {
    level: usize,
    title: Option<&'a str>,
    author: Option<&'a str>,
    rows: Vec<String>,
    boxes: usize,
    par: Option<u32>,
    error: Option<String>,
}

pub(super) fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let stages = Stages::open(&arguments.file)?;
    for (number, entry) in (1..).zip(stages.entries()) {
        let (title, author) = (entry.title.as_deref(), entry.author.as_deref());
        let level = entry.level.as_ref();
        let boxes = level.map_or(0, |level| level.boxes.len());
        if arguments.json {
            let rows = level.map(|level| level.rows()).unwrap_or_default();
            let error = level.err().map(|error| Phrase::from(error).to_string());
            print_json(&Listing {
                level: number,
                title,
                author,
                rows,
                boxes,
                par: entry.par(),
                error,
            })?;
            continue;
        }
        let facts = match level.map(|level| level.size()) {
            Ok(size) => format!("{}×{} | Boxes {boxes}", size.width, size.height),
            Err(error) => format!("Broken: {}", Phrase::from(error)),
        };
        let names = [title, author].into_iter().flatten().map(|name| excerpt(name, 60) + " | ");
        writeln!(io::stdout(), "{number} | {}{facts}", String::from_iter(names))?;
    }
    stages.encoding_advice().into_iter().for_each(warn);
    Ok(ExitCode::SUCCESS)
}
