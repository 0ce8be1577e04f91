mod bot;
mod duel;
mod referee;
mod rush;
mod tour;

use super::{
    arena::{Arena, Side},
    walls::Incoming,
    *,
};
use crate::{
    Simulation,
    grid::{Cell, Size},
    round::{Extent, Player, Speed},
};

const STANDS: [Cell; 4] =
    [Cell::new(49, 22), Cell::new(52, 25), Cell::new(50, 27), Cell::new(47, 24)];

fn classic(seed: u64) -> Simulation {
    Simulation::of(Start::new(&GAME, &GAME.modes[0], seed))
}

fn side(round: &mut Simulation) -> Side {
    let cell = round.cells::<Player>()[0];
    Side::ALL[STANDS.iter().position(|&stand| stand == cell).unwrap()]
}

fn plant(round: &mut Simulation, wall: Incoming) -> Entity {
    let arena = *round.resource::<Arena>();
    round.world().spawn(wall.into_wall(&arena, 0)).id()
}

#[test]
fn right_goes_clockwise_and_left_goes_back_one_press_a_tick() {
    let mut round = classic(1);
    let first = side(&mut round);
    round.play("rrrrudl");
    for quarters in [1, 2, 3, 4, 3, 3] {
        round.tick();
        assert_eq!(side(&mut round), first.turned(quarters));
    }
}

#[test]
fn the_starting_side_is_random() {
    let sides: Vec<Side> = (0..20).map(|seed| side(&mut classic(seed))).collect();
    assert!(Side::ALL.iter().all(|side| sides.contains(side)));
}

#[test]
fn walls_cross_their_lanes_as_in_the_original() {
    for (side, size, path) in [
        (Side::Left, Size::new(1, 4), Vec::from_iter((2..=47).flat_map(|x| [(x, 23); 2]))),
        (Side::Right, Size::new(1, 4), (52..=97).rev().flat_map(|x| [(x, 23); 2]).collect()),
        (Side::Up, Size::new(4, 1), (1..=22).map(|y| (48, y)).collect()),
        (Side::Down, Size::new(4, 1), (27..=48).rev().map(|y| (48, y)).collect()),
    ] {
        let mut round = classic(1);
        let wall = Incoming::new(round.resource(), side, 0);
        let wall = plant(&mut round, wall);
        for (x, y) in path {
            assert_eq!(round.world().get(wall), Some(&Cell::new(x, y)));
            assert_eq!(round.world().get(wall), Some(&Extent(size)));
            round.tick();
            round.revive();
        }
        assert!(round.world().get_entity(wall).is_err());
    }
}

#[test]
fn a_step_sideways_into_a_passing_wall_is_blocked() {
    let mut round = classic(1);
    let first = side(&mut round);
    plant(&mut round, Incoming { side: first.clockwise(), at_box: 3..5, appears: 0 });
    round.wait(3);
    round.play("r");
    round.wait(5);
    assert_eq!((side(&mut round), round.outcome()), (first, Outcome::Unfinished));
}

#[test]
fn a_hit_stops_the_clock_and_shows_hundredths() {
    let mut round = classic(1);
    let side = side(&mut round);
    plant(&mut round, Incoming { side, at_box: 12..13, appears: 0 });
    round.wait(11);
    assert_eq!(round.status(), "Dodge | playing | Time 0 | Seed 1");
    round.wait(11);
    assert_eq!(round.status(), "Dodge | lost | Time 0.48 | Seed 1");
}

#[test]
fn a_player_who_stands_still_dies() {
    for seed in 0..200 {
        let mut round = classic(seed);
        round.wait(1000);
        assert_eq!(round.outcome(), Outcome::Lost, "seed {seed}");
    }
}

#[test]
fn walls_come_once_a_second_at_first_and_four_times_after_a_minute() {
    let walls = referee::watch(&mut classic(3), 80_000);
    let count = |from, to| walls.iter().filter(|wall| (from..to).contains(&wall.appears)).count();
    assert_eq!(count(0, 70), 3);
    assert!((76..=80).contains(&count(1500, 2000)));
}

#[test]
fn a_seed_gives_everybody_the_same_walls() {
    let (mut still, mut restless) = (classic(7), classic(7));
    restless.play(&"rrl".repeat(200));
    let describe = |round| format!("{:?}", referee::watch(round, 60_000));
    assert_eq!(describe(&mut still), describe(&mut restless));
    let walls = referee::watch(&mut classic(7), 10_000);
    let first_arrivals: Vec<_> = walls[..5].iter().map(|wall| wall.covers[0]).collect();
    assert_eq!(first_arrivals, [(22, 0), (47, 2), (139, 1), (162, 3), (183, 1)]);
}

#[test]
fn classic_walls_are_fair_for_two_minutes_on_200_seeds() {
    for (speed, seeds) in [(Speed::Normal, 200), (Speed::Slow, 20), (Speed::Fast, 20)] {
        for seed in 0..seeds {
            let start = Start { speed, ..Start::new(&GAME, &GAME.modes[0], seed) };
            let tick_ms = start.tick_ms().unwrap();
            let walls = referee::watch(&mut Simulation::of(start), 120_000);
            assert!(walls.len() > 250);
            assert_eq!(referee::first_unfair_spawn(&walls, tick_ms), None, "{speed:?} {seed}");
        }
    }
}
