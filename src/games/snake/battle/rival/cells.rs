//! Sets of cells as bits, so that a flood spreads over the whole field in a few instructions.

use std::{
    array,
    ops::{BitAnd, BitOr, Not},
};

use super::super::SIDE;
use crate::grid::{Cell, Direction};

const ROW: usize = SIDE as usize;
const WORDS: usize = (ROW * ROW).div_ceil(64);

/// A cell's number in reading order. The border is all wall, so no step leaves the field.
pub type Spot = usize;

pub fn spot_of(cell: Cell) -> Spot {
    (cell.y * SIDE + cell.x) as Spot
}

pub fn step(spot: Spot, way: Direction) -> Spot {
    [spot - ROW, spot + 1, spot + ROW, spot - 1][way as usize]
}

pub fn distance(one: Spot, other: Spot) -> usize {
    (one % ROW).abs_diff(other % ROW) + (one / ROW).abs_diff(other / ROW)
}

pub const MIDDLE: Spot = ROW * ROW / 2;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cells([u64; WORDS]);

impl Cells {
    pub fn has(&self, spot: Spot) -> bool {
        self.0[spot / 64] >> (spot % 64) & 1 == 1
    }

    pub fn set(&mut self, spot: Spot, is_in: bool) {
        let word = &mut self.0[spot / 64];
        *word = *word & !(1 << (spot % 64)) | u64::from(is_in) << (spot % 64);
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// These cells and their neighbours.
    pub fn spread(&self) -> Self {
        Self(array::from_fn(|at| {
            let word = self.0[at];
            let before = if at > 0 { self.0[at - 1] } else { 0 };
            let after = if at + 1 < WORDS { self.0[at + 1] } else { 0 };
            let by = |bits: usize| {
                word << bits | before >> (64 - bits) | word >> bits | after << (64 - bits)
            };
            word | by(1) | by(ROW)
        }))
    }
}

impl FromIterator<Spot> for Cells {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut cells = Self::default();
        spots.into_iter().for_each(|spot| cells.set(spot, true));
        cells
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
