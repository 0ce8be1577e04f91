use super::super::{GAME, player::Runner, walls::Incoming};
use crate::{
    Action, Direction, Outcome, Simulation,
    games::find_mode,
    round::{ActionLog, Orbits, Seat, Start},
};

fn duel(seats: u8, seed: u64) -> Simulation {
    Simulation::of(Start { seats, ..Start::new(&GAME, find_mode(&GAME, "duel").unwrap(), seed) })
}

/// Steps aside from the next wall, in good time.
fn dodge(round: &mut Simulation, seat: Seat) {
    let (now, world) = (round.resource::<ActionLog>().ticks, round.world());
    let side =
        world.query::<(&Seat, &Runner)>().iter(world).find(|it| *it.0 == seat).unwrap().1.side;
    let mut walls = world.query::<&Incoming>();
    let mut is_hit =
        |side| walls.iter(world).any(|wall| (now..now + 8).any(|it| wall.occupies(side, it)));
    if is_hit(side) {
        let way = if is_hit(side.anticlockwise()) { Direction::Right } else { Direction::Left };
        round.act_as(seat, Action::Move(way));
    }
}

#[test]
fn the_last_one_alive_wins_and_those_who_fall_earlier_leave_the_board() {
    let (mut round, mut counts) = (duel(3, 7), Vec::new());
    while round.outcome() == Outcome::Unfinished {
        counts.push(round.cells::<Orbits>().len());
        dodge(&mut round, Seat(2));
        if counts.last() == Some(&3) {
            dodge(&mut round, Seat(0));
        }
        round.tick();
    }
    counts.dedup();
    assert_eq!(counts, [3, 2]);
    assert!(round.status().ends_with("Alive 1 | Winner 3 | Seed 7"), "{}", round.status());
}

#[test]
fn those_who_do_the_same_meet_the_walls_of_rush_and_draw() {
    for seed in 0..10 {
        let mut rounds = [duel(4, seed), Simulation::new("dodge", "rush", seed).unwrap()];
        rounds.iter_mut().for_each(|round| round.wait(2_000));
        assert_eq!(
            rounds[0].resource::<ActionLog>().ticks,
            rounds[1].resource::<ActionLog>().ticks
        );
        assert_eq!(rounds[0].outcome(), Outcome::Lost);
    }
}
