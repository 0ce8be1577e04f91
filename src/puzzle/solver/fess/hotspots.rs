//! Hotspots: boxes that stand in the way of other boxes.

use crate::puzzle::solver::{
    bits::{Bits, Spot},
    distances::{Distances, UNREACHABLE},
    floor::Floor,
    meter::{Halt, Meter},
    trips::Trips,
};

/// The table grows with the square of the board.
const LARGEST_BOARD: usize = 1_400;

pub struct Hotspots {
    /// For each pair of spots, how many of two boxes there keep the other from every target.
    /// Empty on a large board.
    conflicts: Vec<u8>,
    /// The conflicts that a box on each spot has with the boxes that were last measured.
    heat: Vec<u8>,
}

impl Hotspots {
    pub fn none(size: usize) -> Self {
        Self { conflicts: Vec::new(), heat: vec![0; size] }
    }

    pub fn new<const N: usize>(
        floor: &Floor<N>,
        distances: &Distances<N>,
        trips: &mut Trips<N>,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let (size, targets) = (floor.size, *floor.targets(distances.motion));
        if size > LARGEST_BOARD {
            return Ok(Self::none(size));
        }
        meter.claim(size * size)?;
        let mut conflicts = vec![0; size * size];
        let off_targets = (floor.cells - targets).iter();
        let on_the_way =
            Bits::<N>::from_iter(off_targets.filter(|&it| distances.nearest[it] != UNREACHABLE));
        for blocker in on_the_way.iter() {
            meter.spend(trips.towards(floor, distances.motion, &Bits::only(blocker), targets))?;
            let delivered = trips.stops.iter().map(|stop| stop.spot).chain([blocker]).collect();
            for spot in (on_the_way - delivered).iter() {
                conflicts[blocker * size + spot] += 1;
                conflicts[spot * size + blocker] += 1;
            }
        }
        Ok(Self { conflicts, ..Self::none(size) })
    }

    pub fn bytes(&self) -> usize {
        self.conflicts.len()
    }

    /// Returns the conflicts among `boxes`.
    pub fn measure<const N: usize>(&mut self, boxes: Bits<N>) -> u32 {
        if self.conflicts.is_empty() {
            return 0;
        }
        self.heat.fill(0);
        for spot in boxes.iter() {
            let row = &self.conflicts[spot * self.heat.len()..];
            self.heat
                .iter_mut()
                .zip(row)
                .for_each(|(heat, &more)| *heat = heat.saturating_add(more));
        }
        boxes.iter().map(|spot| u32::from(self.heat[spot])).sum::<u32>() / 2
    }

    /// How a move changes the conflicts that were last measured.
    #[inline(always)]
    pub fn change(&self, from: Spot, to: Spot) -> i32 {
        let own = self.conflicts.get(from * self.heat.len() + to).unwrap_or(&0);
        i32::from(self.heat[to]) - i32::from(*own) - i32::from(self.heat[from])
    }
}
