mod modes;

use bevy::ecs::system::RunSystemOnce;
use proptest::prelude::*;

use super::{
    body::{Lineup, Snake},
    field::FieldLayout,
    food::Food,
    segment::SnakeSegment,
    *,
};
use crate::{
    Action, Direction, Outcome, Simulation,
    grid::{
        Cell,
        Direction::{Down, Right, Up},
        Size,
    },
    round::{CellIndex, Look, Start, Wall},
    simulation::testing::seeded,
};

fn classic(seed: u64) -> Simulation {
    Simulation::of(Start::new(&GAME, &GAME.modes[0], seed))
}

/// The classic rules on a field with this many free cells. The snake is at its top left.
fn small_field(width: i32, height: i32, seed: u64) -> Simulation {
    let mut round = classic(seed);
    let mut pieces = round.world().query_filtered::<Entity, Or<(With<Cell>, With<Snake>)>>();
    for piece in Vec::from_iter(pieces.iter(round.world())) {
        round.world().despawn(piece);
    }
    let layout = FieldLayout::walled(Size::new(width + 2, height + 2), Cell::new(1, 1));
    round.world().run_system_once_with(field::spawn, layout).unwrap();
    round.world().run_system_once(field::hatch).unwrap();
    round
}

fn put_food(round: &mut Simulation, x: i32, y: i32) {
    let food = round.world().spawn((Food, Cell::new(x, y))).id();
    round.world().resource_mut::<CellIndex<Food>>().insert(Cell::new(x, y), food);
}

fn first_snake<C: Component>(round: &mut Simulation) -> &C {
    let snake = round.resource::<Lineup>()[0];
    round.world().get(snake).unwrap()
}

/// From the head to the tail.
fn body(round: &mut Simulation) -> Vec<Cell> {
    let segments = first_snake::<Snake>(round).segments.clone();
    segments.iter().map(|&segment| *round.world().get(segment).unwrap()).collect()
}

fn head_after_tick(round: &mut Simulation) -> (i32, i32) {
    round.tick();
    let head = body(round)[0];
    (head.x, head.y)
}

/// Presses one key before each tick.
fn drive(round: &mut Simulation, keys: &str) {
    for key in keys.chars() {
        round.play(&key.to_string());
        round.tick();
    }
}

#[test]
fn the_first_step_skips_no_cell() {
    let mut round = classic(1);
    assert_eq!(body(&mut round), [7, 6, 5, 4].map(|x| Cell::new(x, 4)));
    assert_eq!(head_after_tick(&mut round), (8, 4));
}

#[test]
fn a_turn_straight_back_is_ignored() {
    let mut round = classic(1);
    round.play("l");
    assert_eq!(head_after_tick(&mut round), (8, 4));
}

#[test]
fn quick_turns_each_get_a_tick_and_a_fourth_is_dropped() {
    let mut round = classic(1);
    round.play("ulur");
    let path = [(); 4].map(|()| head_after_tick(&mut round));
    assert_eq!(path, [(7, 3), (6, 3), (6, 2), (6, 1)]);
    assert_eq!(round.outcome(), Outcome::Unfinished);
}

#[test]
fn the_border_kills() {
    let mut round = classic(1);
    drive(&mut round, "uuu");
    assert_eq!(round.outcome(), Outcome::Unfinished);
    round.tick();
    assert_eq!(round.outcome(), Outcome::Lost);
}

#[test]
fn four_segments_can_circle_a_square_and_five_cannot() {
    let mut round = classic(1);
    drive(&mut round, &"dlur".repeat(3));
    assert_eq!(round.outcome(), Outcome::Unfinished);
    put_food(&mut round, 8, 4);
    drive(&mut round, "rdlu");
    assert_eq!(round.status(), "Snake | lost | Score 5 | Seed 1");
}

#[test]
fn the_score_rises_on_the_tick_of_eating() {
    let mut round = classic(1);
    put_food(&mut round, 8, 4);
    round.tick();
    assert_eq!(round.status(), "Snake | playing | Score 5 | Seed 1");
    assert_eq!(round.cells::<Food>(), []);
}

#[test]
fn bends_join_the_segments_on_either_side() {
    let mut round = classic(1);
    drive(&mut round, "dr");
    assert_eq!(round.look_at(Cell::new(6, 4)), Look::of("tail").facing(Right));
    assert_eq!(round.look_at(Cell::new(7, 4)), Look::of("bend").facing(Right));
    assert_eq!(round.look_at(Cell::new(7, 5)), Look::of("bend").facing(Direction::Left));
    assert_eq!(round.look_at(Cell::new(8, 5)), Look::of("head").facing(Right));
}

#[test]
fn eating_the_last_food_wins() {
    for width in [5, 7] {
        let mut round = small_field(width, 1, 1);
        (5..=width).for_each(|x| put_food(&mut round, x, 1));
        round.wait(100);
        assert_eq!(round.status(), format!("Snake | won | Score {width} | Seed 1"));
    }
}

#[test]
fn food_lands_on_the_last_free_cell_and_then_nowhere() {
    let mut round = small_field(5, 1, 1);
    for _ in 0..200 {
        round.world().run_system_once(food::scatter).unwrap();
    }
    assert_eq!(round.cells::<Food>(), [Cell::new(5, 1)]);
}

#[test]
fn food_comes_every_25_6_ticks_over_ten_thousand_seeds() {
    let mut round = classic(0);
    let mut waits = Vec::new();
    for seed in 0..10_000 {
        round.begin(Start::new(&GAME, &GAME.modes[0], seed));
        let mut foods = round.world().query::<&Food>();
        waits.extend((1..60).find(|_| {
            round.tick();
            foods.iter(round.world()).len() > 0
        }));
    }
    assert!(waits.iter().all(|wait| (20..=49).contains(wait)));
    let total: u32 = waits.iter().sum();
    assert!((255_000..257_000).contains(&total), "{total} ticks");
}

#[test]
fn a_seed_always_gives_the_same_food() {
    let mut round = classic(7);
    round.wait(80);
    assert_eq!(round.cells::<Food>(), [Cell::new(13, 1), Cell::new(30, 14), Cell::new(76, 22)]);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_snake_stays_connected(seed: u64, choices in prop::collection::vec(0..4usize, 400)) {
        let mut round = small_field(7, 6, seed);
        for choice in choices {
            let before = body(&mut round);
            let is_safe = |&way: &Direction| {
                let ahead = before[0].step(way);
                !before.contains(&ahead) && !round.resource::<CellIndex<Wall>>().has(ahead)
            };
            let way = (0..4).map(|turn| Direction::ALL[choice].turned(turn)).find(is_safe);
            round.act(Action::Move(way.unwrap_or(Up)));
            round.tick();

            let cells = body(&mut round);
            prop_assert!(cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
            let mut distinct = round.cells::<SnakeSegment>();
            distinct.dedup();
            prop_assert_eq!(distinct.len(), cells.len());
            prop_assert!(round.cells::<Food>().iter().all(|food| !cells.contains(food)));
        }
    }
}
