use std::collections::HashSet;

use super::{super::portal, *};
use crate::{dice::Dice, round::Ribbon};

fn small(mode: &str, seed: u64) -> Simulation {
    Simulation::new("snake", mode, seed).unwrap()
}

/// A loop through every cell: to and fro down the field, then up its first column.
fn round_the_field(head: Cell) -> Direction {
    match (head.x, head.y % 2) {
        (1, _) if head.y > 1 => Up,
        (20, 1) => Down,
        (_, 1) => Right,
        (2, _) if head.y < 16 => Down,
        _ => Direction::Left,
    }
}

fn head(round: &mut Simulation) -> Cell {
    let head = first_snake::<Snake>(round).segments[0];
    *round.world().get(head).unwrap()
}

#[test]
fn a_bot_fills_the_arcade_board_and_wins() {
    let mut round = small("arcade", 7);
    while round.outcome() == Outcome::Unfinished {
        assert_eq!(round.cells::<Food>().len(), 1);
        let way = round_the_field(head(&mut round));
        round.act(Action::Move(way));
        round.tick();
    }
    assert_eq!(round.status(), "Snake | won | Score 320 | Seed 7");
}

#[test]
fn every_edge_of_wrap_leads_to_the_opposite_one() {
    for (keys, lap) in [("r", 20), ("u", 16), ("d", 16), ("ul", 20)] {
        let mut round = small("wrap", 1);
        drive(&mut round, keys);
        let start = head(&mut round);
        round.wait(lap);
        assert_eq!((head(&mut round), round.outcome()), (start, Outcome::Unfinished));
    }
}

fn is_connected(cells: &[Cell]) -> bool {
    let mut unreached = crate::grid::Grid::filled(Size::new(22, 18), false);
    cells.iter().for_each(|&cell| unreached[cell] = true);
    let (mut frontier, mut reached) = (vec![cells[0]], 0);
    while let Some(cell) = frontier.pop() {
        if std::mem::take(&mut unreached[cell]) {
            reached += 1;
            frontier.extend(Direction::ALL.map(|way| cell.step(way)));
        }
    }
    reached == cells.len()
}

#[test]
fn a_thousand_mazes_are_as_the_rules_say() {
    let mut round = small("maze", 0);
    let start = round.resource::<Start>().clone();
    for seed in 0..1_000 {
        round.begin(Start { seed, ..start.clone() });
        let walls = round.resource::<CellIndex<Wall>>();
        let free = Vec::from_iter(Size::new(22, 18).cells().filter(|&cell| !walls.has(cell)));
        assert!((32..=48).contains(&(320 - free.len())), "seed {seed}");
        assert!((1..=20).all(|x| !walls.has(Cell::new(x, 9))), "seed {seed}");
        for blocked in 0..free.len() {
            assert!(
                is_connected(&[&free[..blocked], &free[blocked + 1..]].concat()),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn eating_one_of_a_pair_comes_out_of_the_other_heading_the_same_way() {
    let mut round = small("portal", 7);
    let mut jumps = 0;
    while jumps < 5 {
        let (pair, before) = (round.cells::<Food>(), head(&mut round));
        let length = body(&mut round).len();
        let is_safe = |&way: &Direction| {
            let cell = before.step(way);
            !round.resource::<CellIndex<Wall>>().has(cell)
                && !round.resource::<CellIndex<SnakeSegment>>().has(cell)
        };
        let ways = Direction::ALL.into_iter().filter(is_safe);
        let way = ways.min_by_key(|&way| before.step(way).distance(pair[0])).unwrap();
        round.act(Action::Move(way));
        round.tick();
        if let Some(eaten) = pair.iter().position(|&food| food == before.step(way)) {
            assert_eq!((head(&mut round), body(&mut round).len()), (pair[1 - eaten], length + 1));
            assert_eq!(first_snake::<steering::Steering>(&mut round).heading, way);
            assert_eq!(round.cells::<Food>().len(), 2);
            jumps += 1;
        }
    }
}

#[test]
fn a_pair_has_free_neighbours_where_it_can() {
    let corridor = Vec::from_iter(Size::new(9, 1).cells_from(Cell::new(0, 9)));
    let room = Vec::from_iter(Size::new(5, 3).cells());
    for seed in 0..20 {
        let pair = |free: &[Cell]| portal::choose_pair(free, &mut Dice::new(seed));
        let roomy = HashSet::from(pair(&[&room[..], &corridor].concat()).unwrap());
        assert_eq!(roomy, HashSet::from([Cell::new(1, 1), Cell::new(3, 1)]));
        assert!(pair(&corridor[..2]).is_some_and(|[one, other]| one != other));
        assert_eq!(pair(&corridor[..1]), None);
    }
}

#[test]
fn the_head_bends_into_a_turn_before_the_tick_that_takes_it() {
    let mut round = small("arcade", 7);
    round.tick();
    round.play("u");
    round.status();
    let ribbon = round.world().query::<&Ribbon>().single(round.world()).unwrap();
    assert_eq!(ribbon.stretches.first().map(|head| (head.enters, head.leaves)), Some((Right, Up)));
}
