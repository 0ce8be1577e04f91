//! The command line. Each command has a file of its own.

mod backup;
mod batch;
mod console;
mod edit;
mod export_assets;
mod generate;
mod levels;
mod optimise;
mod play;
mod rate;
mod replay;
mod report;
mod scores;
mod solve;
mod verify;
mod window;

use std::{
    fmt::Display,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Args, Parser, Subcommand};
use thiserror::Error;

use crate::{phrase::Phrase, puzzle::moves::MovesError, store::Store, text::printable};

/// Four small console games: Bombs, Bamboo Poop, Snake and Dodge. With no command, the menu opens.
#[derive(Parser)]
#[command(name = "glyph-arcade", version)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    /// A Sokoban level file to play
    file: Option<PathBuf>,
    /// The level of FILE to start at, counted from 1
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
#[command(next_help_heading = "Options of the game")]
struct Options {
    /// Where saves go [default: the platform's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The address of the web version, for Share to link to. It is remembered; "" forgets it
    #[arg(long, global = true, value_name = "URL", value_parser = site_address)]
    site: Option<String>,
    /// A folder of art, sounds and stages to use in place of the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// The theme of every game, for this run
    #[arg(long, global = true, value_name = "NAME")]
    theme: Option<String>,
    /// The language of the window, such as en or ko, for this run [default: the system's]
    #[arg(long, global = true, value_name = "CODE")]
    language: Option<String>,
    /// Start with the sound off
    #[arg(long, global = true)]
    mute: bool,
    /// Turn off sliding, pulsing and other decoration
    #[arg(long, global = true)]
    reduced_motion: bool,
    /// Print the status line each time that it changes
    #[arg(long, global = true)]
    print_status: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Open a game or a level file at once
    Play(play::Arguments),
    /// Open the level editor
    Edit(edit::Arguments),
    /// List the levels of a file
    Levels(levels::Arguments),
    /// Solve one level of a file, or all
    Solve(solve::Arguments),
    /// Shorten the solution of one level of a file, or of all
    #[command(visible_alias = "optimize")]
    Optimise(optimise::Arguments),
    /// Print how hard each level of a file is
    Rate(rate::Arguments),
    /// Check whether moves solve a level
    Verify(verify::Arguments),
    /// Print Bombs maps, each with a solution
    Generate(generate::Arguments),
    /// Play a recording again, and print its result
    Replay(replay::Arguments),
    /// Print the records
    Scores(scores::Arguments),
    /// Write all saves, records and settings into one file
    ExportData(backup::Arguments),
    /// Merge such a file into the saves
    ImportData(backup::Arguments),
    /// Write the built-in art, sounds and stages into a folder, to be edited
    ExportAssets(export_assets::Arguments),
}

/// Why a command could not be carried out. Every one ends the program with status 2.
#[derive(Debug, Error)]
enum Failure {
    #[error("the results cannot be written: {0}")]
    Output(#[from] io::Error),
    #[error(transparent)]
    Refused(#[from] Phrase),
    #[error("{0}")]
    Other(String),
}

impl From<MovesError> for Failure {
    fn from(error: MovesError) -> Self {
        let cause = match error {
            MovesError::NotAMove(mark) => {
                format!("`{}` is not a move. Moves are l, u, r and d", printable(&mark.to_string()))
            }
            MovesError::RunLength(cause) => Phrase::from(&cause).to_string(),
        };
        Self::Other(format!("--moves: {cause}"))
    }
}

fn site_address(text: &str) -> Result<String, &'static str> {
    let address = text.trim().to_owned();
    let is_sound = address.is_empty() || address.contains("://");
    is_sound.then_some(address).ok_or("give the whole address, from https:// on")
}

/// Runs the program with the process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let CommandLine { command, file, level, options } = CommandLine::parse();
    let show_error = match command {
        None | Some(Command::Play(_) | Command::Edit(_)) => console::show_error,
        Some(_) => console::print_error,
    };
    let result = match (command, file) {
        (Some(_), Some(_)) => {
            Err(Failure::Other("give a level file or a command, not both".into()))
        }
        (_, None) if level.is_some() => {
            Err(Failure::Other("--level goes after a command or a level file".into()))
        }
        (Some(Command::Levels(arguments)), _) => levels::run(&arguments),
        (Some(Command::Solve(arguments)), _) => solve::run(&arguments),
        (Some(Command::Optimise(arguments)), _) => optimise::run(&arguments),
        (Some(Command::Rate(arguments)), _) => rate::run(&arguments),
        (Some(Command::Verify(arguments)), _) => verify::run(&arguments),
        (Some(Command::Generate(arguments)), _) => generate::run(&arguments),
        (Some(Command::ExportAssets(arguments)), _) => export_assets::run(&arguments),
        (Some(Command::Replay(arguments)), _) => replay::run(&arguments, options),
        (Some(Command::Scores(arguments)), _) => scores::run(&arguments, options),
        (Some(Command::ExportData(arguments)), _) => backup::export(&arguments, options),
        (Some(Command::ImportData(arguments)), _) => backup::import(&arguments, options),
        (Some(Command::Edit(arguments)), _) => edit::run(arguments, options),
        (Some(Command::Play(arguments)), _) => play::run(Some(arguments), options),
        (None, file) => play::run(file.map(|file| play::Arguments::of_file(file, level)), options),
    };
    match result {
        Ok(status) => status,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            show_error(&failure.to_string());
            ExitCode::from(2)
        }
    }
}

/// For commands that only read saves, to which a mistyped folder would look like an empty one.
fn check_data_dir(options: &Options) -> Result<(), String> {
    let missing = options.data_dir.as_ref().filter(|folder| !folder.is_dir());
    let name = missing.map(|folder| printable(&folder.to_string_lossy()));
    name.map_or(Ok(()), |name| Err(format!("--data-dir: there is no folder {name}")))
}

/// Prints what the store has had to say.
fn warn_of(store: &Store) {
    store.news().iter().for_each(warn);
}

fn warn(sentence: impl Display) {
    let _ = writeln!(io::stderr(), "warning: {sentence}");
}

/// Prints `value` as one line of JSON.
fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(value)?)
}
