//! What the search knows about a position, and how each style of search weighs that.

use super::style::{Aim, Room, Style};

/// What a position is judged by. Less is better in each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    pub steps_left: i32,
    pub out_of_plan: i32,
    /// Connectivity: how many regions the boxes cut the floor into.
    pub regions: i32,
    /// Room connectivity: how many boxes stand in passages.
    pub blocked_doors: i32,
    pub hotspots: i32,
    /// The pushes that the boxes need, if none is ever in another's way.
    pub distance: i32,
}

pub const RANK_BITS: u32 = 48;

#[inline(always)]
fn field(value: i32, bits: u32) -> u64 {
    (value as u32).min((1 << bits) - 1).into()
}

impl Features {
    /// All features as one number, the most important first.
    #[inline(always)]
    pub fn rank(self, aim: Aim) -> u64 {
        // A box out of plan is a step more: it must be brought back before it can be packed.
        let packing = self.steps_left + self.out_of_plan;
        let progress = match aim {
            Aim::Packing | Aim::Nearing => {
                field(packing, 14) << 16
                    | field(self.out_of_plan, 5) << 11
                    | field(self.regions, 6) << 5
                    | field(self.blocked_doors, 5)
            }
            Aim::Blend { region, step } => {
                let hindrance = region * self.regions + 2 * self.blocked_doors;
                field(self.distance + step * packing + hindrance, 14) << 16
            }
        };
        progress << 18 | field(self.hotspots, 6) << 12 | field(self.distance, 12)
    }

    /// The cell of the feature space, for a position with so many `moves` of one push each.
    /// Hotspots and distance only break ties within a cell.
    pub fn cell(self, style: &Style, moves: impl FnOnce() -> usize) -> u32 {
        let cell = (self.rank(style.aim) >> 18) as u32;
        match style.room {
            Room::Traffic => cell,
            Room::Mobility(lot) => (cell | 31) - (moves() as u32 / lot).min(31),
        }
    }
}
