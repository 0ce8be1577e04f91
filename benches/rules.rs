//! Measures the rules without a window:
//! `cargo bench --no-default-features --features internals --bench rules`.

use std::time::{Duration, Instant};

use glyph_arcade::{
    Action, Direction, Outcome, Simulation,
    internals::{
        Cell, Stages,
        puzzle::{BoxRoutes, generator::open_field},
    },
};

fn main() {
    deal_maps();
    largest_inputs();
    let (short, long) = snake_ticks();
    println!("Bombs and Bamboo Poop  {:>9.0} moves/s", sokoban_moves().per_second());
    println!("Dodge                  {:>9.0} ticks/s", dodge_ticks().per_second());
    println!("Snake at length 4      {:>9.0} ticks/s", short.per_second());
    println!("Snake at length 2,000  {:>9.0} ticks/s", long.per_second());
    println!(
        "A long snake's tick costs {:.2}× a short one's",
        short.per_second() / long.per_second()
    );
}

#[derive(Default)]
struct Tally {
    count: u32,
    time: Duration,
}

impl Tally {
    fn time(&mut self, work: impl FnOnce()) {
        let began = Instant::now();
        work();
        self.time += began.elapsed();
        self.count += 1;
    }

    fn per_second(&self) -> f64 {
        f64::from(self.count) / self.time.as_secs_f64()
    }
}

fn classic(game: &str, seed: u64) -> Simulation {
    Simulation::new(game, "classic", seed).expect("the game exists")
}

/// The search for its par comes afterwards. `benches/generator.rs` times the two together.
fn deal_maps() {
    let time_of = |seed| {
        let began = Instant::now();
        std::hint::black_box(open_field::deal(seed));
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..10_000).map(time_of).collect();
    times.sort();
    let (median, p99) = (times[5_000], times[9_900]);
    println!("A Classic map, made and proven: median {median:.1?}, 99th percentile {p99:.1?}");
}

/// A click and a file are each dealt with inside one frame.
fn largest_inputs() {
    let rows = ["256#", "#@253-#", "#-$252-#", &["#254-#"; 251].join("|"), "#253-.#", "256#"];
    let stages = Stages::read("field", rows.join("|").as_bytes()).expect("it is a level");
    let level = stages.entries()[0].level.clone().expect("it is sound");
    let began = Instant::now();
    let routes = BoxRoutes::new(&level, Cell::new(2, 2));
    let (count, picked) = (routes.destinations().len(), began.elapsed());
    let steps = routes.to(Cell::new(254, 254)).expect("the field is open").len();
    println!("Picking a box on 256×256: {picked:.1?} for {count} places");
    println!("Pushing it across: {:.1?} more for {steps} steps", began.elapsed() - picked);

    let (file, began) = ("a\n".repeat(8 << 20), Instant::now());
    assert!(Stages::read("letters", file.as_bytes()).is_err());
    println!("Refusing 16 MiB of one-letter lines: {:.1?}", began.elapsed());
}

/// Walks in widening spirals, which pushes whatever is in the way.
fn sokoban_moves() -> Tally {
    let mut tally = Tally::default();
    for seed in 0..200 {
        let mut round = classic("bombs", seed);
        for leg in 0..400 {
            for _ in 0..=leg % 17 {
                if round.outcome() == Outcome::Unfinished {
                    tally.time(|| round.act(Action::Move(Direction::ALL[leg % 4])));
                }
            }
        }
    }
    tally
}

fn dodge_ticks() -> Tally {
    let mut tally = Tally::default();
    for seed in 0..2_000 {
        let mut round = classic("dodge", seed);
        while round.outcome() == Outcome::Unfinished {
            tally.time(|| round.tick());
        }
    }
    tally
}

/// Grows snakes by ordinary play, and times their ticks at the two lengths.
fn snake_ticks() -> (Tally, Tally) {
    let (mut short, mut long) = (Tally::default(), Tally::default());
    for seed in 0..20 {
        let mut round = classic("snake", seed);
        let (mut x, mut y) = (7, 4);
        for tick in 0.. {
            let way = round_the_field(x, y);
            round.act(Action::Move(way));
            // The first run of a schedule builds it, which is no part of a tick.
            match if tick == 0 { 0 } else { length(&mut round) } {
                4 => short.time(|| round.tick()),
                2_000..2_020 => long.time(|| round.tick()),
                2_020.. => break,
                _ => round.tick(),
            }
            assert_eq!(round.outcome(), Outcome::Unfinished);
            (x, y) = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)][way as usize];
        }
    }
    (short, long)
}

/// A loop through rows 2 to 25: to and fro down the field, then up its first column.
fn round_the_field(x: i32, y: i32) -> Direction {
    match (x, y) {
        (1, 3..) => Direction::Up,
        (93, _) if y % 2 == 0 => Direction::Down,
        _ if y % 2 == 0 => Direction::Right,
        (2, ..25) => Direction::Down,
        _ => Direction::Left,
    }
}

fn length(round: &mut Simulation) -> u32 {
    let status = round.status();
    let score = status.split(" | ").find_map(|field| field.strip_prefix("Score "));
    score.and_then(|score| score.parse().ok()).expect("Snake reports its length")
}
