//! Where a box that is alone on the board can go, and how far it is from each target.

use super::{
    bits::{Bits, Spot},
    floor::{Floor, Motion, Position, SIDES},
    meter::{Halt, Meter},
    trips::Trips,
};

/// More than any box needs on a board that has a table of distances.
pub const UNREACHABLE: u16 = 4_000;
const LARGEST_TABLE: usize = 2_000_000;
const MOST_TARGETS: usize = 1 << u8::BITS;

pub struct Distances<const N: usize> {
    pub motion: Motion,
    /// By the player's side, the spots from which a box can reach a target.
    pub live: [Bits<N>; 4],
    /// The same, as a bit for each side.
    pub live_sides: Vec<u8>,
    /// To the nearest target, with the player on the best side.
    pub nearest: Vec<u16>,
    /// Empty on a huge board.
    pub targets: Vec<Spot>,
    /// A row for each spot, with the distance to each of the `targets`.
    table: Vec<u16>,
}

impl<const N: usize> Distances<N> {
    pub fn new(
        floor: &Floor<N>,
        motion: Motion,
        trips: &mut Trips<N>,
        meter: &mut Meter,
    ) -> Result<Box<Self>, Halt> {
        let all = *floor.targets(motion);
        let has_table = all.count() <= MOST_TARGETS.min(LARGEST_TABLE / floor.size);
        let targets = Vec::from_iter(all.iter().filter(|_| has_table));
        meter.claim(floor.size * (targets.len() + 2) * size_of::<u16>())?;
        let mut distances = Box::new(Self {
            motion,
            live: [Bits::NONE; 4],
            live_sides: vec![0; floor.size],
            nearest: vec![UNREACHABLE; floor.size],
            table: vec![UNREACHABLE; floor.size * targets.len()],
            targets,
        });
        let Self { live, live_sides, nearest, targets, table, .. } = &mut *distances;
        let short = |pushes: u32| pushes.min(u32::from(UNREACHABLE) - 1) as u16;
        meter.spend(trips.towards(floor, motion, &Bits::NONE, all))?;
        for stop in trips.stops.iter().rev() {
            live_sides[stop.spot] |= stop.sides;
            nearest[stop.spot] = short(stop.pushes);
        }
        for side in SIDES {
            live[side] = floor.cells.iter().filter(|&it| live_sides[it] >> side & 1 != 0).collect();
        }
        for (index, &target) in targets.iter().enumerate() {
            meter.spend(trips.towards(floor, motion, &Bits::NONE, Bits::only(target)))?;
            for stop in trips.stops.iter().rev() {
                table[stop.spot * targets.len() + index] = short(stop.pushes);
            }
        }
        Ok(distances)
    }

    #[inline(always)]
    pub fn row(&self, spot: Spot) -> &[u16] {
        &self.table[spot * self.targets.len()..][..self.targets.len()]
    }

    /// For each side, the boxes that the player can move from there without stranding them.
    #[inline(always)]
    pub fn movable(&self, floor: &Floor<N>, position: &Position<N>) -> [Bits<N>; 4] {
        let from = |side| floor.movable(self.motion, position, side, &self.live[side]);
        [from(0), from(1), from(2), from(3)]
    }

    #[inline(always)]
    pub fn any_movable(&self, floor: &Floor<N>, position: &Position<N>) -> Bits<N> {
        let [up, right, down, left] = self.movable(floor, position);
        up | right | down | left
    }
}
