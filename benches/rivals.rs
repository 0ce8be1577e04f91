//! Plays the rivals of Snake Battle against each other, and times their thinking:
//! `cargo bench --no-default-features --features internals --bench rivals`.

use std::{
    collections::{HashSet, VecDeque},
    time::{Duration, Instant},
};

use bevy::prelude::*;
use glyph_arcade::internals::{
    Cell, Direction, games,
    round::{self, Action, Look, Readouts, Ribbon, Rivals, Seat, Skill, Start, Wall},
};

const SEEDS: u64 = 500;
/// Chi-squared stays below these in 99 of 100 fair trials, with two, three and four seats.
const CHANCE: [f64; 3] = [6.63, 9.21, 11.34];

/// `None` is the plain bot.
type Player = Option<Skill>;

fn main() {
    let mut app = App::empty();
    games::plugin(&mut app);
    let world = app.world_mut();
    let [easy, normal, hard] = Skill::ALL.map(Some);
    for players in [[hard, normal], [normal, easy], [hard, None]] {
        let mut wins = [0; 2];
        for seed in 0..SEEDS {
            let first = seed as usize % 2;
            let winner =
                play_round(world, &[players[first], players[1 - first]], seed, &mut Vec::new());
            winner.into_iter().for_each(|seat| wins[(seat + first) % 2] += 1);
        }
        let [one, other] = players.map(|it| it.map_or("the plain bot", Skill::id));
        let (won, decided) = (wins[0], wins[0] + wins[1]);
        println!(
            "{one} beats {other} in {won} of {decided} decided rounds: {:.1}%",
            100.0 * f64::from(won) / f64::from(decided)
        );
    }
    for skill in Skill::ALL {
        (2..=Seat::MOST).for_each(|seats| compare_seats(world, skill, seats));
    }
}

fn compare_seats(world: &mut World, skill: Skill, seats: usize) {
    let (mut wins, mut times) = (vec![0; seats], Vec::new());
    for seed in 0..SEEDS {
        play_round(world, &vec![Some(skill); seats], seed, &mut times)
            .into_iter()
            .for_each(|seat| wins[seat] += 1);
    }
    let share = f64::from(wins.iter().sum::<u32>()) / seats as f64;
    let chi_squared: f64 = wins.iter().map(|&won| (f64::from(won) - share).powi(2) / share).sum();
    let verdict =
        if chi_squared < CHANCE[seats - 2] { "within chance" } else { "NOT within chance" };
    times.sort();
    let [median, p99] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!(
        "{seats} {}: the seats win {wins:?}, χ² {chi_squared:.1}, {verdict}. Thinking: median {median:.0?}, 99th percentile {p99:.0?}",
        skill.id()
    );
}

/// Plays the first round of a match, and returns the seat that has won it. `times` gets how long
/// the rivals think together on each tick on which all are alive.
fn play_round(
    world: &mut World,
    players: &[Player],
    seed: u64,
    times: &mut Vec<Duration>,
) -> Option<usize> {
    let game = games::find_game("snake").expect("it exists");
    let mode = games::find_mode(game, "battle").expect("it exists");
    let rivals = Rivals(std::array::from_fn(|seat| *players.get(seat)?));
    round::begin(
        world,
        Start { seats: players.len() as u8, rivals, ..Start::new(game, mode, seed) },
    );
    loop {
        round::report(world);
        let alive = Vec::from_iter(world.query::<&Seat>().iter(world).map(|seat| seat.index()));
        if alive.len() < 2 {
            return alive.first().copied();
        }
        if let Some(seat) = players.iter().position(Option::is_none).map(|it| Seat(it as u8)) {
            let way = plain_bot(world, seat);
            round::act(world, seat, Action::Move(way));
        }
        let is_counting_down =
            world.resource::<Readouts>().iter().any(|it| it.role == round::Role::Banner);
        let began = Instant::now();
        round::think(world);
        times.extend((alive.len() == players.len() && !is_counting_down).then(|| began.elapsed()));
        round::tick(world);
        round::drop_cues(world);
    }
}

/// It goes for the nearest food, by any move that leaves it as many cells as it is long. It reads
/// only what is drawn, and shares no code with the rivals.
fn plain_bot(world: &mut World, seat: Seat) -> Direction {
    let mut taken = HashSet::<Cell>::from_iter(
        world.query_filtered::<&Cell, With<Wall>>().iter(world).copied(),
    );
    let mut pieces = world.query::<(&Cell, &Look)>();
    let food = HashSet::<Cell>::from_iter(
        pieces.iter(world).filter(|it| it.1.sprite == "food").map(|it| *it.0),
    );
    let mut snakes = world.query::<(&Seat, &Ribbon)>();
    taken.extend(snakes.iter(world).flat_map(|it| &it.1.stretches).map(|it| it.cell));
    let own = &snakes.iter(world).find(|it| *it.0 == seat).expect("it is alive").1.stretches;
    let drawbacks = |&way: &Direction| {
        let first = own[0].cell.step(way);
        let (mut seen, mut queue, mut to_food) =
            (HashSet::from([first]), VecDeque::from([(first, 0)]), None);
        while let Some((cell, steps)) =
            queue.pop_front().filter(|_| to_food.is_none() || seen.len() < own.len())
        {
            to_food = to_food.or(food.contains(&cell).then_some(steps));
            let next = Direction::ALL.map(|way| cell.step(way)).into_iter();
            queue.extend(
                next.filter(|it| !taken.contains(it) && seen.insert(*it)).map(|it| (it, steps + 1)),
            );
        }
        (own.len().saturating_sub(seen.len()), to_food.unwrap_or(u32::MAX))
    };
    let open = Direction::ALL.into_iter().filter(|&way| !taken.contains(&own[0].cell.step(way)));
    open.min_by_key(drawbacks).unwrap_or(own[0].enters)
}
