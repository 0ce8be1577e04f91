//! What `solve` and `optimise` share: they work on several levels at a time, and print them in order.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, Write},
    num::NonZero,
    ops::Range,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, report::Report, warn};
use crate::{
    phrase::Phrase,
    puzzle::{
        Level,
        formats::{self, Entry},
        solver::{Measure, Progress},
    },
    stages::Stages,
    text::printable,
};

/// Once it is set, every search ends with what it has.
static IS_CANCELLED: AtomicBool = AtomicBool::new(false);
/// As in shells, after Ctrl+C.
const INTERRUPTED: u8 = 130;

/// From now on Ctrl+C ends the searches, and their results are still printed and written.
pub(super) fn finish_on_interrupt() {
    // Without the handler, Ctrl+C still ends the program.
    let _ = bevy::app::ctrlc::set_handler(|| IS_CANCELLED.store(true, Relaxed));
}

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// A Sokoban level file
    pub file: PathBuf,
    /// The level, counted from 1 [default: all]
    #[arg(long, value_name = "N")]
    pub level: Option<usize>,
    /// The most memory for the search, shared between the threads
    #[arg(long, value_name = "MIB", default_value = "1024")]
    memory_limit: NonZero<usize>,
    /// The most threads to use [default: one for each level, up to 4]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Also write the levels with their solutions as a new .sok file
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON object for each level
    #[arg(long)]
    json: bool,
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    seconds.ok_or("it must be a number of seconds, such as 10 or 0.5")
}

/// One level to work on, and what it may use.
pub(super) struct Job<'a> {
    pub entry: &'a Entry,
    pub level: &'a Level,
    pub memory_bytes: usize,
    pub threads: usize,
    number: usize,
    began: Instant,
    time_limit: Duration,
    bar: &'a ProgressBar,
}

impl Job<'_> {
    /// Shows the progress of a search, and tells it whether to go on.
    pub fn watcher(&self) -> impl FnMut(Progress) -> bool {
        let mut shown = self.began;
        move |Progress { positions, boxes_packed }| {
            if shown.elapsed() > Duration::from_millis(100) {
                shown = Instant::now();
                let packed = format!("{boxes_packed}/{} boxes packed", self.level.boxes.len());
                self.bar
                    .set_message(format!("level {}: {positions} positions, {packed}", self.number));
            }
            self.began.elapsed() < self.time_limit && !IS_CANCELLED.load(Relaxed)
        }
    }
}

/// Does the `work` for the level `only`, or for all. The status says whether each has a solution.
pub(super) fn run(
    (stages, only): (&Stages, Option<usize>),
    (options, time_limit): (&Options, Duration),
    invalid: Report,
    work: impl Fn(&Job) -> Report + Sync,
) -> Result<ExitCode, Failure> {
    let numbers = match only {
        Some(number) => stages.entry(number).map(|_| number..number + 1)?,
        None => 1..stages.entries().len() + 1,
    };
    let output = options.output.as_deref().map(create).transpose()?;
    if output.is_some() {
        finish_on_interrupt();
    }
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let threads = options.jobs.map_or(numbers.len().min(4), NonZero::get).min(cores);
    let at_once = threads.min(numbers.len());
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}");
    let bar =
        &ProgressBar::new(numbers.len() as u64).with_style(style.expect("the template is valid"));
    let memory_bytes = options.memory_limit.get().saturating_mul(1 << 20) / at_once;
    let report_on = |number: usize| {
        let (entry, began, threads) =
            (&stages.entries()[number - 1], Instant::now(), threads / at_once);
        let report = match &entry.level {
            Ok(level) => {
                work(&Job { entry, level, memory_bytes, threads, number, began, time_limit, bar })
            }
            Err(error) => {
                Report { error: Some(Phrase::from(error).to_string()), ..invalid.clone() }
            }
        };
        Report { level: number, seconds: began.elapsed().as_micros() as f64 / 1e6, ..report }
    };
    let next = AtomicUsize::new(numbers.start);
    let all_solved = thread::scope(|scope| {
        let (sender, reports) = mpsc::channel();
        for sender in vec![sender; at_once] {
            let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let mut reports = taken.take_while(|it| numbers.contains(it)).map(report_on);
            scope.spawn(move || reports.all(|report| sender.send(report).is_ok()));
        }
        let told = tell_in_order((reports, numbers.clone()), stages, (options.json, output), bar);
        IS_CANCELLED.fetch_or(told.is_err(), Relaxed);
        told
    });
    bar.finish_and_clear();
    let status = u8::from(!all_solved?);
    Ok(ExitCode::from(if IS_CANCELLED.load(Relaxed) { INTERRUPTED } else { status }))
}

fn create(path: &Path) -> Result<File, Failure> {
    File::create_new(path).map_err(|error| {
        let name = printable(&path.to_string_lossy());
        Failure::Other(match error.kind() {
            io::ErrorKind::AlreadyExists => {
                format!("--output: {name} exists, and is left as it is")
            }
            _ => format!("--output: {name} cannot be made: {error}"),
        })
    })
}

fn tell_in_order(
    (reports, numbers): (mpsc::Receiver<Report>, Range<usize>),
    stages: &Stages,
    (as_json, mut output): (bool, Option<File>),
    bar: &ProgressBar,
) -> io::Result<bool> {
    let (mut early, mut next, mut all_solved) = (BTreeMap::new(), numbers.start, true);
    for report in reports {
        bar.inc(1);
        all_solved &= report.solution.is_some();
        early.insert(report.level, report);
        while let Some(report) = early.remove(&next) {
            bar.suspend(|| {
                output
                    .as_mut()
                    .map_or(Ok(()), |file| keep(&stages.entries()[next - 1], &report, file))?;
                match report.print(as_json) {
                    // The file is still wanted.
                    Err(error) if error.kind() == io::ErrorKind::BrokenPipe && output.is_some() => {
                        Ok(())
                    }
                    printed => printed,
                }
            })?;
            next += 1;
        }
    }
    Ok(all_solved)
}

/// Of the new solution and those that its file had, a level keeps the best by each measure.
fn keep(entry: &Entry, report: &Report, file: &mut File) -> io::Result<()> {
    let solutions = Measure::best_of(report.steps().into_iter().chain(entry.solutions()));
    let names = (entry.title.as_deref(), entry.author.as_deref());
    match entry
        .level
        .as_ref()
        .ok()
        .and_then(|it| formats::write_in_collection(it, names, &solutions))
    {
        Some(text) => return file.write_all(text.as_bytes()),
        None => warn(format!(
            "Level {} cannot be written as a .sok board, and is left out.",
            report.level
        )),
    }
    Ok(())
}
