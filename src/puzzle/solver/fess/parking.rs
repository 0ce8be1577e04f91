//! Tidies a packing order. The search for one parks some boxes that were never in the way.

use crate::puzzle::solver::{
    bits::Bits,
    floor::{Floor, Motion, Move, Position},
    meter::{Halt, Meter},
    trips::Trips,
};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Departure {
    pub step: Move,
    /// Whether the box then leaves the board. Otherwise it is parked.
    pub leaves: bool,
}

impl Departure {
    pub fn apply<const N: usize>(self, floor: &Floor<N>, boxes: &Bits<N>) -> Position<N> {
        let Move { from, to, side } = self.step;
        let mut boxes = boxes.moved(from, to);
        if self.leaves {
            boxes.remove(to);
        }
        floor.position(boxes, floor.next(to, side))
    }
}

/// Drops each parking move that the rest can do without, and returns the positions of those.
pub fn without_needless_parking<const N: usize>(
    floor: &Floor<N>,
    motion: Motion,
    (root, mut moves): (Position<N>, Vec<Departure>),
    trips: &mut Trips<N>,
    meter: &mut Meter,
) -> Result<Vec<Position<N>>, Halt> {
    let mut positions = vec![root];
    for departure in &moves {
        positions.push(departure.apply(floor, &positions[positions.len() - 1].boxes));
    }
    'parkings: for index in (0..moves.len()).rev() {
        if moves[index].leaves {
            continue;
        }
        let (dropped, mut rest) = (moves[index].step, moves[index + 1..].to_vec());
        if let Some(later) = rest.iter_mut().find(|later| later.step.from == dropped.to) {
            later.step.from = dropped.from;
        }
        let mut trial = vec![positions[index]];
        for departure in &rest {
            let (before, Move { from, to, side }) = (trial[trial.len() - 1], departure.step);
            meter.spend(trips.of_box(floor, motion, &before, from))?;
            if trips.stop_at(to, 1 << side).is_none() {
                continue 'parkings;
            }
            trial.push(departure.apply(floor, &before.boxes));
        }
        moves.splice(index.., rest);
        positions.splice(index.., trial);
    }
    Ok(positions)
}
