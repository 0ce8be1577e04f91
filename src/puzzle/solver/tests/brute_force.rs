//! The solver and its deadlock tests against a search of every position, on tiny random boards.

use std::collections::{HashMap, VecDeque};

use super::{assert_solves, solve_fully};
use crate::{
    dice::Dice,
    grid::{Cell, Direction, Grid, Size},
    puzzle::{
        Level,
        moves::count_pushes,
        solver::{
            DeadCells, Verdict,
            board::{Board, Motion},
            deadlock::Judge,
            meter::Meter,
            regions::Regions,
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
fn no_deadlock_test_marks_a_live_position() {
    let mut dice = Dice::new(2);
    for _ in 0..2_000 {
        let level = random_level(&mut dice);
        let dead_cells = DeadCells::new(&level);
        let states = hardest(&live_states(&level));
        for &state in states.iter().step_by(1 + states.len() / 12) {
            let level = at(&level, state);
            assert_eq!(dead_cells.stuck_boxes(&level.boxes), [], "{:#?}", level.rows());
            assert!(!is_judged_lost(&level), "{:#?}", level.rows());
        }
    }
}

pub fn is_judged_lost(level: &Level) -> bool {
    let Some(board) = Board::new(level) else { return true };
    let mut keep_going = |_| true;
    let meter = &mut Meter::new(1 << 20, &mut keep_going);
    let mut regions = Regions::new(&board);
    regions.reach(&board, &board.start.boxes, board.start.player);
    regions.label_the_rest(&board);
    let mut judge = Judge::new(&board, Motion::Push, meter).unwrap();
    judge.is_lost(&board, &board.start, &regions, meter).unwrap()
}
