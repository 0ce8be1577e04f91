//! `generate`: prints the maps that Bombs deals.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use serde::Serialize;

use super::{Failure, print_json};
use crate::{
    games::MAP_GAME,
    puzzle::{generator, moves},
    request::Request,
    stages::Stages,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// classic, easy, medium, hard or daily
    #[arg(long, default_value = "classic")]
    mode: String,
    /// The seed of the first map [default: a fresh one, or for daily today's]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many maps to print, from seeds N, N+1 and so on
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Print one JSON object for each map
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Map {
    seed: u64,
    rows: Vec<String>,
    solution: String,
    moves: usize,
    pushes: usize,
}

pub(super) fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let request = Request {
        mode: Some(arguments.mode.clone()),
        seed: arguments.seed,
        ..Request::new(MAP_GAME)
    };
    let start = request.start_now(Stages::built_in_journey)?;
    let (first, tier) = (start.seed, start.mode.variant());
    for seed in (0..arguments.count).map(|offset| first.wrapping_add(offset)) {
        let (level, steps) = generator::deal(tier, seed);
        let (rows, solution) = (level.rows(), moves::write(&steps));
        if arguments.json {
            let (moves, pushes) = (steps.len(), moves::count_pushes(&steps));
            print_json(&Map { seed, rows, solution, moves, pushes })?;
        } else {
            let board = rows.join("\n");
            writeln!(io::stdout(), "; Seed {seed}\n\n{board}\n\nSolution: {solution}\n")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
