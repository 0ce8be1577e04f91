//! Turns a chain of positions, each one macro move from the last, into the player's steps.

use super::{
    board::{Board, Motion, Position, SIDES, Side, opposite},
    spots::{Spot, WALL},
    trips::Trips,
};
use crate::puzzle::solver::meter::{Halt, Meter};
use crate::{grid::Direction, puzzle::push::Step};

pub fn steps_through(
    board: &Board,
    chain: &[Position],
    meter: &mut Meter,
) -> Result<Vec<Step>, Halt> {
    let mut trips = Trips::new(board);
    let mut position = board.start.clone();
    let mut steps = Vec::new();
    for next in chain.iter().skip(1) {
        for (from, side) in pushes_between(board, &mut trips, &position, next, meter)? {
            let walk = walk(board, &position, board.next(from, side), meter)?;
            meter.grow(&mut steps, walk.len() + 1)?;
            steps.extend(walk);
            steps.push(Step { direction: Direction::ALL[opposite(side)], pushes: true });
            position.play(board.shift(Motion::Push, from, side));
        }
    }
    Ok(steps)
}

/// Each push as the box's spot and the player's side of it.
fn pushes_between(
    board: &Board,
    trips: &mut Trips,
    before: &Position,
    after: &Position,
    meter: &mut Meter,
) -> Result<Vec<(Spot, Side)>, Halt> {
    let mut others = before.boxes.clone();
    // A box may end where it began, with the player on its far side. Then it could be any box.
    let is_round_trip = before.boxes == after.boxes;
    for from in before.boxes.iter().filter(|&spot| is_round_trip || !after.boxes.has(spot)) {
        others.remove(from);
        let to = after.boxes.iter().find(|&spot| !others.has(spot)).unwrap_or(from);
        trips.lift(board, &others, from, before.player);
        trips.spread(board, Motion::Push, |_, _| true, meter)?;
        others.insert(from);
        if let Some(mut stop) = trips.stop_at(board, to, after.player) {
            let mut pushes = Vec::new();
            while stop.pushes > 0 {
                pushes.push((trips.stops[stop.earlier].spot, stop.side));
                stop = &trips.stops[stop.earlier];
            }
            pushes.reverse();
            return Ok(pushes);
        }
    }
    unreachable!("the searches link only positions that are one move apart")
}

fn walk(
    board: &Board,
    position: &Position,
    to: Spot,
    meter: &mut Meter,
) -> Result<Vec<Step>, Halt> {
    // Searching from the far end leaves, in each spot, the way to go from there.
    let mut onward = vec![None::<u8>; board.size()];
    let mut frontier = vec![to];
    let mut done = 0;
    while position.player != to && onward[position.player].is_none() {
        for side in SIDES {
            let next = board.next(frontier[done], side);
            if next != WALL && next != to && !position.boxes.has(next) && onward[next].is_none() {
                onward[next] = Some(opposite(side) as u8);
                frontier.push(next);
            }
        }
        done += 1;
    }
    meter.spend(done + board.size() / 64)?;
    let mut steps = Vec::new();
    let mut spot = position.player;
    while let Some(side) = onward[spot].map(Side::from) {
        steps.push(Step { direction: Direction::ALL[side], pushes: false });
        spot = board.next(spot, side);
    }
    Ok(steps)
}
