//! Floor cells as small numbers, and sets of them at one bit each.

/// A floor cell's number. Every wall is [`WALL`].
pub type Spot = usize;
pub const WALL: Spot = 0;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spots {
    pub words: Vec<u64>,
}

impl Spots {
    /// A set with room for the spots below `limit`.
    pub fn new(limit: usize, members: impl IntoIterator<Item = Spot>) -> Self {
        let mut set = Self { words: vec![0; limit.div_ceil(64)] };
        members.into_iter().for_each(|spot| set.insert(spot));
        set
    }

    #[inline(always)]
    pub fn has(&self, spot: Spot) -> bool {
        self.words[spot / 64] >> (spot % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, spot: Spot) {
        self.words[spot / 64] |= 1 << (spot % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, spot: Spot) {
        self.words[spot / 64] &= !(1 << (spot % 64));
    }

    /// Empties the set, with room for the spots below `limit`.
    pub fn clear(&mut self, limit: usize) {
        self.words.clear();
        self.words.resize(limit.div_ceil(64), 0);
    }

    /// Makes this set equal to another, without allocating.
    pub fn assign(&mut self, other: &Self) {
        self.words.clone_from(&other.words);
    }

    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.words.iter().zip(&other.words).all(|(ours, theirs)| ours & !theirs == 0)
    }

    pub fn iter(&self) -> Members<'_> {
        Members { words: &self.words, next_word: 0, bits: 0 }
    }

    /// A hash of these boxes with the player on `player`.
    pub fn fingerprint(&self, player: Spot) -> u64 {
        self.words.iter().fold(scramble(player as u64 + 1), |hash, word| scramble(hash ^ word))
    }
}

/// The last step of SplitMix64: every bit of the input affects every bit of the output.
fn scramble(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

pub struct Members<'a> {
    words: &'a [u64],
    next_word: usize,
    bits: u64,
}

impl Iterator for Members<'_> {
    type Item = Spot;

    #[inline(always)]
    fn next(&mut self) -> Option<Spot> {
        while self.bits == 0 {
            self.bits = *self.words.get(self.next_word)?;
            self.next_word += 1;
        }
        let spot = (self.next_word - 1) * 64 + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(spot)
    }
}
