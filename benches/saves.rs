//! Measures what saving costs with few solved levels stored, and with many:
//! `cargo bench --no-default-features --features internals --bench saves`.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use glyph_arcade::{
    Action, Direction,
    internals::{
        Dice, Request, Stages,
        codec::Recording,
        games,
        round::{ActionLog, Seat, Start},
        store::Store,
    },
};

const TRIALS: usize = 400;

fn main() {
    let folders = [50, 5_000].map(|solved| {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("the folder exists");
        fill(folder.path(), solved);
        folder
    });
    for (name, work) in [("A move's save", save_a_move as fn(&Path, usize)), ("Start-up", start_up)]
    {
        // They take turns, so that a busy moment falls on both.
        let trial = |number| folders.each_ref().map(|it| time(|| work(it.path(), number)));
        let trials = Vec::from_iter((0..TRIALS).map(trial));
        let [few, many] = [0, 1].map(|which| median(trials.iter().map(|it| it[which]).collect()));
        let ratio = many.div_duration_f64(few);
        println!("{name}: {few:.1?} with 50 solved levels, {many:.1?} with 5,000 ({ratio:.2}×)");
    }
    let snake = two_minutes_of_snake();
    let link = snake.link("https://example.org/glyph-arcade/").expect("it is within the limit");
    let turns = snake.log.entries.len();
    println!("A link to two minutes of fast Snake, with {turns} turns: {} characters", link.len());
}

fn time(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn corridors(count: usize) -> Stages {
    let board = |it: usize| format!("#@{}${}.#\n\n", " ".repeat(it % 100), " ".repeat(it / 100));
    Stages::read("corridors.sok", String::from_iter((0..count).map(board)).as_bytes())
        .expect("they are sound")
}

fn first_of(stages: &Stages) -> Start {
    let game = games::STAGE_GAME;
    Start::new(game, &game.modes[0], 0).with_stage(stages.get(1).expect("it is sound"))
}

fn fill(folder: &Path, count: usize) {
    let store = Store::on_disk(Some(folder.into()));
    let stages = corridors(count);
    for index in 0..count {
        let start = first_of(&stages).with_stage(stages.get(index + 1).expect("it is sound"));
        let steps = vec![Action::Move(Direction::Right); index % 100 + index / 100 + 1];
        store.keep_solution(&Recording { start, log: ActionLog::of(steps) });
    }
    store.keep_place(&first_of(&corridors(1)), &corridors(1));
}

fn save_a_move(folder: &Path, number: usize) {
    let log = ActionLog::of(vec![Action::Move(Direction::Left); 100 + number]);
    let recording = Recording { start: first_of(&corridors(1)), log };
    Store::on_disk(Some(folder.into())).keep_position(recording);
}

/// All that the game reads before it shows a resumed puzzle.
fn start_up(folder: &Path, _: usize) {
    let (store, stages) = (Store::on_disk(Some(folder.into())), corridors(1));
    store.preferences();
    assert!(store.last_place().is_some());
    assert_eq!(store.stage_reached(&first_of(&stages), &stages), Some(1));
    assert!(store.position(&first_of(&stages)).is_some());
}

/// A turn to either side on one tick in three, at random, which packs worse than real play.
fn two_minutes_of_snake() -> Recording {
    let game = games::find_game("snake").expect("it exists");
    let request =
        Request { mode: Some("classic".into()), speed: Some("fast".into()), ..Request::new(game) };
    let start = request.start_now(Stages::built_in_journey).expect("it exists");
    let ticks = 120_000 / start.tick_ms().expect("it has a pace");
    let mut dice = Dice::new(1);
    let (mut log, mut heading) = (ActionLog::default(), 1);
    while log.ticks < ticks {
        if dice.one_in(3) {
            heading = (heading + 1 + 2 * dice.below(2) as usize) % 4;
            log.note(Seat::FIRST, Action::Move(Direction::ALL[heading]));
        }
        log.ticks += 1;
    }
    Recording { start, log }
}
