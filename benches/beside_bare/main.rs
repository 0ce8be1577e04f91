//! Measures the game beside a bare Bevy program, which is this one run with `bare WIDTH HEIGHT`.
//! `benches/light` runs it.

mod bare;
mod rig;

use std::{env, path::Path, thread, time::Duration};

use bevy_ecs_tilemap::map::TilemapSize;
use rig::Run;

const FEWEST_TRIALS: usize = 5;
const MOST_TRIALS: usize = 30;
/// Trials go on until each ratio is known to within this, with 95% confidence.
const STEADY: f64 = 0.1;

/// What to open, the size of its board, and keys that keep it in play.
const GAMES: [(&str, &str, &str); 10] = [
    ("bombs", "20 20", "Down Up"),
    ("bombs --theme pixel", "20 20", "Down Up"),
    ("bamboo", "9 5", "Down Up"),
    ("bamboo --theme glyph", "9 5", "Down Up"),
    ("snake", "95 27", "Right Return"),
    ("snake --mode wrap", "20 16", "Right Return"),
    ("snake --mode wrap --theme pixel", "20 16", "Right Return"),
    ("dodge", "100 50", "Right Return"),
    ("dodge --mode rush", "29 29", "Right Return"),
    ("dodge --mode rush --theme pixel", "29 29", "Right Return"),
];

fn main() {
    match &Vec::from_iter(env::args().skip(1))[..] {
        [bare, width, height] if bare == "bare" => {
            bare::run(TilemapSize::new(width.parse().unwrap(), height.parse().unwrap()))
        }
        [game, filter] => {
            let game = Path::new(game).canonicalize().unwrap();
            compare(&game, filter);
            if "rest".contains(filter) {
                measure_rest(&game);
                measure_answer(&game);
            }
        }
        _ => eprintln!("Run benches/light."),
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Milliseconds a frame, and megabytes.
fn figures_in_play(run: &Run, keys: &str) -> [f64; 2] {
    run.focus();
    run.frames.try_iter().for_each(drop);
    run.xdotool(&format!("key --delay 100 --repeat 10 {keys}"));
    let frames = Vec::from_iter(run.frames.try_iter());
    let in_play = frames.windows(2).filter(|pair| pair[0].1 && pair[1].1);
    let frame_ms =
        median(in_play.map(|pair| (pair[1].0 - pair[0].0).as_secs_f64() * 1e3).collect());
    [frame_ms, run.resident_mb()]
}

/// The mean, and how far the true one may be from it. Student's t is 2.78 for five, and falls.
fn estimate(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, (1.96 + 3.3 / (count - 1.0)) * (variance / count).sqrt())
}

/// One figure of the game and of the bare program, for each trial.
#[derive(Default)]
struct Trials(Vec<[f64; 2]>);

impl Trials {
    fn ratio(&self) -> (f64, f64) {
        estimate(&Vec::from_iter(self.0.iter().map(|[ours, theirs]| ours / theirs)))
    }

    fn are_enough(&self) -> bool {
        self.0.len() >= MOST_TRIALS || self.0.len() >= FEWEST_TRIALS && self.ratio().1 <= STEADY
    }

    fn summary(&self) -> String {
        let [ours, theirs] = [0, 1].map(|who| median(self.0.iter().map(|it| it[who]).collect()));
        let (mean, doubt) = self.ratio();
        format!("{ours:.0}, {theirs:.0}: {mean:.2}× ± {doubt:.2}")
    }
}

fn compare(game: &Path, filter: &str) {
    println!("| Game | Frame, ms | Start, ms | Memory, MB |\n| --- | --- | --- | --- |");
    let bare = env::current_exe().unwrap();
    for (name, size, keys) in GAMES.into_iter().filter(|it| it.0.contains(filter)) {
        let seed = if name.starts_with("bamboo") { "" } else { "--seed 7" };
        let both = [(game, format!("play {name} {seed} --mute")), (&bare, format!("bare {size}"))];
        let [mut frame, mut start, mut memory]: [Trials; 3] = Default::default();
        while !(frame.are_enough() && start.are_enough() && memory.are_enough()) {
            // A start varies most, and is quick to repeat by itself.
            let plays = !(frame.are_enough() && memory.are_enough());
            let [ours, theirs] = both.each_ref().map(|(program, arguments)| {
                let run = Run::start(program, arguments, 0);
                (run.time_to_board.as_secs_f64() * 1e3, plays.then(|| figures_in_play(&run, keys)))
            });
            start.0.push([ours.0, theirs.0]);
            if let Some((ours, theirs)) = ours.1.zip(theirs.1) {
                frame.0.push([ours[0], theirs[0]]);
                memory.0.push([ours[1], theirs[1]]);
            }
        }
        println!("| `{name}` | {} |", [frame, start, memory].map(|it| it.summary()).join(" | "));
    }
}

fn measure_rest(game: &Path) {
    let run = Run::start(game, "play bombs --mute", 0);
    run.focus();
    for (place, keys) in [("an untouched puzzle", "Shift_L"), ("a pause", "z"), ("the menu", "z")] {
        // Idle animation goes on for ten seconds.
        run.xdotool(&format!("key {keys} sleep 11"));
        println!("Processor use in {place}: {:.1}% of a core", run.processor_percent());
    }
}

/// Frames are slowed, so that it is plain which of them changes the board.
fn measure_answer(game: &Path) {
    let run = Run::start(game, "play bombs --seed 7 --mute", 400);
    run.focus();
    let counts = ["Down", "Up", "Down"].map(|key| {
        while run.frames.recv_timeout(Duration::from_secs(2)).is_ok() {}
        let before = run.board();
        run.xdotool(&format!("key {key}"));
        let has_changed = |_| {
            thread::sleep(Duration::from_millis(250));
            run.board() != before
        };
        1 + run.frames.iter().position(has_changed).unwrap()
    });
    println!("Frames from a key, pressed at rest, to a changed board: {counts:?}");
}
