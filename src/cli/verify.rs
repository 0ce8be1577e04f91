//! `verify`: plays moves through the game's own systems.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use serde::Serialize;

use super::{Failure, print_json};
use crate::{Action, Outcome, Simulation, games::sokoban::History, puzzle::moves, stages::Stages};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A Sokoban level file
    file: PathBuf,
    /// The level to play, counted from 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    level: usize,
    /// The moves, such as "rrUL" or "2r3(ul)"
    #[arg(long, value_name = "LURD")]
    moves: String,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Verdict {
    solved: bool,
    moves: usize,
    pushes: usize,
}

pub(super) fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let stage = Stages::open(&arguments.file)?.get(arguments.level)?;
    let mut round = Simulation::of_stage(stage);
    for direction in moves::read(&arguments.moves)? {
        round.act(Action::Move(direction));
    }
    let steps = round.resource::<History>().steps();
    let solved = round.outcome() == Outcome::Won;
    let (moves, pushes) = (steps.len(), moves::count_pushes(steps));
    if arguments.json {
        print_json(&Verdict { solved, moves, pushes })?;
    } else {
        let verdict = if solved { "Solved" } else { "Not solved" };
        writeln!(io::stdout(), "{verdict} | Moves {moves} | Pushes {pushes}")?;
    }
    Ok(ExitCode::from(u8::from(!solved)))
}
