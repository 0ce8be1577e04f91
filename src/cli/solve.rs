//! `solve`: solves the levels of a file.

use std::{
    process::ExitCode,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
    time::Duration,
};

use super::{
    Failure,
    batch::{self, Job},
    report::Report,
};
use crate::{
    puzzle::solver::{self, Part, Progress, Verdict},
    stages::Stages,
};

const NOBODY: usize = usize::MAX;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    batch: batch::Options,
    /// The most time for each level
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = batch::seconds)]
    time_limit: Duration,
}

pub(super) fn run(Arguments { batch, time_limit }: &Arguments) -> Result<ExitCode, Failure> {
    let levels = (&Stages::open(&batch.file)?, batch.level);
    batch::run(levels, (batch, *time_limit), Report::invalid(), |job| solve(job).into())
}

/// Each thread searches in its own way, and the first with an answer stops the others.
pub(super) fn solve(job: &Job) -> Verdict {
    let (first, count) = (&AtomicUsize::new(NOBODY), job.threads);
    let search = |index| {
        let claim =
            || first.compare_exchange(NOBODY, index, Relaxed, Relaxed).unwrap_or_else(|it| it);
        let mut watcher = job.watcher();
        let mut keep_going = |progress: Progress| {
            let is_solved = progress.boxes_packed == job.level.boxes.len();
            let owner = if is_solved { claim() } else { first.load(Relaxed) };
            [NOBODY, index].contains(&owner) && watcher(progress)
        };
        let verdict = solver::solve_part(
            job.level,
            Part { index, count },
            job.memory_bytes / count,
            &mut keep_going,
        );
        if matches!(verdict, Verdict::Solved { .. } | Verdict::Unsolvable) {
            claim();
        }
        verdict
    };
    let mut verdicts = thread::scope(|scope| {
        let threads = Vec::from_iter((0..count).map(|index| scope.spawn(move || search(index))));
        Vec::from_iter(threads.into_iter().map(|it| it.join().expect("the solver does not panic")))
    });
    let ran_longest = verdicts.iter().position(|verdict| *verdict == Verdict::Stopped);
    let answered = Some(first.load(Relaxed)).filter(|&index| index != NOBODY);
    verdicts.swap_remove(answered.or(ran_longest).unwrap_or(0))
}
