//! How far a box that is alone on the board is from its nearest target.

use super::{
    board::{Board, Motion, SIDES, Side},
    spots::Spot,
    trips::Trips,
};
use crate::puzzle::solver::meter::{Halt, Meter};

pub const UNREACHABLE: u32 = 1 << 24;

/// Pushes, by the box's spot and the side that the player is on.
pub struct Distances(Vec<[u32; 4]>);

impl Distances {
    pub fn new(
        board: &Board,
        trips: &mut Trips,
        targets: impl IntoIterator<Item = Spot>,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        trips.cuts.analyse(board, &board.set([]), board.start.player);
        trips.begin_anywhere(board, targets);
        trips.spread(board, Motion::Pull, |_, _| true, meter)?;
        let mut table = vec![[UNREACHABLE; 4]; board.size()];
        for stop in &trips.stops {
            for side in SIDES.into_iter().filter(|side| stop.sides >> side & 1 != 0) {
                table[stop.spot][side] = stop.pushes;
            }
        }
        Ok(Self(table))
    }

    #[inline(always)]
    pub fn get(&self, spot: Spot, side: Side) -> u32 {
        self.0[spot][side]
    }

    #[inline(always)]
    pub fn is_live(&self, spot: Spot, side: Side) -> bool {
        self.get(spot, side) != UNREACHABLE
    }
}
