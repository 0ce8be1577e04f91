//! Turns what a search found into the player's steps, and steps back into pushes.

use super::{
    bits::{Bits, Spot},
    floor::{Floor, Motion, Move, Position, SIDES, opposite},
    meter::{Halt, Meter},
    trips::Trips,
};
use crate::{grid::Direction, puzzle::push::Step};

/// The single pushes along a chain of positions, each one macro move from the last.
pub fn pushes_through<const N: usize>(
    floor: &Floor<N>,
    chain: impl Iterator<Item = Position<N>>,
    meter: &mut Meter,
) -> Result<Vec<Move>, Halt> {
    let (mut trips, mut pushes, mut before) = (Trips::new(floor), Vec::new(), floor.start);
    for after in chain {
        // A box may end where it began, with the player on its far side. Then it could be any box.
        let gone = before.boxes - after.boxes;
        for from in if gone.is_empty() { before.boxes } else { gone }.iter() {
            let to = (after.boxes - before.boxes).first().unwrap_or(from);
            let sides = SIDES.map(|side| u8::from(after.reach.has(floor.next(to, side))) << side);
            trips.of_box(floor, Motion::Push, &before, from);
            if let Some(mut stop) = trips.stop_at(to, sides.iter().sum()) {
                meter.grow(&mut pushes, stop.pushes as usize)?;
                let done = pushes.len();
                while stop.pushes > 0 {
                    let earlier = &trips.stops[stop.earlier as usize];
                    pushes.push(stop.coming_from(earlier.spot));
                    stop = earlier;
                }
                pushes[done..].reverse();
                break;
            }
        }
        before = after;
    }
    Ok(pushes)
}

/// The pushes among steps that are known to be possible.
pub fn pushes_of<const N: usize>(floor: &Floor<N>, steps: &[Step]) -> Vec<Move> {
    let mut player = floor.player;
    let push = |step: &Step| {
        player = floor.next(player, step.direction as usize);
        step.pushes.then(|| floor.step(Motion::Push, player, opposite(step.direction as usize)))
    };
    steps.iter().filter_map(push).collect()
}

/// The pushes, with the shortest walk before each.
pub fn steps_of<const N: usize>(floor: &Floor<N>, pushes: &[Move]) -> Vec<Step> {
    let (mut boxes, mut player, mut steps) = (floor.start.boxes, floor.player, Vec::new());
    let mut onward = vec![None; floor.size];
    for &Move { from, to, side } in pushes {
        walk(
            floor,
            &(floor.cells - boxes),
            [player, floor.next(from, side)],
            &mut onward,
            &mut steps,
        );
        steps.push(Step { direction: Direction::ALL[opposite(side)], pushes: true });
        boxes.remove(from);
        boxes.insert(to);
        player = from;
    }
    steps
}

/// Searching from the far end leaves, in each spot of `onward`, the way to go from there.
fn walk<const N: usize>(
    floor: &Floor<N>,
    open: &Bits<N>,
    [mut from, to]: [Spot; 2],
    onward: &mut [Option<u8>],
    steps: &mut Vec<Step>,
) {
    let (mut frontier, mut done) = (vec![to], 0);
    while from != to && onward[from].is_none() {
        for side in SIDES {
            let next = floor.next(frontier[done], side);
            if next != to && open.has(next) && onward[next].is_none() {
                onward[next] = Some(opposite(side) as u8);
                frontier.push(next);
            }
        }
        done += 1;
    }
    while let Some(side) = onward[from].map(usize::from) {
        steps.push(Step { direction: Direction::ALL[side], pushes: false });
        from = floor.next(from, side);
    }
    frontier.into_iter().for_each(|spot| onward[spot] = None);
}
