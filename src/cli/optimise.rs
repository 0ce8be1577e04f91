//! `optimise`: shortens the solutions of a file's levels.

use std::{process::ExitCode, time::Duration};

use super::{
    Failure,
    batch::{self, Job},
    report::{Before, Report},
    solve::solve,
};
use crate::{
    puzzle::{
        Level, NoSolution,
        moves::{self, count_pushes},
        push::Step,
        solver::{self, Measure, Progress, Verdict},
    },
    stages::Stages,
};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Count {
    Pushes,
    Moves,
}

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    batch: batch::Options,
    /// The solution to shorten, of --level or else of the first [default: the file's best, or else the solver's]
    #[arg(long, value_name = "LURD")]
    moves: Option<String>,
    /// What to have few of. The other breaks ties
    #[arg(long = "for", value_name = "COUNT", default_value = "pushes", ignore_case = true)]
    count: Count,
    /// The most time for each level
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = batch::seconds)]
    time_limit: Duration,
}

pub(super) fn run(
    Arguments { batch, moves, count, time_limit }: &Arguments,
) -> Result<ExitCode, Failure> {
    let (stages, mut only, mut given) = (Stages::open(&batch.file)?, batch.level, None);
    if let Some(moves) = moves {
        let number = *only.get_or_insert(1);
        stages.get(number)?;
        given = stages.entry(number)?.level.as_ref().ok().map(|it| check(it, moves)).transpose()?;
    }
    let measure = match count {
        Count::Pushes => Measure::Pushes,
        Count::Moves => Measure::Moves,
    };
    batch::finish_on_interrupt();
    let invalid = Report { before: Some(Before::default()), ..Report::invalid() };
    let work = |job: &Job| optimise(job, given.clone(), measure);
    batch::run((&stages, only), (batch, *time_limit), invalid, work)
}

fn check(level: &Level, moves: &str) -> Result<Vec<Step>, Failure> {
    let directions = moves::read(moves)?;
    level.steps_to_win(&directions).map_err(|fault| {
        Failure::Other(match fault {
            NoSolution::Blocked { step } => {
                format!("--moves: step {step}, {}, is blocked", directions[step - 1].name())
            }
            NoSolution::Unfinished { boxes_left } => {
                let boxes = if boxes_left == 1 { "box" } else { "boxes" };
                format!(
                    "--moves: they end at step {}, with {boxes_left} {boxes} not on a goal",
                    directions.len()
                )
            }
        })
    })
}

fn optimise(job: &Job, given: Option<Vec<Step>>, measure: Measure) -> Report {
    let length = |steps: &Vec<Step>| measure.key(steps.len(), count_pushes(steps));
    let mut steps = match given.or_else(|| job.entry.solutions().min_by_key(length)) {
        Some(steps) => steps,
        None => match solve(job) {
            Verdict::Solved { steps, .. } => steps,
            verdict => return Report { before: Some(Before::default()), ..verdict.into() },
        },
    };
    let before = Before { from_moves: Some(steps.len()), from_pushes: Some(count_pushes(&steps)) };
    let (mut watcher, boxes_packed) = (job.watcher(), job.level.boxes.len());
    let mut keep_going = |progress| watcher(Progress { boxes_packed, ..progress });
    let is_optimal =
        solver::optimise(job.level, &mut steps, measure, job.memory_bytes, &mut keep_going);
    Report { before: Some(before), ..Verdict::Solved { steps, is_optimal }.into() }
}
