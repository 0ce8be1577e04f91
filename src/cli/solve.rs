//! `solve`: solves the levels of a file, several at a time, and prints them in order.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    process::ExitCode,
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{Failure, print_json};
use crate::{
    phrase::Phrase,
    puzzle::{
        moves,
        solver::{self, Progress, Verdict},
    },
    stages::Stages,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A Sokoban level file
    file: PathBuf,
    /// The level to solve, counted from 1 [default: all]
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    /// The most time for each level
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: Duration,
    /// The most memory for the search, shared between the threads
    #[arg(long, value_name = "MIB", default_value = "1024")]
    memory_limit: NonZero<usize>,
    /// The most threads to use, one for each level [default: the cores, up to 4]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Print one JSON object for each level
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    seconds.ok_or("it must be a number of seconds, such as 10 or 0.5")
}

#[derive(Default, Serialize)]
struct Report {
    level: usize,
    status: &'static str,
    solution: Option<String>,
    moves: Option<usize>,
    pushes: Option<usize>,
    /// Whether no solution has fewer pushes, as far as is proven.
    optimal: bool,
    seconds: f64,
    error: Option<String>,
}

pub(super) fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let stages = Stages::open(&arguments.file)?;
    let numbers = match arguments.level {
        Some(number) => stages.entry(number).map(|_| number..number + 1)?,
        None => 1..stages.entries().len() + 1,
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let jobs = arguments.jobs.map_or(4, NonZero::get).min(cores).min(numbers.len());
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}");
    let worker = Worker {
        stages: &stages,
        time_limit: arguments.time_limit,
        memory_bytes: arguments.memory_limit.get().saturating_mul(1 << 20) / jobs,
        bar: ProgressBar::new(numbers.len() as u64)
            .with_style(style.expect("the template is valid")),
        is_cancelled: AtomicBool::new(false),
    };
    let next = AtomicUsize::new(numbers.start);
    let all_solved = thread::scope(|scope| {
        let (sender, reports) = mpsc::channel();
        for sender in vec![sender; jobs] {
            let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let mut reports =
                taken.take_while(|it| numbers.contains(it)).map(|it| worker.solve(it));
            scope.spawn(move || reports.try_for_each(|report| sender.send(report)).is_ok());
        }
        let printed = print_in_order(reports, numbers.start, arguments.json, &worker.bar);
        worker.is_cancelled.store(true, Relaxed);
        printed
    });
    worker.bar.finish_and_clear();
    Ok(ExitCode::from(u8::from(!all_solved?)))
}

struct Worker<'a> {
    stages: &'a Stages,
    time_limit: Duration,
    memory_bytes: usize,
    bar: ProgressBar,
    is_cancelled: AtomicBool,
}

impl Worker<'_> {
    fn solve(&self, number: usize) -> Report {
        let mut report = Report { level: number, ..Report::default() };
        let level = match &self.stages.entries()[number - 1].level {
            Ok(level) => level,
            Err(error) => {
                let error = Some(Phrase::from(error).to_string());
                return Report { status: "invalid", error, ..report };
            }
        };
        let began = Instant::now();
        let mut shown = began;
        let mut keep_going = |Progress { positions, boxes_packed }| {
            if shown.elapsed() > Duration::from_millis(100) {
                shown = Instant::now();
                let packed = format!("{boxes_packed}/{} boxes packed", level.boxes.len());
                self.bar.set_message(format!("level {number}: {positions} positions, {packed}"));
            }
            began.elapsed() < self.time_limit && !self.is_cancelled.load(Relaxed)
        };
        report.status = match solver::solve(level, self.memory_bytes, &mut keep_going) {
            Verdict::Solved { steps, is_optimal } => {
                report.solution = Some(moves::write(&steps));
                (report.moves, report.pushes) =
                    (Some(steps.len()), Some(moves::count_pushes(&steps)));
                report.optimal = is_optimal;
                "solved"
            }
            Verdict::Unsolvable => "unsolvable",
            Verdict::Stopped => "timeout",
            Verdict::OutOfMemory => "out_of_memory",
        };
        Report { seconds: began.elapsed().as_micros() as f64 / 1e6, ..report }
    }
}

/// Returns whether every level was solved.
fn print_in_order(
    reports: mpsc::Receiver<Report>,
    mut next: usize,
    as_json: bool,
    bar: &ProgressBar,
) -> io::Result<bool> {
    let mut early = BTreeMap::new();
    let mut all_solved = true;
    for report in reports {
        bar.inc(1);
        all_solved &= report.solution.is_some();
        early.insert(report.level, report);
        while let Some(report) = early.remove(&next) {
            bar.suspend(|| if as_json { print_json(&report) } else { print_plainly(&report) })?;
            next += 1;
        }
    }
    Ok(all_solved)
}

fn print_plainly(report: &Report) -> io::Result<()> {
    let mut line = format!("Level {} | {} | {:.3} s", report.level, report.status, report.seconds);
    if let (Some(solution), Some(pushes)) = (&report.solution, report.pushes) {
        let fewest = if report.optimal { ", the fewest possible" } else { "" };
        line += &format!(" | Moves {} | Pushes {pushes}{fewest} | {solution}", solution.len());
    }
    if let Some(error) = &report.error {
        line += &format!(" | {error}");
    }
    writeln!(io::stdout(), "{line}")
}
