use std::hash::Hasher;

use super::{backwards::Search, room::Room, *};
use crate::{
    grid::{Cell, Size},
    puzzle::{difficulty, formats::level},
};

/// A change to any of these changes the map behind every saved round and shared seed.
const GOLDEN: [(Tier, u64, usize, &str); 9] = [
    (Tier::Easy, 0, 11, "    #####| ####  @#|##  # . #|#   $*$ #|#  .   ##|#   ####|#####"),
    (Tier::Easy, 1, 11, "######|#    ##|# ..  #|## $  #|# $####|# @ #|#   #|#####"),
    (
        Tier::Easy,
        u64::MAX,
        10,
        "######|#@   ###|#   $  #|#  #$  #|# # *  #|#   #.##|#####.#|    ###",
    ),
    (
        Tier::Medium,
        0,
        24,
        "    ######|    #@   #|#####    #|#.   # # #|# $  #$# #|## . . $ #| #########",
    ),
    (Tier::Medium, 1, 23, " ########|##  $ . #|#   $*@ #|#  # #.##|#  #   #|########"),
    (
        Tier::Medium,
        u64::MAX,
        21,
        "    ####| ####  #|##     ##|#   $ *.#|#  ## $@#|#  ### .#|#### ####",
    ),
    (
        Tier::Hard,
        0,
        35,
        "#####|# @ #####|#.*$##  #|##  ##  #|# .$##  #|#.  $ $ #|##.    ##| #######",
    ),
    (
        Tier::Hard,
        1,
        38,
        "  #####|  #.  ##| ## $$ #| # $.  #|##.#$# ##|#  .*   #|#  @#   #|#########",
    ),
    (
        Tier::Hard,
        u64::MAX,
        36,
        " #######|## .   #|# $#$  ####|#  # @$   #|#  ###*$. #|#   .   ###|###### .#|     ####",
    ),
];

fn samples() -> impl Iterator<Item = (Tier, Level, Vec<Step>)> {
    let tiers = [(Tier::Easy, 40), (Tier::Medium, 6), (Tier::Hard, 1)].into_iter();
    tiers.flat_map(|(tier, count)| (100..100 + count).map(move |seed| (tier, seed))).map(
        |(tier, seed)| {
            let (level, solution) = deal(tier, seed);
            (tier, level, solution)
        },
    )
}

/// Plays the steps by the rules, and returns the position after each.
fn play(level: &Level, steps: &[Step]) -> Vec<Level> {
    let mut position = level.clone();
    let take = |&step: &Step| {
        let entered = position.player.steps(step.direction, if step.pushes { 2 } else { 1 });
        assert_eq!(position.boxes.contains(&position.player.step(step.direction)), step.pushes);
        assert!(!position.blocked(None)[entered]);
        position.take(step);
        position.clone()
    };
    let positions = Vec::from_iter(steps.iter().map(take));
    assert!(position.boxes.iter().all(|cell| level.goals.contains(cell)));
    positions
}

fn fewest_pushes(level: &Level) -> usize {
    match solver::solve(level, MEMORY_BYTES, &mut |_| true) {
        Verdict::Solved { steps, is_optimal: true } => count_pushes(&steps),
        verdict => panic!("{verdict:?} for {:#?}", level.rows()),
    }
}

fn assert_compact(level: &Level) {
    let floor = level.floor();
    for cell in level.size().cells() {
        let mut around = Size::new(3, 3).cells_from(Cell::new(cell.x - 1, cell.y - 1));
        let touches_floor = around.any(|it| floor.get(it) == Some(&true));
        assert_eq!(level.walls[cell], touches_floor && !floor[cell], "{:#?}", level.rows());
        assert!(!(floor[cell] && level.size().is_border(cell)));
    }
}

#[test]
fn a_seed_always_gives_the_same_map() {
    for (tier, seed, par, rows) in GOLDEN {
        let (level, solution) = deal(tier, seed);
        assert_eq!((level.rows().join("|").as_str(), count_pushes(&solution)), (rows, par));
    }
}

/// Checks one in `sparseness` of the hundred released maps that are pinned for each tier. A line
/// has the tier, the seed, the par and a hash of the rows.
fn check_pinned_maps(sparseness: impl Fn(Tier) -> usize) {
    let pins = include_str!("../../../tests/golden/seeds.txt");
    for tier in [Tier::Classic, Tier::Easy, Tier::Medium, Tier::Hard] {
        let own =
            Vec::from_iter(pins.lines().filter_map(|it| it.strip_prefix(&format!("{tier:?} "))));
        assert_eq!(own.len(), 100);
        for line in own.into_iter().step_by(sparseness(tier)) {
            let [seed, par, hash] = Vec::from_iter(line.split(' '))[..] else { panic!("{line}") };
            let (level, solution) = deal(tier, seed.parse().unwrap());
            let mut hasher = fnv::FnvHasher::default();
            hasher.write(level.rows().join("|").as_bytes());
            assert_eq!(format!("{:016x}", hasher.finish()), hash, "{tier:?} {seed}");
            // A Classic par is not always proven, so a better solver may lower it.
            let (now, par) = (count_pushes(&solution), par.parse().unwrap());
            assert!(now == par || tier == Tier::Classic && now < par, "{tier:?} {seed}: {now}");
        }
    }
}

#[test]
fn released_seeds_keep_their_maps_and_pars() {
    check_pinned_maps(|tier| match tier {
        Tier::Easy => 1,
        Tier::Classic | Tier::Medium => 4,
        Tier::Hard => 25,
    });
}

#[test]
#[ignore = "a long sweep"]
fn every_pinned_seed_keeps_its_map_and_par() {
    check_pinned_maps(|_| 1);
}

#[test]
fn maps_are_compact_and_their_solutions_are_the_shortest() {
    for (tier, map, solution) in samples() {
        let (boxes, pushes) = match tier {
            Tier::Easy => (2, 8),
            Tier::Medium => (3, 16),
            _ => (4, 30),
        };
        assert!(map.boxes.len() >= boxes && count_pushes(&solution) >= pushes);
        assert_eq!(count_pushes(&solution), fewest_pushes(&map));
        assert_eq!(map, level(&map.rows().join("|")));
        assert_compact(&map);
        let positions = play(&map, &solution);
        for (index, &start) in map.boxes.iter().enumerate() {
            assert!(positions.iter().any(|it| it.boxes[index] != start), "a box never moves");
        }
    }
}

#[test]
fn the_backward_search_and_the_solver_agree_on_the_fewest_pushes() {
    let (mut dice, mut search, mut checked) = (Dice::new(0), Search::default(), 0);
    for _ in 0..100 {
        if let Some(room) = Room::draw(Frame::new(6, 6), 25, 3, &mut dice)
            && let Some(start) = search.best_start(&room, &(1..=99), 5_000)
            && let Some(puzzle) = finish::finish(room, &start, &mut dice)
        {
            assert_eq!(puzzle.rating.pushes, start.pushes, "{:#?}", puzzle.level.rows());
            checked += 1;
        }
    }
    assert!(checked >= 20);
}

#[test]
fn each_tier_rates_above_the_one_before() {
    for maps in [0, 1, 2].map(|column| [0, 3, 6].map(|row| level(GOLDEN[row + column].3))) {
        assert!(maps.map(|map| difficulty::rate(&map).unwrap().score).is_sorted());
    }
}

#[test]
fn classic_keeps_its_board_and_gets_a_better_par() {
    for (seed, par) in [(0, 34), (1, 23), (u64::MAX, 33)] {
        let (board, planned) = open_field::deal(seed);
        let (level, solution) = deal(Tier::Classic, seed);
        assert_eq!(level, board);
        play(&level, &solution);
        assert_eq!(count_pushes(&solution), par);
        assert!(par <= count_pushes(&planned));
    }
}

#[test]
fn a_recipe_that_no_room_can_meet_ends_with_nothing() {
    let easy = || recipe(Tier::Easy, &mut Dice::new(0)).unwrap();
    const CUPBOARD: &[Frame] = &[Frame::new(1, 1)];
    for recipe in [
        Recipe { boxes: 100, ..easy() },
        Recipe { boxes: 22, ..easy() },
        Recipe { boxes: 0, ..easy() },
        Recipe { frames: CUPBOARD, area: 1, ..easy() },
        Recipe { pushes: 500..=500, ..easy() },
    ] {
        assert!(recipe.follow(&mut Dice::new(0)).is_none());
    }
}
