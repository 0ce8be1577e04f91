//! Tests that prove a position lost. Each may miss a lost position, but never marks a live one.
//!
//! All rest on one fact: taking boxes off the board never makes the others harder to deliver.

mod corral;
mod fence;
mod freeze;
mod matching;
mod patterns;

pub use fence::boxes_to_move;
pub use freeze::frozen_boxes;

use self::{corral::Corrals, matching::Matching};
use super::{
    bits::Spot,
    distances::Distances,
    floor::{Floor, Motion, Position},
    meter::{Halt, Meter},
    trips::Trips,
};

/// Everything that is known about lost positions in one direction of search.
pub struct Judge<const N: usize> {
    pub distances: Box<Distances<N>>,
    matching: Matching,
    corrals: Corrals<N>,
}

impl<const N: usize> Judge<N> {
    pub fn new(
        floor: &Floor<N>,
        motion: Motion,
        trips: &mut Trips<N>,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let distances = Distances::new(floor, motion, trips, meter)?;
        let matching = Matching::new(floor, &distances, meter)?;
        Ok(Self { matching, corrals: Corrals::new(floor, meter)?, distances })
    }

    /// Judges a position in which a box has just come to `moved`.
    pub fn is_lost(
        &mut self,
        floor: &Floor<N>,
        position: &Position<N>,
        moved: Spot,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        if self.corrals.is_known_lost(position, moved, meter)? {
            return Ok(true);
        }
        meter.spend(5 * N)?;
        let distances = &*self.distances;
        Ok(freeze::is_lost(floor, distances, position, moved)
            || self.matching.is_impossible(floor.targets(distances.motion), &position.boxes)
            || self.corrals.any_is_lost(floor, distances, position, moved, meter)?)
    }
}
