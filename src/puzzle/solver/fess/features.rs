//! What the search knows about a position, and about a move that it has not tried yet.

use crate::puzzle::solver::{
    board::{Board, Move, Side},
    spots::Spot,
};

/// What a position is judged by. Less is better in each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    pub out_of_plan: u8,
    pub steps_left: u16,
    /// Connectivity: how many regions the boxes cut the floor into.
    pub regions: u8,
    /// Room connectivity: how many boxes stand in passages.
    pub blocked_doors: u8,
    pub hotspots: u8,
    /// How many spots the player cannot walk to.
    pub out_of_reach: u16,
}

impl Features {
    /// All features as one number, the most important first.
    pub fn rank(self) -> u64 {
        // A box out of plan is a step more: it must be brought back before it can be packed.
        u64::from(self.steps_left.saturating_add(self.out_of_plan.into())) << 48
            | u64::from(self.out_of_plan) << 40
            | u64::from(self.regions) << 32
            | u64::from(self.blocked_doors) << 24
            | u64::from(self.hotspots) << 16
            | u64::from(self.out_of_reach)
    }

    /// The cell of the feature space. Hotspots and reach only break ties within it.
    pub fn cell(self) -> u64 {
        self.rank() >> 24
    }
}

/// A move and where it leads, in few bytes, because most of the memory holds these.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub features: Features,
    from: u32,
    to: u32,
    /// The side of the box that the player ends on.
    side: u8,
    pub pushes: u8,
    /// Whether the player can then walk to floor that was out of reach.
    pub explores: bool,
    /// What trying it adds to the weight of a line of play. Nothing, if an advisor chose it.
    pub cost: u8,
}

impl Candidate {
    /// A single push or pull that no advisor has chosen.
    pub fn new(features: Features, from: Spot, to: Spot, side: Side) -> Self {
        let (from, to, side) = (from as u32, to as u32, side as u8);
        Self { features, from, to, side, pushes: 1, explores: false, cost: 1 }
    }

    pub fn step(&self, board: &Board) -> Move {
        let (from, to) = (self.from as Spot, self.to as Spot);
        Move { from, to, player: board.next(to, self.side.into()) }
    }
}
