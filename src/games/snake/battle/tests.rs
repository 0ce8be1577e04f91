use bevy::ecs::system::RunSystemOnce;
use proptest::prelude::*;

use super::{
    super::{
        GAME,
        body::{Bodies, Lineup, Snake},
        food::{Food, Pasture},
        segment::SnakeSegment,
    },
    bout::{Battle, Phase},
    *,
};
use crate::{
    Action, Outcome, Simulation,
    codec::{Recording, format},
    games::find_mode,
    grid::Direction::{self, Down, Left, Right, Up},
    round::{self, ActionLog, Hurry, Rivals, Seat, Skill, Start, Wall},
    simulation::testing::{scene, seeded},
};

/// A straight snake: its head, its heading and its length.
type Placed = ((i32, i32), Direction, i32);

fn start(seats: &[Option<Skill>], seed: u64) -> Start {
    let rivals = Rivals(std::array::from_fn(|seat| *seats.get(seat)?));
    Start {
        seats: seats.len() as u8,
        rivals,
        ..Start::new(&GAME, find_mode(&GAME, "battle").unwrap(), seed)
    }
}

/// Past its first countdown.
fn battle(seats: &[Option<Skill>], seed: u64) -> Simulation {
    let mut round = Simulation::of(start(seats, seed));
    round.wait_while(|phase| phase == Phase::Countdown);
    round
}

fn staged(snakes: &[Placed], foods: &[(i32, i32)]) -> Simulation {
    let mut round = battle(&vec![None; snakes.len()], 1);
    let world = round.world();
    world.run_system_once(feeding::clear).unwrap();
    let clear = |mut lineup: ResMut<Lineup>, snakes: Query<&Snake>, mut bodies: Bodies| {
        lineup.drain(..).for_each(|it| _ = bodies.remove(it, snakes.get(it).unwrap()));
    };
    world.run_system_once(clear).unwrap();
    for (seat, &((x, y), way, length)) in (0..).map(Seat).zip(snakes) {
        let behind = move |cells| Cell::new(x, y).steps(way.opposite(), cells);
        let hatch = move |mut bodies: Bodies| bodies.hatch(seat, behind(length - 1), way).id();
        let snake = world.run_system_once(hatch).unwrap();
        world.resource_mut::<Lineup>().push(snake);
        for cell in (0..length - 4).rev().map(behind) {
            let grow = move |mut bodies: Bodies, mut snakes: Query<&mut Snake>| {
                bodies
                    .advance((seat, &mut snakes.get_mut(snake).unwrap()), way, cell, true)
                    .unwrap();
            };
            world.run_system_once(grow).unwrap();
        }
    }
    for &(x, y) in foods {
        world
            .run_system_once(move |mut pasture: Pasture| pasture.serve(Cell::new(x, y), ()))
            .unwrap();
    }
    round
}

/// The lengths after one tick. They must not depend on who has which seat.
fn lengths_after(snakes: &[Placed], foods: &[(i32, i32)]) -> Vec<usize> {
    let [forwards, mut backwards] =
        [snakes.to_vec(), snakes.iter().rev().copied().collect()].map(|snakes| {
            let mut round = staged(&snakes, foods);
            round.tick();
            Vec::from_iter(round.bodies().iter().map(Vec::len))
        });
    backwards.reverse();
    assert_eq!(forwards, backwards);
    forwards
}

impl Simulation {
    fn wait_while(&mut self, is_so: fn(Phase) -> bool) {
        while is_so(self.resource::<Battle>().phase) && self.outcome() == Outcome::Unfinished {
            assert!(self.resource::<ActionLog>().ticks < 20_000, "it never ends");
            self.tick();
        }
    }

    fn play_out(&mut self) {
        self.wait_while(|_| true);
    }

    /// By seat, from the head to the tail.
    fn bodies(&mut self) -> Vec<Vec<Cell>> {
        let mut bodies = vec![Vec::new(); self.resource::<Start>().seats.into()];
        let world = self.world();
        for (seat, snake) in world.query::<(&Seat, &Snake)>().iter(world) {
            bodies[seat.index()] =
                snake.segments.iter().map(|&it| *world.get::<Cell>(it).unwrap()).collect();
        }
        bodies
    }
}

#[test]
fn of_two_heads_that_enter_one_cell_the_longer_survives_and_equals_both_die() {
    assert_eq!(lengths_after(&[((9, 9), Right, 5), ((11, 9), Left, 4)], &[]), [5, 0]);
    assert_eq!(lengths_after(&[((9, 9), Right, 5), ((10, 10), Up, 5)], &[]), [0, 0]);
    let three = |length| [((9, 9), Right, 5), ((10, 10), Up, 4), ((11, 9), Left, length)];
    assert_eq!(lengths_after(&three(6), &[]), [0, 0, 6]);
    assert_eq!(lengths_after(&three(5), &[]), [0, 0, 0]);
}

#[test]
fn two_heads_cannot_swap_cells() {
    assert_eq!(lengths_after(&[((9, 9), Right, 6), ((10, 9), Left, 5)], &[]), [6, 0]);
    assert_eq!(lengths_after(&[((9, 9), Right, 5), ((10, 9), Left, 5)], &[]), [0, 0]);
}

#[test]
fn a_longer_snake_that_hits_a_neck_from_the_side_dies() {
    assert_eq!(lengths_after(&[((9, 9), Right, 8), ((10, 9), Up, 4)], &[]), [0, 4]);
}

#[test]
fn one_food_goes_to_the_longer_of_two_and_stays_if_both_die() {
    assert_eq!(lengths_after(&[((9, 9), Right, 5), ((11, 9), Left, 4)], &[(10, 9)]), [6, 0]);
    let mut round = staged(&[((9, 9), Right, 4), ((11, 9), Left, 4)], &[(10, 9)]);
    round.tick();
    assert_eq!(round.cells::<Food>(), Vec::from_iter((6..15).map(|x| Cell::new(x, 9))));
}

#[test]
fn a_tail_can_be_followed_unless_it_grows() {
    let snakes = [((9, 9), Right, 4), ((13, 9), Right, 4)];
    assert_eq!(lengths_after(&snakes, &[]), [4, 4]);
    assert_eq!(lengths_after(&snakes, &[(14, 9)]), [0, 5]);
}

#[test]
fn a_dead_snake_is_food_for_the_one_that_has_beaten_it() {
    let mut round = staged(&[((9, 9), Right, 6), ((10, 9), Left, 4), ((4, 19), Up, 4)], &[]);
    round.wait(4);
    assert_eq!(Vec::from_iter(round.bodies().iter().map(Vec::len)), [9, 0, 4]);
}

#[test]
fn the_walls_close_after_a_minute_even_on_snakes_that_chase_their_tails() {
    let mut round = staged(&[((11, 11), Right, 4), ((5, 5), Right, 4)], &[(1, 1), (21, 21)]);
    let (border, began) = (round.cells::<Wall>().len(), round.resource::<ActionLog>().ticks);
    let mut first_wall = None;
    for way in [Down, Left, Up, Right].into_iter().cycle() {
        (0..2).for_each(|seat| round.act_as(Seat(seat), Action::Move(way)));
        round.tick();
        let seconds = (round.resource::<ActionLog>().ticks - began) * 130 / 1000;
        first_wall = first_wall.or((round.cells::<Wall>().len() > border).then_some(seconds));
        if round.resource::<Battle>().phase != Phase::Fight {
            assert_eq!((first_wall, seconds), (Some(60), 67));
            break;
        }
    }
    assert_eq!(round.resource::<Battle>().phase, Phase::Break(Some(Seat(0))));
    round.wait_while(|phase| phase != Phase::Countdown);
    assert_eq!(round.cells::<Wall>().len(), border);
}

#[test]
fn the_first_to_win_three_rounds_takes_the_match() {
    let mut round = battle(&[None, None], 7);
    for loser in [1, 0, 1, 1] {
        round.wait_while(|phase| phase != Phase::Fight);
        assert_eq!(round.outcome(), Outcome::Unfinished);
        round.act_as(Seat(loser), Action::Move([Left, Right][usize::from(loser)]));
        round.wait_while(|phase| phase == Phase::Fight);
    }
    assert_eq!(
        round.status(),
        "Snake | won | Round 4 | Wins 3-1 | Length 4-0 | Score 190 | Winner 1 | Seed 7"
    );
}

#[test]
fn a_match_that_nobody_steers_ends_as_a_draw() {
    let mut round = battle(&[None; 4], 7);
    round.play_out();
    assert_eq!(round.status(), "Snake | lost | Round 5 | Wins 0-0-0-0 | Length 0-0-0-0 | Seed 7");
}

#[test]
fn only_the_last_key_of_a_countdown_counts() {
    let mut round = Simulation::of(start(&[None, None], 7));
    round.play("lulur");
    round.wait_while(|phase| phase == Phase::Countdown);
    round.wait(3);
    assert_eq!(round.bodies()[0][0], Cell::new(7, 16));
}

#[test]
fn once_no_person_is_alive_the_round_hurries_to_its_end() {
    let mut round = battle(&[None, Some(Skill::Hard), Some(Skill::Hard)], 7);
    while !round.bodies()[0].is_empty() {
        assert!(!round.world().contains_resource::<Hurry>());
        round.tick();
    }
    let died = round.resource::<ActionLog>().ticks;
    assert!(round.world().contains_resource::<Hurry>());
    round.wait_while(|phase| phase == Phase::Fight);
    assert!((round.resource::<ActionLog>().ticks - died) * 130 < 30_000);
    assert!(!round.world().contains_resource::<Hurry>());
}

#[test]
fn a_recording_holds_what_the_rivals_did_and_a_replay_does_not_ask_them_again() {
    let start = start(&[None, Some(Skill::Normal), Some(Skill::Easy)], 7);
    let mut round = Simulation::of(start.clone());
    round.play_out();
    assert_eq!(round.outcome(), Outcome::Lost);
    let text = format::write(&Recording {
        start: start.clone(),
        log: round.resource::<ActionLog>().clone(),
    });
    let mut recording = Recording::read(text.as_bytes()).unwrap();
    assert_eq!(recording.start.rivals, start.rivals);
    // As a later release might think.
    recording.start.rivals = Rivals::after(1, 2, Skill::Hard);
    assert_eq!(scene(recording.run().unwrap().world()), scene(round.world()));
    assert!(Recording::read(text.replace("easy", "hard").as_bytes()).is_err());
}

#[test]
fn a_rival_does_not_see_a_key_before_it_has_taken_effect() {
    for seed in 0..8 {
        let [plain, feinting] = [None, Some(Right)].map(|key| {
            let mut round = battle(&[None, Some(Skill::Hard)], seed);
            let world = round.world();
            key.into_iter().for_each(|way| round::act(world, Seat(0), Action::Move(way)));
            round.tick();
            round.bodies()[1].clone()
        });
        assert_eq!(plain, feinting);
    }
}

/// The benchmark `rivals` has the rates. This only catches a rival that has lost its wits.
#[test]
fn each_skill_beats_the_one_below() {
    for (better, worse) in [(Skill::Hard, Skill::Normal), (Skill::Normal, Skill::Easy)] {
        let has_won = |&seed: &u64| {
            let mut round = battle(&[Some(better), Some(worse)], seed);
            round.wait_while(|phase| phase == Phase::Fight);
            round.resource::<Battle>().wins[0] == 1
        };
        assert!((0..10).filter(has_won).count() >= 7, "{better:?}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn swapping_the_seats_of_a_mirrored_start_mirrors_the_result(seed: u64) {
        let mut round = battle(&[Some(Skill::Normal), Some(Skill::Easy)], seed);
        round.wait_while(|phase| phase == Phase::Fight);
        let mut log = round.resource::<ActionLog>().clone();
        for entry in &mut log.entries {
            let Action::Move(way) = entry.action else { unreachable!() };
            (entry.seat, entry.action) = (Seat(1 - entry.seat.0), Action::Move(way.opposite()));
        }
        let mut mirrored = Simulation::replaying(round.resource::<Start>().clone(), &log);
        let mut bodies = mirrored.bodies();
        bodies.reverse();
        bodies.iter_mut().flatten().for_each(|cell| *cell = turned(*cell, 2));
        prop_assert_eq!(bodies, round.bodies());
        let [first, second, ..] = round.resource::<Battle>().wins;
        prop_assert_eq!(mirrored.resource::<Battle>().wins, [second, first, 0, 0]);
    }

    #[test]
    fn snakes_stay_whole_and_no_cell_holds_two_things(seed: u64, seats in 2..=4usize) {
        let mut round = battle(&[Skill::Normal, Skill::Normal, Skill::Easy, Skill::Normal].map(Some)[..seats], seed);
        for _ in 0..640 {
            round.tick();
            let bodies = round.bodies();
            prop_assert!(bodies.iter().all(|body| body.windows(2).all(|it| it[0].distance(it[1]) == 1)));
            prop_assert_eq!(round.cells::<SnakeSegment>().len(), bodies.concat().len());
            let index = round.resource::<round::CellIndex<SnakeSegment>>();
            prop_assert_eq!(BATTLE_SIZE.cells().filter(|&it| index.has(it)).count(), bodies.concat().len());
            let all = [bodies.concat(), round.cells::<Food>(), round.cells::<Wall>()].concat();
            prop_assert_eq!(std::collections::HashSet::<_>::from_iter(&all).len(), all.len());
        }
    }
}
