//! The solver and its deadlock tests against a search of every position, on tiny random boards.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, HashSet, VecDeque},
};

use super::{PLENTY_OF_MEMORY, assert_solves, solve_fully};
use crate::{
    dice::Dice,
    grid::{Cell, Direction, Grid, Size},
    puzzle::{
        Level,
        moves::count_pushes,
        push::Step,
        solver::{
            DeadCells, Measure, Verdict,
            bits::{Bits, Spot},
            deadlock::Judge,
            floor::{Floor, Layout, Motion, Position, SIDES},
            meter::Meter,
            optimise, portfolio,
            trips::Trips,
        },
    },
};

/// The boxes, as a bit for each cell, and the player.
type State = (u64, Cell);

fn bit(cell: Cell) -> u64 {
    1 << (cell.y * 8 + cell.x)
}

fn bits(cells: &[Cell]) -> u64 {
    cells.iter().copied().map(bit).sum()
}

/// A board with no outer wall, whose boxes and player are anywhere.
fn random_level(dice: &mut Dice) -> Level {
    let size = Size::new(3 + dice.below(3) as i32, 3 + dice.below(3) as i32);
    let mut walls = Grid::filled(size, false);
    size.cells().skip(6).for_each(|cell| walls[cell] = dice.one_in(4));
    let count = 1 + dice.below(4) as usize;
    let mut draw = |count| {
        let mut floor: Vec<_> = size.cells().filter(|&cell| !walls[cell]).collect();
        Vec::from_iter(
            (0..count).map(|_| floor.swap_remove(dice.below(floor.len() as u32) as usize)),
        )
    };
    let (goals, mut boxes) = (draw(count), draw(count + 1));
    Level { walls, goals, player: boxes.remove(0), boxes }
}

/// Every position that can be won, with its fewest pushes, found by playing backwards.
fn live_states(level: &Level) -> HashMap<State, usize> {
    let is_free = |boxes, cell| level.walls.get(cell) == Some(&false) && boxes & bit(cell) == 0;
    let goals = bits(&level.goals);
    let ends = level.size().cells().filter(|&cell| is_free(goals, cell));
    let mut waiting: VecDeque<_> = ends.map(|player| (goals, player, 0)).collect();
    let mut live = HashMap::new();
    while let Some((boxes, player, pushes)) = waiting.pop_front() {
        if live.contains_key(&(boxes, player)) {
            continue;
        }
        live.insert((boxes, player), pushes);
        for direction in Direction::ALL {
            let (back, ahead) = (player.step(direction), player.step(direction.opposite()));
            if is_free(boxes, back) {
                waiting.push_front((boxes, back, pushes));
                if level.size().contains(ahead) && boxes & bit(ahead) != 0 {
                    waiting.push_back((boxes ^ bit(ahead) ^ bit(player), back, pushes + 1));
                }
            }
        }
    }
    live
}

fn at(level: &Level, (boxes, player): State) -> Level {
    let boxes = level.size().cells().filter(|&cell| boxes & bit(cell) != 0).collect();
    Level { boxes, player, ..level.clone() }
}

/// The hardest live positions first, in an order that does not depend on the hasher.
fn hardest(live: &HashMap<State, usize>) -> Vec<State> {
    let mut states: Vec<_> = live.keys().copied().collect();
    states.sort_by_cached_key(|state| (usize::MAX - live[state], state.0, bit(state.1)));
    states
}

#[test]
fn verdicts_agree_with_brute_force() {
    let mut dice = Dice::new(1);
    let (mut solved, mut lost) = (0, 0);
    for _ in 0..2_000 {
        let level = random_level(&mut dice);
        let live = live_states(&level);
        // Random positions are nearly all plainly lost. Moving only the player makes subtle ones.
        let (boxes, player) = hardest(&live)[0];
        let is_free = |&cell: &Cell| !level.walls[cell] && boxes & bit(cell) == 0;
        let trap =
            level.size().cells().filter(is_free).find(|&cell| !live.contains_key(&(boxes, cell)));
        let states = [(bits(&level.boxes), level.player), (boxes, player)];
        for state in states.into_iter().chain(trap.map(|cell| (boxes, cell))) {
            let level = at(&level, state);
            match (solve_fully(&level), live.get(&state)) {
                (Verdict::Solved { steps, is_optimal: true }, Some(&fewest)) => {
                    assert_solves(&level, &steps);
                    assert_eq!(count_pushes(&steps), fewest, "{:#?}", level.rows());
                    solved += 1;
                }
                (Verdict::Unsolvable, None) => lost += 1,
                (verdict, truth) => panic!("{verdict:?}, not {truth:?}: {:#?}", level.rows()),
            }
        }
    }
    assert!(solved > 2_000 && lost > 2_000, "{solved} solved, {lost} lost");
}

#[test]
fn the_quick_test_marks_no_live_position() {
    let mut dice = Dice::new(2);
    for _ in 0..2_000 {
        let level = random_level(&mut dice);
        let dead_cells = DeadCells::new(&level);
        let states = hardest(&live_states(&level));
        for &state in states.iter().step_by(1 + states.len() / 12) {
            let level = at(&level, state);
            assert_eq!(dead_cells.stuck_boxes(&level.boxes), [], "{:#?}", level.rows());
        }
    }
}

/// Solvable boards, each at its hardest position.
fn puzzles(seed: u64) -> impl Iterator<Item = Level> {
    let mut dice = Dice::new(seed);
    let harden = |level: Level| at(&level, hardest(&live_states(&level))[0]);
    let levels = std::iter::repeat_with(move || random_level(&mut dice)).map(harden);
    levels.filter(|level| bits(&level.boxes) != bits(&level.goals))
}

/// Every position that single moves lead to, each with the spot that its box has come to.
fn reachable(floor: &Floor<1>, motion: Motion) -> Vec<(Position<1>, Spot)> {
    let mut found = Vec::from_iter(floor.roots(motion).map(|root| (root, 0)));
    let (mut seen, mut done) = (HashSet::new(), 0);
    while let Some(&(position, _)) = found.get(done) {
        for side in SIDES {
            for from in floor.movable(motion, &position, side, &floor.cells).iter() {
                let step = floor.step(motion, from, side);
                let next = floor.after(&position.boxes, step);
                found.extend(seen.insert((key(&next), step.to)).then_some((next, step.to)));
            }
        }
        done += 1;
    }
    found
}

fn key(position: &Position<1>) -> (u64, Spot) {
    (position.boxes.0[0], position.player())
}

/// One judge sees all positions of a board, so that what it learns from some is tried on the rest.
#[test]
fn no_deadlock_test_marks_a_live_position_in_either_direction() {
    let (mut live_ones, mut marked) = ([0; 2], [0; 2]);
    for level in puzzles(3).take(2_000) {
        let floor = &Floor::<1>::new(&Layout::new(&level).unwrap());
        let all = [Motion::Push, Motion::Pull].map(|motion| reachable(floor, motion));
        for motion in [Motion::Push, Motion::Pull] {
            let live = HashSet::<_>::from_iter(
                all[motion.reversed() as usize].iter().map(|it| key(&it.0)),
            );
            let mut keep_going = |_| true;
            let meter = &mut Meter::new(1 << 22, &mut keep_going);
            let mut judge = Judge::new(floor, motion, &mut Trips::new(floor), meter).unwrap();
            for (position, moved) in all[motion as usize].iter().filter(|it| it.1 != 0).take(600) {
                let is_marked = judge.is_lost(floor, position, *moved, meter).unwrap();
                let is_live = live.contains(&key(position));
                assert!(!(is_marked && is_live), "{motion:?} {position:?} {:#?}", level.rows());
                live_ones[motion as usize] += usize::from(is_live);
                marked[motion as usize] += usize::from(is_marked);
            }
        }
    }
    assert!(
        [live_ones, marked].concat().iter().all(|&count| count > 10_000),
        "{live_ones:?} {marked:?}"
    );
}

#[test]
fn a_trip_ends_in_just_the_positions_that_single_moves_of_its_box_reach() {
    for level in puzzles(4).take(1_000) {
        let floor = &Floor::<1>::new(&Layout::new(&level).unwrap());
        let mut trips = Trips::new(floor);
        for (from, motion) in
            floor.start.boxes.iter().zip([Motion::Push, Motion::Pull].into_iter().cycle())
        {
            let (mut expected, mut waiting) = (HashSet::new(), vec![(floor.start, from)]);
            while let Some((position, spot)) = waiting.pop() {
                let can_move =
                    |&side: &_| floor.movable(motion, &position, side, &floor.cells).has(spot);
                for step in
                    SIDES.into_iter().filter(can_move).map(|side| floor.step(motion, spot, side))
                {
                    let next = floor.after(&position.boxes, step);
                    if next != floor.start && expected.insert(key(&next)) {
                        waiting.push((next, step.to));
                    }
                }
            }
            trips.of_box(floor, motion, &floor.start, from);
            assert_eq!(trips.stops.len().saturating_sub(1), expected.len(), "{:#?}", level.rows());
            for stop in trips.stops.iter().skip(1) {
                let end = floor.after(&floor.start.boxes, stop.coming_from(from));
                let around = floor.grown(&Bits::only(stop.spot));
                let regions = floor.regions(floor.cells - end.boxes).filter(|it| it.meets(&around));
                assert!(
                    expected.contains(&key(&end)) && regions.count() == usize::from(stop.regions)
                );
            }
        }
    }
}

/// Tiny boards are solved before a second search joins, so each is also tried by itself.
#[test]
fn every_style_of_search_finds_a_solution_just_where_there_is_one() {
    let mut dice = Dice::new(5);
    for level in puzzles(5).take(400) {
        let free = Vec::from_iter(level.size().cells().filter(|&cell| !level.blocked(None)[cell]));
        let level = Level { player: dice.pick(&free).unwrap(), ..level };
        let is_live = live_states(&level).contains_key(&(bits(&level.boxes), level.player));
        let Some(layout) = Layout::new(&level) else {
            assert!(!is_live, "{:#?}", level.rows());
            continue;
        };
        for style in portfolio::styles() {
            let mut keep_going = |_| true;
            let meter = &mut Meter::new(1 << 24, &mut keep_going);
            let steps = portfolio::search_alone(&Floor::<2>::new(&layout), style, meter).unwrap();
            assert_eq!(steps.is_some(), is_live, "{style:?} {:#?}", level.rows());
            steps.inspect(|steps| assert_solves(&level, steps));
        }
    }
}

/// The best solution by Dijkstra's search over single steps, each of which costs what `cost` says.
fn cheapest(level: &Level, mut cost: impl FnMut(Step) -> (usize, usize)) -> Vec<Step> {
    let is_free = |boxes, cell| level.walls.get(cell) == Some(&false) && boxes & bit(cell) == 0;
    let mut ways = vec![((bits(&level.boxes), level.player), Vec::new())];
    let (mut waiting, mut done) = (BinaryHeap::from([Reverse(((0, 0), 0))]), HashSet::new());
    loop {
        let Reverse((spent, index)) = waiting.pop().unwrap();
        let ((boxes, player), steps) = std::mem::take(&mut ways[index]);
        if boxes == bits(&level.goals) {
            return steps;
        }
        if !done.insert((boxes, player)) {
            continue;
        }
        for direction in Direction::ALL {
            let (next, beyond) = (player.step(direction), player.steps(direction, 2));
            let pushes = level.size().contains(next) && boxes & bit(next) != 0;
            if is_free(boxes, if pushes { beyond } else { next }) {
                let step = Step { direction, pushes };
                let boxes = if pushes { boxes ^ bit(next) ^ bit(beyond) } else { boxes };
                let price = cost(step);
                waiting.push(Reverse(((spent.0 + price.0, spent.1 + price.1), ways.len())));
                ways.push(((boxes, next), [&steps[..], &[step]].concat()));
            }
        }
    }
}

#[test]
fn what_the_optimiser_calls_optimal_is_by_either_measure_and_it_never_does_worse() {
    let (mut dice, mut improved) = (Dice::new(6), 0);
    for level in puzzles(6).take(1_000) {
        // Odd prices for the steps make a solution that wanders.
        let given = cheapest(&level, |_| (dice.below(6).pow(8) as usize, 0));
        for measure in [Measure::Pushes, Measure::Moves] {
            let length = |steps: &[Step]| measure.key(steps.len(), count_pushes(steps));
            let best = cheapest(&level, |step| measure.key(1, usize::from(step.pushes)));
            let mut steps = given.clone();
            assert!(optimise(&level, &mut steps, measure, PLENTY_OF_MEMORY, &mut |_| true));
            assert_solves(&level, &steps);
            assert_eq!(length(&steps), length(&best), "{measure:?} {:#?}", level.rows());
            improved += usize::from(length(&steps) < length(&given));

            let mut steps = given.clone();
            let is_optimal =
                optimise(&level, &mut steps, measure, dice.below(200_000) as usize, &mut |_| true);
            assert_solves(&level, &steps);
            assert!(length(&steps) <= length(if is_optimal { &best } else { &given }));
        }
    }
    assert!(improved > 200, "{improved} improved");
}
