//! A simulated player, for tuning Rush and the Tour. It sees a wall late, aims each press at the middle of the
//! time in which it would work, misses that moment by a random amount, and now and then fumbles.

use std::ops::Range;

use super::{
    super::player::Runner,
    referee::{self, Search, Sighting},
};
use crate::{
    Action, Direction, Outcome, Simulation,
    dice::Dice,
    round::{ActionLog, Controls, Start},
};

const REACTION_MS: u32 = 280;
const MS_BETWEEN_PRESSES: u32 = 120;
const TIMING_DEVIATION_MS: f32 = 50.0;
const WRONG_KEY_ODDS: u32 = 100;
/// It commits to a press this long before its time.
const FORESIGHT_MS: u32 = 150;

/// How many milliseconds the bot survives, through the real systems.
pub fn survival_ms(start: Start, most_ms: u32) -> u64 {
    let can_leap = start.controls() == Controls::TwoWayAndAcross;
    let tick_ms = start.tick_ms().unwrap();
    let ticks = |ms: u32| ms.div_ceil(tick_ms);
    let walls = referee::watch(&mut Simulation::of(start.clone()), most_ms);
    let mut dice = Dice::new(!start.seed);
    let mut round = Simulation::of(start.clone());
    let mut hand_free_at = 0;
    while round.outcome() == Outcome::Unfinished && now(&round) < ticks(most_ms) {
        let (now, from) = (now(&round), side(&mut round));
        let seen = walls.partition_point(|wall| wall.appears + ticks(REACTION_MS) <= now);
        let earliest = hand_free_at.max(now + 1);
        let plan = plan(&walls[..seen], from, earliest, ticks(MS_BETWEEN_PRESSES), can_leap);
        let Some((turn, window)) = plan.filter(|it| it.1.start <= earliest + ticks(FORESIGHT_MS))
        else {
            round.wait(2);
            continue;
        };
        let error_ms = bell_curve(&mut dice) * TIMING_DEVIATION_MS;
        let aim = window.start as f32 + (window.len().min(12) - 1) as f32 / 2.0;
        let press = ((aim + error_ms / tick_ms as f32).round() as u32).max(earliest);
        let key = match (turn, dice.one_in(WRONG_KEY_ODDS)) {
            (2, false) => Direction::Up,
            (1, false) | (2 | 3, true) => Direction::Right,
            _ => Direction::Left,
        };
        round.wait(press - now - 1);
        round.act(Action::Move(key));
        round.tick();
        let went_as_meant = side(&mut round) == (from + turn) % 4;
        hand_free_at = press + ticks(if went_as_meant { MS_BETWEEN_PRESSES } else { REACTION_MS });
    }
    start.ms_after(now(&round))
}

fn now(round: &Simulation) -> u32 {
    round.resource::<ActionLog>().ticks
}

fn side(round: &mut Simulation) -> usize {
    round.world().query::<&Runner>().single(round.world()).unwrap().side as usize
}

/// Close to normal, with mean 0 and deviation 1.
fn bell_curve(dice: &mut Dice) -> f32 {
    (0..12).map(|_| dice.below(1000) as f32 / 1000.0).sum::<f32>() - 6.0
}

/// The next press, as quarter turns clockwise, and the last run of ticks on which it would work.
fn plan(
    walls: &[Sighting],
    side: usize,
    earliest: u32,
    gap: u32,
    can_leap: bool,
) -> Option<(usize, Range<u32>)> {
    let recent = walls.iter().rev().take(80).flat_map(|wall| wall.covers.iter().copied());
    let mut search =
        Search::new(recent.filter(|&(tick, _)| tick + 1 >= earliest).collect(), gap, can_leap);
    let covered = search.covered.clone();
    let next_wall = |side, from| covered.range((from, 0)..).find(|it| it.1 == side).map(|it| it.0);
    let deadline = next_wall(side, earliest)?;
    let options = search.turns.iter().filter_map(|&turn| {
        let target = (side + turn) % 4;
        let mut works = |tick: u32| {
            !covered.contains(&(tick - 1, target)) && search.survives(tick, target, gap - 1)
        };
        let last = (earliest..=deadline).rev().find(|&tick| works(tick))?;
        let first = (earliest..=last).rev().take_while(|&tick| works(tick)).last()?;
        Some((next_wall(target, last).unwrap_or(u32::MAX), turn, first..last + 1))
    });
    options.max_by_key(|(peace, _, window)| (*peace, window.len())).map(|it| (it.1, it.2))
}
