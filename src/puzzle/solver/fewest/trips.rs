//! Macro moves: everywhere that one box can be taken while the others stay.

use super::{
    board::{Board, Motion, Side},
    cuts::Cuts,
    spots::{Spot, Spots},
};
use crate::puzzle::solver::meter::{Halt, Meter};

/// One way for the trip to end. No two leave the same position.
#[derive(Clone, Copy)]
pub struct Stop {
    pub spot: Spot,
    /// A bit for each side of the box that the player can then walk to.
    pub sides: u8,
    pub pushes: u32,
    /// The stop one push earlier, as an index, and the side that the push was made from.
    pub earlier: usize,
    pub side: Side,
}

pub struct Trips {
    pub cuts: Cuts,
    /// Nearest first, beginning with where the box stands.
    pub stops: Vec<Stop>,
    seen_sides: Vec<u8>,
}

impl Trips {
    pub fn new(board: &Board) -> Self {
        Self { cuts: Cuts::new(board), stops: Vec::new(), seen_sides: vec![0; board.size()] }
    }

    /// Starts a trip for the box on `from`. It must not be among the `others`.
    pub fn lift(&mut self, board: &Board, others: &Spots, from: Spot, player: Spot) {
        self.cuts.analyse(board, others, player);
        self.clear();
        if self.cuts.is_open(from) {
            self.begin(board, from, player);
        }
    }

    /// Starts from all of `spots` at once, with the player on any side, on the floor as last
    /// analysed.
    pub fn begin_anywhere(&mut self, board: &Board, spots: impl IntoIterator<Item = Spot>) {
        self.clear();
        for spot in spots {
            for (side, player) in board.around(spot).into_iter().enumerate() {
                let is_open = self.cuts.is_open(spot) && self.cuts.is_open(player);
                if is_open && self.seen_sides[spot] >> side & 1 == 0 {
                    self.begin(board, spot, player);
                }
            }
        }
    }

    fn clear(&mut self) {
        self.stops.clear();
        self.seen_sides.fill(0);
    }

    fn begin(&mut self, board: &Board, spot: Spot, player: Spot) {
        let sides = self.cuts.sides_in_reach(board, spot, player);
        self.seen_sides[spot] |= sides;
        self.stops.push(Stop { spot, sides, pushes: 0, earlier: 0, side: 0 });
    }

    /// Finds every stop, keeping to the spots and player's sides that are `allowed`.
    pub fn spread(
        &mut self,
        board: &Board,
        motion: Motion,
        allowed: impl Fn(Spot, Side) -> bool,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        // This pays for the analysis of the floor as well.
        meter.spend(board.size() / 8 + 2 * self.cuts.area())?;
        let mut earlier = 0;
        while let Some(&Stop { spot: from, sides: mut untried, pushes, .. }) =
            self.stops.get(earlier)
        {
            while untried != 0 {
                let side = untried.trailing_zeros() as Side;
                untried &= untried - 1;
                let step = board.shift(motion, from, side);
                let (spot, player) = (step.to, step.player);
                let is_new = self.seen_sides[spot] >> side & 1 == 0;
                if is_new
                    & self.cuts.is_open(spot)
                    & self.cuts.is_open(player)
                    & allowed(spot, side)
                {
                    let sides = self.cuts.sides_in_reach(board, spot, player);
                    self.seen_sides[spot] |= sides;
                    self.stops.push(Stop { spot, sides, pushes: pushes + 1, earlier, side });
                }
            }
            earlier += 1;
            meter.spend(3)?;
        }
        Ok(())
    }

    /// The stop that leaves the box on `spot`, and the player able to walk to `player`.
    pub fn stop_at(&self, board: &Board, spot: Spot, player: Spot) -> Option<&Stop> {
        if self.seen_sides[spot] == 0 || !self.cuts.is_open(player) {
            return None;
        }
        let sides = self.cuts.sides_in_reach(board, spot, player);
        self.stops.iter().find(|stop| stop.spot == spot && stop.sides == sides)
    }
}
