//! Sets of cells at one bit each, so that one instruction works on many cells.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

/// A cell's number. Cells are counted along the rows.
pub type Spot = usize;

/// Sets of up to this many words have rows that are shorter than a word.
pub const MOST_NARROW_WORDS: usize = 20;

/// `N` words of 64 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub const NONE: Self = Self([0; N]);

    #[inline(always)]
    fn by_word(word: impl Fn(usize) -> u64) -> Self {
        let mut set = Self::NONE;
        for index in 0..N {
            set.0[index] = word(index);
        }
        set
    }

    /// Words past either end are empty.
    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        if index < N { self.0[index] } else { 0 }
    }

    #[inline(always)]
    pub fn only(spot: Spot) -> Self {
        Self::by_word(|index| u64::from(index == spot / 64) << (spot % 64))
    }

    #[inline(always)]
    pub fn has(&self, spot: Spot) -> bool {
        self.word(spot / 64) >> (spot % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, spot: Spot) {
        self.0[spot / 64] |= 1 << (spot % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, spot: Spot) {
        self.0[spot / 64] &= !(1 << (spot % 64));
    }

    #[inline(always)]
    pub fn moved(self, from: Spot, to: Spot) -> Self {
        (self - Self::only(from)) | Self::only(to)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub fn is_within(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    #[inline(always)]
    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn first(&self) -> Option<Spot> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(index * 64 + self.0[index].trailing_zeros() as usize)
    }

    #[inline(always)]
    pub fn last(&self) -> Option<Spot> {
        let index = self.0.iter().rposition(|&word| word != 0)?;
        Some(index * 64 + self.0[index].ilog2() as usize)
    }

    #[inline(always)]
    pub fn iter(self) -> Members<N> {
        Members { word: self.0[0], index: 0, set: self }
    }

    /// Every spot moved to the number that is `by` higher. `by` must not be 0.
    #[inline(always)]
    pub fn raised(&self, by: usize) -> Self {
        let (words, bits) = (if N > MOST_NARROW_WORDS { by / 64 } else { 0 }, by % 64);
        Self::by_word(|index| {
            let source = index.wrapping_sub(words);
            self.word(source) << bits | self.word(source.wrapping_sub(1)) >> 1 >> (63 - bits)
        })
    }

    #[inline(always)]
    pub fn lowered(&self, by: usize) -> Self {
        let (words, bits) = (if N > MOST_NARROW_WORDS { by / 64 } else { 0 }, by % 64);
        Self::by_word(|index| {
            self.word(index + words) >> bits | self.word(index + words + 1) << 1 << (63 - bits)
        })
    }

    /// Grows over every `open` spot that is joined to it, on rows that are `stride` long.
    #[inline]
    pub fn flood(mut self, open: &Self, stride: usize) -> Self {
        loop {
            let mut grown = 0;
            for index in 0..N {
                grown |= self.flood_word(index, open.0[index], stride);
            }
            if N > 2 && grown != 0 {
                grown = 0;
                for index in (0..N).rev() {
                    grown |= self.flood_word(index, open.0[index], stride);
                }
            }
            if grown == 0 {
                return self;
            }
        }
    }

    /// Returns the bits that it added.
    #[inline(always)]
    fn flood_word(&mut self, index: usize, open: u64, stride: usize) -> u64 {
        let (words, bits) = (if N > MOST_NARROW_WORDS { stride / 64 } else { 0 }, stride % 64);
        let (old, above, below) = (self.0[index], index.wrapping_sub(words), index + words);
        let down = self.word(above) << bits | self.word(above.wrapping_sub(1)) >> 1 >> (63 - bits);
        let up = self.word(below) >> bits | self.word(below + 1) << 1 << (63 - bits);
        let along = self.word(index.wrapping_sub(1)) >> 63 | self.word(index + 1) << 63;
        let mut new = (old | old >> 1 | down | up | along) & open;
        new |= new >> 2 & (open & open >> 1);
        // The carry of an addition runs to the end of each stretch of open cells.
        new |= (new.wrapping_add(open) ^ open) & open;
        self.0[index] = new;
        new ^ old
    }

    /// A hash of these boxes with the player on `player`.
    #[inline(always)]
    pub fn fingerprint(&self, player: Spot) -> u64 {
        let start = (player as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0.iter().fold(start, |hash, word| scramble(hash ^ word))
    }
}

/// The last step of SplitMix64: every bit of the input affects every bit of the output.
#[inline(always)]
pub fn scramble(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

macro_rules! operator {
    ($name:ident $method:ident $(, $assign:ident $assign_method:ident)?: $word:expr) => {
        impl<const N: usize> $name for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::by_word(|index| $word(self.0[index], other.0[index]))
            }
        }

        $(impl<const N: usize> $assign for Bits<N> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign: u64::bitand);
operator!(BitOr bitor, BitOrAssign bitor_assign: u64::bitor);
operator!(BitXor bitxor: u64::bitxor);
operator!(Sub sub, SubAssign sub_assign: |ours: u64, theirs: u64| ours & !theirs);

impl<const N: usize> FromIterator<Spot> for Bits<N> {
    fn from_iter<T: IntoIterator<Item = Spot>>(spots: T) -> Self {
        let mut set = Self::NONE;
        spots.into_iter().for_each(|spot| set.insert(spot));
        set
    }
}

pub struct Members<const N: usize> {
    word: u64,
    index: usize,
    set: Bits<N>,
}

impl<const N: usize> Iterator for Members<N> {
    type Item = Spot;

    #[inline(always)]
    fn next(&mut self) -> Option<Spot> {
        while self.word == 0 {
            self.index += 1;
            self.word = *self.set.0.get(self.index)?;
        }
        let spot = self.index * 64 + self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(spot)
    }
}
