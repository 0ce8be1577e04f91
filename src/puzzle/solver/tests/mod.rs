mod brute_force;

use super::{deadlock::Judge, floor::Motion, trips::Trips, *};
use crate::{
    grid::{Cell, Grid, Size},
    puzzle::{formats::level, generator::open_field},
};

const PLENTY_OF_MEMORY: usize = 256 << 20;

fn solve_fully(level: &Level) -> Verdict {
    solve(level, PLENTY_OF_MEMORY, &mut |_| true)
}

fn solve_for_reports(level: &Level, mut reports: u32) -> Verdict {
    solve(level, PLENTY_OF_MEMORY, &mut |_| {
        reports = reports.checked_sub(1).expect("it went on after it was stopped");
        reports > 0
    })
}

fn assert_solves(level: &Level, steps: &[Step]) {
    let (mut player, mut boxes) = (level.player, level.boxes.clone());
    for step in steps {
        player = player.step(step.direction);
        assert_eq!(level.walls.get(player), Some(&false));
        let pushed = boxes.iter().position(|&cell| cell == player);
        assert_eq!(pushed.is_some(), step.pushes);
        if let Some(index) = pushed {
            let ahead = player.step(step.direction);
            assert!(level.walls.get(ahead) == Some(&false) && !boxes.contains(&ahead));
            boxes[index] = ahead;
        }
    }
    assert!(boxes.iter().all(|cell| level.goals.contains(cell)));
}

fn solution(level: &Level) -> Vec<Step> {
    let Verdict::Solved { steps, .. } = solve_fully(level) else { panic!("{:#?}", level.rows()) };
    assert_solves(level, &steps);
    steps
}

/// A square with no walls, and boxes in a lattice. Each box has its goal `shift` cells below it.
fn lattice(side: i32, count: i32, spacing: i32, shift: i32) -> Level {
    let place = |cell: Cell| Cell::new(2 + cell.x * spacing, 2 + cell.y * spacing);
    let boxes: Vec<_> = Size::new(count, count).cells().map(place).collect();
    let goals = boxes.iter().map(|cell| Cell::new(cell.x, cell.y + shift)).collect();
    let walls = Grid::filled(Size::new(side, side), false);
    Level { walls, goals, boxes, player: Cell::new(0, 0) }
}

/// Whether the start is marked as lost, after one box or another has come to its place.
fn is_judged_lost(level: &Level) -> bool {
    let floor = &Floor::<2>::new(&Layout::new(level).unwrap());
    let mut keep_going = |_| true;
    let meter = &mut Meter::new(1 << 22, &mut keep_going);
    let mut judge = Judge::new(floor, Motion::Push, &mut Trips::new(floor), meter).unwrap();
    floor.start.boxes.iter().any(|moved| judge.is_lost(floor, &floor.start, moved, meter).unwrap())
}

fn warehouse() -> Level {
    level(
        "##############|#   #    #...#|# $   $$ #...#|# $ #  $  ...#|## ## $# #   #|\
         #  $   # #####|# $  $   #|#  @ #   #|##########",
    )
}

#[test]
fn a_solved_level_needs_no_steps() {
    let verdict = solve_fully(&level("#####|#@ *#|#####"));
    assert_eq!(verdict, Verdict::Solved { steps: Vec::new(), is_optimal: true });
}

#[test]
fn unreachable_pieces_matter_only_if_they_are_apart() {
    assert_eq!(count_pushes(&solution(&level("#########|#@$.# * #|#########"))), 1);
    assert_eq!(solve_fully(&level("#########|#@$.# $.#|#########")), Verdict::Unsolvable);
}

#[test]
fn a_goal_room_is_packed_the_same_way_every_time() {
    assert_eq!(solution(&warehouse()), solution(&warehouse()));
}

#[test]
fn a_level_is_solved_in_every_size_of_set_and_by_every_part() {
    let room = warehouse();
    for (width, height) in
        [(14, 13), (14, 20), (20, 24), (30, 38), (64, 9), (65, 9), (66, 70), (130, 100)]
    {
        // A corridor along two edges spreads the room's cells over more words.
        let size = Size::new(width, height);
        let mut walls = Grid::filled(size, true);
        size.cells().for_each(|cell| walls[cell] = room.walls.get(cell).copied().unwrap_or(true));
        (4..width).for_each(|x| walls[Cell::new(x, 8)] = false);
        (8..height).for_each(|y| walls[Cell::new(width - 1, y)] = false);
        solution(&Level { walls, ..room.clone() });
    }
    for index in 0..5 {
        let verdict = solve_part(&room, Part { index, count: 5 }, PLENTY_OF_MEMORY, &mut |_| true);
        let Verdict::Solved { steps, .. } = verdict else { panic!("part {index}: {verdict:?}") };
        assert_solves(&room, &steps);
    }
}

#[test]
fn the_optimiser_can_be_stopped_at_any_time_and_only_gains_by_going_on() {
    let (level, planned) = open_field::deal(7);
    let lengths = [1, 2, 5, 20, 100].map(|mut reports: u32| {
        let mut steps = planned.clone();
        optimise(&level, &mut steps, Measure::Moves, PLENTY_OF_MEMORY, &mut |_| {
            reports = reports.checked_sub(1).expect("it went on after it was stopped");
            reports > 0
        });
        assert_solves(&level, &steps);
        steps.len()
    });
    assert!(lengths.iter().rev().is_sorted(), "{lengths:?}");
    assert!(lengths[0] <= planned.len() && lengths[4] < lengths[0], "{lengths:?}");
}

#[test]
fn classic_bombs_maps_are_solved() {
    for seed in 0..10 {
        let (level, planned) = open_field::deal(seed);
        assert!(count_pushes(&solution(&level)) <= count_pushes(&planned), "seed {seed}");
    }
}

#[test]
fn deadlocks_that_no_single_box_shows_are_found() {
    let shut_corral = level("########|#  $  .#|#$$    #|#      #|#.  @ .#|########");
    let one_goal_for_two = level("########|# $ $ .#|#@   . #|#      #|########");
    for lost in [shut_corral, one_goal_for_two] {
        assert_eq!(DeadCells::new(&lost).stuck_boxes(&lost.boxes), []);
        assert!(is_judged_lost(&lost), "{:#?}", lost.rows());
    }
}

#[test]
fn it_stops_as_soon_as_it_is_told() {
    for reports in [1, 2, 10, 50] {
        assert_eq!(solve_for_reports(&lattice(40, 9, 2, 19), reports), Verdict::Stopped);
    }
}

#[test]
fn it_gives_up_when_memory_runs_out() {
    for bytes in [0, 1 << 10, 2 << 20] {
        assert_eq!(solve(&lattice(40, 9, 2, 19), bytes, &mut |_| true), Verdict::OutOfMemory);
    }
}

#[test]
fn a_block_of_boxes_is_stuck_unless_it_is_on_goals() {
    let block = lattice(30, 10, 1, 12);
    let dead_cells = DeadCells::new(&block);
    let beside = Cell::new(12, 5);
    assert_eq!(dead_cells.stuck_boxes(&[&block.boxes[..], &[beside]].concat()), block.boxes);
    assert_eq!(dead_cells.stuck_boxes(&block.goals), []);
    assert_eq!(solve_fully(&block), Verdict::Unsolvable);
}

#[test]
fn the_largest_board_is_handled() {
    assert_eq!(count_pushes(&solution(&lattice(256, 1, 1, 200))), 200);
    let crowded = lattice(256, 80, 3, 1);
    assert_eq!(DeadCells::new(&crowded).stuck_boxes(&crowded.boxes), []);
    assert_eq!(solve_for_reports(&crowded, 50), Verdict::Stopped);
    let block = lattice(256, 250, 1, 1);
    assert_eq!(DeadCells::new(&block).stuck_boxes(&block.boxes).len(), 250);
}
