//! Measures the generator and hints on one thread, and rates level files for comparison:
//! `cargo bench --no-default-features --features internals --bench generator -- [FILE...]`.

use std::{
    collections::HashSet,
    env, fs,
    path::Path,
    time::{Duration, Instant},
};

use glyph_arcade::internals::{
    Cell, Dice, Direction, Stages,
    puzzle::{
        Level, difficulty,
        generator::{self, Tier},
        hint::{Answer, Question, THINKING_TIME},
        moves,
        push::Step,
    },
};

const SEEDS: u64 = 200;
const RANDOM_MOVES: usize = 20;
const WALKS_FOR_A_MAP: u64 = 3;
const WALKS_FOR_A_STAGE: u64 = 10;
const MEMORY_BYTES: usize = 256 << 20;

fn main() {
    for tier in [Tier::Classic, Tier::Easy, Tier::Medium, Tier::Hard] {
        measure_tier(tier);
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/stages");
    let files = fs::read_dir(folder).expect("the stages can be listed");
    let mut paths = Vec::from_iter(files.map(|file| file.expect("a stage is listed").path()));
    paths.sort();
    let stages = Vec::from_iter(paths.iter().flat_map(|path| read(path)));
    println!("Stages: {} levels", stages.len());
    report_ratings(&stages);
    report_hints(&stages, WALKS_FOR_A_STAGE);
    for path in env::args().skip(1).filter(|argument| argument != "--bench") {
        let levels = read(Path::new(&path));
        println!("{path}: {} levels", levels.len());
        report_ratings(&levels);
    }
}

fn read(path: &Path) -> Vec<Level> {
    let stages = Stages::open(path).unwrap_or_else(|why| panic!("{why}"));
    stages.entries().iter().filter_map(|entry| entry.level.clone().ok()).collect()
}

fn measure_tier(tier: Tier) {
    let (mut levels, mut times, mut pars) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..SEEDS {
        let began = Instant::now();
        let (level, solution) = generator::deal(tier, seed);
        times.push(began.elapsed());
        assert!(wins(&level, &solution), "the solution of {tier:?} {seed} does not win");
        pars.push(moves::count_pushes(&solution));
        levels.push(level);
    }
    let shapes = HashSet::<_>::from_iter(levels.iter().map(shape));
    assert_eq!(shapes.len(), levels.len(), "two {tier:?} maps are alike");
    println!("{tier:?}: {SEEDS} maps, all solved, no two alike");
    let [median, high, most] = [50, 95, 100].map(|rank| percentile(&times, rank));
    println!("  dealt in   median {median:.1?}, 95th percentile {high:.1?}, slowest {most:.1?}");
    let [least, median, most] = [0, 50, 100].map(|rank| percentile(&pars, rank));
    println!("  par        median {median}, from {least} to {most}");
    // An open field has too many routes of equal length to rate each in good time.
    if tier != Tier::Classic {
        report_ratings(&levels);
    }
    report_hints(&levels, WALKS_FOR_A_MAP);
}

/// A level that is too hard to rate counts as harder than all others.
fn report_ratings(levels: &[Level]) {
    let ratings = Vec::from_iter(levels.iter().map(difficulty::rate));
    let median = |part: fn(difficulty::Rating) -> u32| {
        percentile(&Vec::from_iter(ratings.iter().map(|it| it.map_or(u32::MAX, part))), 50)
    };
    println!(
        "  medians    rating {}, optimal pushes {}, turns {}, box changes {}, pushes away {}, \
         effort {} ({} unrated)",
        median(|it| it.score),
        median(|it| it.pushes),
        median(|it| it.turns),
        median(|it| it.box_changes),
        median(|it| it.pushes_away),
        median(|it| it.effort),
        ratings.iter().filter(|it| it.is_none()).count(),
    );
}

fn report_hints(levels: &[Level], walks: u64) {
    let mut dice = Dice::new(0);
    let (mut at_start, mut later, mut lost) = (Duration::ZERO, Duration::ZERO, 0);
    for level in levels {
        at_start = at_start.max(time_hint(level, &[]).0);
        for _ in 0..walks {
            let (time, is_lost) = time_hint(level, &wander(level, &mut dice));
            later = later.max(time);
            lost += u32::from(is_lost);
        }
    }
    println!(
        "  hints      slowest {at_start:.1?} from the start, {later:.1?} after {RANDOM_MOVES} \
         random moves ({lost} of {} positions were lost)",
        walks * levels.len() as u64
    );
}

/// The time that a hint takes after `steps`, and whether it had to take some of them back.
fn time_hint(level: &Level, steps: &[Step]) -> (Duration, bool) {
    let mut position = level.clone();
    steps.iter().for_each(|&step| position.take(step));
    let began = Instant::now();
    let answer = Question::new(&position, steps)
        .answer(THINKING_TIME, MEMORY_BYTES, || Some(began.elapsed()));
    let time = began.elapsed();
    let Answer::Solution { steps_kept, moves } = answer else {
        panic!("no hint after `{}` in {:#?}", moves::write(steps), level.rows());
    };
    assert!(wins(level, &[&steps[..steps_kept], &moves::read_own(&moves)].concat()));
    (time, steps_kept < steps.len())
}

fn wander(level: &Level, dice: &mut Dice) -> Vec<Step> {
    let mut position = level.clone();
    let random_step = |_| {
        let options = Direction::ALL.into_iter().filter_map(|it| possible_step(&position, it));
        let step = dice.pick(&Vec::from_iter(options))?;
        position.take(step);
        Some(step)
    };
    (0..RANDOM_MOVES).map_while(random_step).collect()
}

fn possible_step(position: &Level, direction: Direction) -> Option<Step> {
    let pushes = position.boxes.contains(&position.player.step(direction));
    let entered = position.player.steps(direction, if pushes { 2 } else { 1 });
    (position.blocked(None).get(entered) == Some(&false)).then_some(Step { direction, pushes })
}

fn wins(level: &Level, steps: &[Step]) -> bool {
    let directions = Vec::from_iter(steps.iter().map(|step| step.direction));
    level.pushes_to_win(&directions) == Some(moves::count_pushes(steps) as u32)
}

/// The same for all eight turns and mirror images of a board, wherever its player stands.
fn shape(level: &Level) -> Option<Vec<(i32, i32, [bool; 3])>> {
    let size = level.size();
    let image = |symmetry: u8| {
        let mark = |cell: Cell| {
            let x = if symmetry & 1 == 0 { cell.x } else { size.width - 1 - cell.x };
            let y = if symmetry & 2 == 0 { cell.y } else { size.height - 1 - cell.y };
            let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
            (x, y, [level.walls[cell], level.boxes.contains(&cell), level.goals.contains(&cell)])
        };
        let mut marks = Vec::from_iter(size.cells().map(mark));
        marks.sort();
        marks
    };
    (0..8).map(image).min()
}

fn percentile<T: Copy + Ord>(values: &[T], rank: usize) -> T {
    let mut sorted = values.to_vec();
    sorted.sort();
    sorted[(sorted.len() * rank).div_ceil(100).saturating_sub(1)]
}
