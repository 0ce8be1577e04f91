//! Hotspots: boxes that stand in the way of other boxes.

use crate::puzzle::solver::{
    board::{Board, Motion},
    distances::{Distances, UNREACHABLE},
    meter::{Halt, Meter},
    spots::{Spot, Spots, WALL},
    trips::Trips,
};

/// The table grows with the square of the floor.
const LARGEST_BOARD: usize = 1_000;

pub struct Hotspots {
    /// For each pair of spots, how many of two boxes there keep the other from every target.
    /// Empty on a large board.
    conflicts: Vec<u8>,
    size: usize,
}

impl Hotspots {
    pub fn new(
        board: &Board,
        motion: Motion,
        distances: &Distances,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let size = board.size();
        if size > LARGEST_BOARD {
            return Ok(Self { conflicts: Vec::new(), size });
        }
        meter.claim(size * size)?;
        let mut conflicts = vec![0; size * size];
        let targets = board.targets(motion);
        let is_on_the_way =
            |&spot: &Spot| !targets.has(spot) && distances.least(spot) != UNREACHABLE;
        let mut trips = Trips::new(board);
        // With two free cells on every side of it, a box is easily passed.
        let is_near_wall = |&spot: &Spot| {
            board.around(spot).into_iter().any(|next| board.around(next).contains(&WALL))
        };
        for blocker in board.floor().filter(is_on_the_way).filter(is_near_wall) {
            let mut is_delivered = vec![false; size];
            for player in board.around(blocker).into_iter().filter(|&spot| spot != WALL) {
                trips.cuts.analyse(board, &board.set([blocker]), player);
                trips.begin_anywhere(board, targets.iter());
                trips.spread(board, motion.reversed(), |_, _| true, meter)?;
                trips.stops.iter().for_each(|stop| is_delivered[stop.spot] = true);
                // The other sides differ only if the blocker cuts the floor in two.
                if trips.cuts.area() + 1 == board.floor().len() {
                    break;
                }
            }
            for spot in board.floor().filter(is_on_the_way) {
                if spot != blocker && !is_delivered[spot] {
                    conflicts[blocker * size + spot] += 1;
                    conflicts[spot * size + blocker] += 1;
                }
            }
        }
        Ok(Self { conflicts, size })
    }

    pub fn between(&self, one: Spot, other: Spot) -> usize {
        if self.conflicts.is_empty() { 0 } else { self.conflicts[one * self.size + other].into() }
    }

    /// Fills `heat` with the conflicts that a box on each spot has with `boxes`.
    pub fn measure(&self, boxes: &Spots, heat: &mut Vec<u16>) {
        heat.clear();
        heat.resize(self.size, 0);
        if !self.conflicts.is_empty() {
            for spot in boxes.iter() {
                let row = &self.conflicts[spot * self.size..][..self.size];
                heat.iter_mut().zip(row).for_each(|(heat, &count)| *heat += u16::from(count));
            }
        }
    }
}
