//! Lost patterns that have been learnt: a few boxes, and where the player is.

use crate::puzzle::solver::{
    bits::Spot,
    floor::Position,
    meter::{Halt, Meter},
};

/// Past this, looking through them costs more than finding them again.
const MOST_FOR_A_SPOT: usize = 64;

/// For each spot, the patterns with a box on it. Those that often match drift to the front.
pub struct Patterns<const N: usize> {
    by_spot: Vec<Vec<Position<N>>>,
    free_bytes: usize,
}

impl<const N: usize> Patterns<N> {
    pub fn new(size: usize, bytes: usize, meter: &mut Meter) -> Result<Self, Halt> {
        meter.claim(bytes + size * 24)?;
        Ok(Self { by_spot: vec![Vec::new(); size], free_bytes: bytes })
    }

    pub fn learn(&mut self, pattern: &Position<N>) {
        for spot in pattern.boxes.iter() {
            let known = &mut self.by_spot[spot];
            if known.len() == MOST_FOR_A_SPOT {
                known.pop();
            } else if let Some(left) = self.free_bytes.checked_sub(2 * size_of_val(pattern)) {
                self.free_bytes = left;
            } else {
                continue;
            }
            known.insert(known.len() / 2, *pattern);
        }
    }

    pub fn work(&self, moved: Spot) -> usize {
        self.by_spot[moved].len() * N / 32
    }

    /// Whether the box on `moved` completes a pattern.
    #[inline]
    pub fn fit(&mut self, position: &Position<N>, moved: Spot) -> bool {
        let known = &mut self.by_spot[moved];
        let found = known.iter().position(|pattern| {
            pattern.boxes.is_within(&position.boxes) && pattern.reach.meets(&position.reach)
        });
        found.inspect(|&index| known.swap(index, index / 2)).is_some()
    }
}
