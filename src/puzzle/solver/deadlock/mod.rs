//! Tests that prove a position lost. Each may miss a lost position, but never marks a live one.

mod corral;
mod fence;
mod freeze;
mod matching;

pub use fence::Fences;
pub use freeze::Freeze;

use self::{corral::Corrals, matching::Matching};
use super::{
    board::{Board, Motion, Position},
    distances::Distances,
    meter::{Halt, Meter},
    regions::Regions,
    trips::Trips,
};

const MOST_CACHE_BYTES: usize = 16 << 20;

/// Everything that is known about lost positions in one direction of search.
pub struct Judge {
    pub motion: Motion,
    pub distances: Distances,
    freeze: Freeze,
    matching: Matching,
    /// Only for pushes. Pulls that go wrong trap the player, and so end by themselves.
    corrals: Option<Corrals>,
}

impl Judge {
    pub fn new(board: &Board, motion: Motion, meter: &mut Meter) -> Result<Self, Halt> {
        meter.spend(board.size() * 8)?;
        let distances = Distances::new(
            board,
            &mut Trips::new(board),
            motion,
            board.targets(motion).iter(),
            meter,
        )?;
        // Clearing a large cache would take longer than solving a small level.
        let wanted = board.size().saturating_mul(board.goals.count().min(256).pow(2) * 256);
        let wanted = wanted.min(MOST_CACHE_BYTES);
        let bytes = if motion == Motion::Push { wanted.min(meter.free_bytes / 16) } else { 0 };
        meter.claim(bytes + bytes / 4)?;
        let corrals = (motion == Motion::Push).then(|| Corrals::new(board, bytes / 4));
        let matching = Matching::new(board, motion, bytes);
        Ok(Self { motion, distances, freeze: Freeze::default(), matching, corrals })
    }

    /// `regions` must be those of `position`, all labelled.
    pub fn is_lost(
        &mut self,
        board: &Board,
        position: &Position,
        regions: &Regions,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let Position { boxes, player } = position;
        meter.spend(board.size())?;
        let Some(corrals) = &mut self.corrals else {
            return self.matching.is_impossible(board, boxes, &board.set([]), *player, meter);
        };
        let frozen = self.freeze.find(board, &self.distances, boxes);
        Ok(!frozen.is_within(&board.goals)
            || self.matching.is_impossible(board, boxes, frozen, *player, meter)?
            || corrals.any_is_lost(board, &self.distances, position, regions, meter)?)
    }
}
