//! The feature space: a queue of work for each of its cells, served in turn.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::puzzle::solver::meter::{Halt, Meter};

const BYTES_PER_CELL: usize = 64;

/// Rounds go over all cells, then the best quarter, then the best sixteenth, for as long each.
const FOCUSES: usize = 3;

pub struct Agenda<T> {
    /// Sorted by their keys, the best first.
    cells: Vec<(u32, BinaryHeap<Reverse<T>>)>,
    last_served: usize,
    focus: usize,
    /// How many have been served since the focus changed.
    turns: usize,
    bytes_per_cell: usize,
    /// What it has claimed.
    pub bytes: usize,
}

impl<T: Ord> Agenda<T> {
    /// Its owner keeps `extra_bytes` about each cell.
    pub fn new(extra_bytes: usize) -> Self {
        let bytes_per_cell = BYTES_PER_CELL + extra_bytes;
        Self { cells: Vec::new(), last_served: 0, focus: 0, turns: 0, bytes_per_cell, bytes: 0 }
    }

    pub fn add(
        &mut self,
        cell: u32,
        tasks: impl ExactSizeIterator<Item = T>,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let index = self.cells.partition_point(|it| it.0 < cell);
        if self.cells.get(index).is_none_or(|it| it.0 != cell) {
            meter.claim(self.bytes_per_cell)?;
            self.bytes += self.bytes_per_cell;
            self.cells.insert(index, (cell, BinaryHeap::new()));
            self.last_served += usize::from(index <= self.last_served);
        }
        let queue = &mut self.cells[index].1;
        if queue.len() + tasks.len() > queue.capacity() {
            let (old, extra) = (queue.capacity(), queue.len() / 2 + tasks.len());
            meter.claim((queue.len() + extra) * size_of::<T>())?;
            queue.try_reserve_exact(extra).map_err(|_| Halt::OutOfMemory)?;
            meter.release(old * size_of::<T>());
            self.bytes += (queue.len() + extra - old) * size_of::<T>();
        }
        tasks.for_each(|task| queue.push(Reverse(task)));
        Ok(())
    }

    /// The least task of the next cell that has any. Cells are served from worst to best, so a
    /// run of improving moves is followed within one round.
    pub fn take(&mut self) -> Option<(u32, T)> {
        self.turns += 1;
        if self.turns >= self.cells.len() {
            (self.turns, self.focus) = (0, (self.focus + 1) % FOCUSES);
        }
        let served = self.cells.len().div_ceil(1 << (2 * self.focus));
        let mut turns =
            [self.last_served, served, self.cells.len()].into_iter().flat_map(|end| (0..end).rev());
        self.last_served = turns.find(|&index| !self.cells[index].1.is_empty())?;
        let (cell, queue) = self.cells.get_mut(self.last_served)?;
        queue.pop().map(|Reverse(task)| (*cell, task))
    }
}
