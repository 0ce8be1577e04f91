//! Whether a position has anything that no earlier one in its cell of the feature space had.
//!
//! Most positions only combine moves that have each been tried, in parts of the board that have
//! nothing to do with each other. Those can wait.

use std::collections::BTreeMap;

use crate::puzzle::solver::floor::Position;

/// For each cell, everywhere that boxes have stood and that the player could walk to.
#[derive(Default)]
pub struct Novelty<const N: usize>(BTreeMap<u32, Position<N>>);

impl<const N: usize> Novelty<N> {
    /// With room for the tree's half-empty nodes.
    pub const BYTES_PER_CELL: usize = 3 * size_of::<Position<N>>();

    pub fn is_new(&mut self, cell: u32, position: &Position<N>) -> bool {
        let Some(seen) = self.0.get_mut(&cell) else {
            self.0.insert(cell, *position);
            return true;
        };
        let before = *seen;
        seen.boxes |= position.boxes;
        seen.reach |= position.reach;
        *seen != before
    }
}
