//! The feature space: a queue of work for each of its cells, served in turn.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
};

use crate::puzzle::solver::meter::{Halt, Meter};

const BYTES_PER_CELL: usize = 256;

pub struct Agenda<T> {
    cells: BTreeMap<u64, BinaryHeap<Reverse<T>>>,
    last_served: u64,
}

impl<T: Ord> Agenda<T> {
    pub fn new() -> Self {
        Self { cells: BTreeMap::new(), last_served: 0 }
    }

    pub fn add(&mut self, cell: u64, task: T, meter: &mut Meter) -> Result<(), Halt> {
        let queue = self.cells.entry(cell).or_default();
        if queue.capacity() == 0 {
            meter.claim(BYTES_PER_CELL)?;
        }
        if queue.len() == queue.capacity() {
            let (old, extra) = (queue.len(), queue.len() / 2 + 4);
            meter.claim((old + extra) * size_of::<T>())?;
            queue.reserve_exact(extra);
            meter.release(old * size_of::<T>());
        }
        queue.push(Reverse(task));
        Ok(())
    }

    /// The least task of the next cell that has any. Cells are served from worst to best, so a
    /// run of improving moves is followed within one round.
    pub fn take(&mut self) -> Option<(u64, T)> {
        let has_work = |(_, queue): &(&u64, &BinaryHeap<_>)| !queue.is_empty();
        let better = self.cells.range(..self.last_served).rev();
        let (&cell, _) = better.chain(self.cells.iter().rev()).find(has_work)?;
        self.last_served = cell;
        self.cells.get_mut(&cell)?.pop().map(|Reverse(task)| (cell, task))
    }
}
