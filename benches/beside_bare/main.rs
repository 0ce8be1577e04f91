//! Measures the game beside a bare Bevy program, which is this one run with `bare WIDTH HEIGHT`.
//! `benches/light` runs it.

mod bare;
mod rig;

use std::{env, path::Path, thread, time::Duration};

use bevy_ecs_tilemap::map::TilemapSize;
use rig::Run;

/// That of the glyph theme.
const FLOOR: [u8; 3] = [0x13, 0x18, 0x23];
const TRIALS: usize = 5;

/// What to open, the size of its board, and keys that keep it in play.
const GAMES: [(&str, &str, &str); 6] = [
    ("bombs --seed 7", "20 20", "Down Up"),
    ("bamboo", "9 5", "Down Up"),
    ("snake --seed 7", "95 27", "Right Return"),
    ("snake --mode wrap --seed 7", "20 16", "Right Return"),
    ("dodge --seed 7", "100 50", "Right Return"),
    ("dodge --mode rush --seed 7", "29 29", "Right Return"),
];

fn main() {
    match &Vec::from_iter(env::args().skip(1))[..] {
        [_, width, height] => {
            bare::run(TilemapSize::new(width.parse().unwrap(), height.parse().unwrap()))
        }
        [game] => {
            let game = Path::new(game).canonicalize().unwrap();
            compare(&game);
            measure_rest(&game);
            measure_answer(&game);
        }
        _ => eprintln!("Run benches/light."),
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Milliseconds a frame, milliseconds to the first board, and megabytes.
fn figures(program: &Path, arguments: &str, keys: &str) -> [f64; 3] {
    let run = Run::start(program, arguments, 0);
    run.frames.try_iter().for_each(drop);
    run.xdotool(&format!("key --delay 100 --repeat 20 {keys}"));
    let frames = Vec::from_iter(run.frames.try_iter());
    let in_play = frames.windows(2).filter(|pair| pair[0].1 && pair[1].1);
    let frame_ms =
        median(in_play.map(|pair| (pair[1].0 - pair[0].0).as_secs_f64() * 1e3).collect());
    [frame_ms, run.time_to_board.as_secs_f64() * 1e3, run.resident_mb()]
}

fn compare(game: &Path) {
    println!("| Game | Frame, ms | Start, ms | Memory, MB |\n| --- | --- | --- | --- |");
    let bare = env::current_exe().unwrap();
    for (name, size, keys) in GAMES {
        let (ours, theirs) = (format!("play {name} --mute --theme glyph"), format!("bare {size}"));
        let trial = |_| [figures(game, &ours, keys), figures(&bare, &theirs, keys)];
        let trials = Vec::from_iter((0..TRIALS).map(trial));
        let cells = [0, 1, 2].map(|figure| {
            let [ours, theirs] =
                [0, 1].map(|who| median(trials.iter().map(|it| it[who][figure]).collect()));
            format!("{ours:.0} / {theirs:.0} = {:.2}×", ours / theirs)
        });
        println!("| `{}` | {} |", name.trim_end_matches(" --seed 7"), cells.join(" | "));
    }
}

fn measure_rest(game: &Path) {
    let run = Run::start(game, "play bombs --mute", 0);
    for (place, keys) in [("an untouched puzzle", "Shift_L"), ("a pause", "z"), ("the menu", "z")] {
        run.xdotool(&format!("key {keys} sleep 2"));
        println!("Processor use in {place}: {:.1}% of a core", run.processor_percent());
    }
}

/// Frames are slowed, so that it is plain which of them changes the board.
fn measure_answer(game: &Path) {
    let run = Run::start(game, "play bombs --seed 7 --mute", 400);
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
