//! `replay`: plays a recording again, through the game's own systems.

use std::{
    ffi::{OsStr, OsString},
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use serde::Serialize;
use serde_json::Number;

use super::{
    Failure, Options, print_json,
    window::{self, Opening},
};
use crate::{
    Outcome,
    codec::Recording,
    round::{Score, Standing},
    store::Incoming,
    text::excerpt,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A recording that `scores` names, a link or a code from Share, or a file that holds one
    #[arg(value_name = "FILE_OR_LINK")]
    source: OsString,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Show it in the window
    #[arg(long, conflicts_with = "json")]
    watch: bool,
}

#[derive(Serialize)]
struct Verdict {
    game: &'static str,
    mode: &'static str,
    outcome: &'static str,
    score: Option<Number>,
    ticks: u32,
}

pub(super) fn json_number(score: Score) -> Option<Number> {
    score.to_string().parse().ok()
}

fn name_of(source: &OsStr) -> String {
    excerpt(&source.to_string_lossy(), 80)
}

pub(super) fn find(source: &OsStr) -> Result<Recording, String> {
    let (name, source) = (name_of(source), Path::new(source));
    let link = Recording::from_link(&source.to_string_lossy()).filter(|_| !source.is_file());
    match link {
        Some(link) => link.map_err(|cause| format!("the link: {cause}")),
        None if name.starts_with("http") && name.contains("://") => {
            Err("the link holds no replay. That is the part from `#ga1.` to its end".to_owned())
        }
        None => match Incoming::open_saved(source).map_err(|cause| cause.to_string())? {
            Some(Incoming::Replay(recording)) => Ok(*recording),
            Some(Incoming::Backup(_)) => Err(format!("{name} is a backup, for import-data")),
            _ => Err(format!("{name} holds no replay: it has no `ga1.` code, and is not JSON")),
        },
    }
}

pub(super) fn run(arguments: &Arguments, options: Options) -> Result<ExitCode, Failure> {
    let name = name_of(&arguments.source);
    let recording = find(&arguments.source).map_err(Failure::Other)?;
    let mut round = recording.run().map_err(|cause| Failure::Other(format!("{name}: {cause}")))?;
    if arguments.watch {
        return window::open(Opening::Replay(recording.into()), options);
    }
    if arguments.json {
        let outcome = round.outcome();
        print_json(&Verdict {
            game: recording.start.game.id,
            mode: recording.start.mode.id,
            outcome: if outcome == Outcome::Unfinished { "unfinished" } else { outcome.state() },
            score: json_number(round.resource::<Standing>().score),
            ticks: recording.log.ticks,
        })?;
    } else {
        writeln!(io::stdout(), "{}", round.status())?;
    }
    Ok(ExitCode::SUCCESS)
}
