//! Counts work and memory. Work stands in for time, so that every machine searches alike.

use super::Progress;

/// A unit of work is about one visit to one spot, so this is well under a millisecond.
const WORK_BETWEEN_REPORTS: u64 = 20_000;

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Halt {
    Stopped,
    OutOfMemory,
}

pub struct Meter<'a> {
    pub progress: Progress,
    pub free_bytes: usize,
    work: u64,
    next_report: u64,
    keep_going: &'a mut dyn FnMut(Progress) -> bool,
}

impl<'a> Meter<'a> {
    pub fn new(free_bytes: usize, keep_going: &'a mut dyn FnMut(Progress) -> bool) -> Self {
        Self { progress: Progress::default(), free_bytes, work: 0, next_report: 0, keep_going }
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Halt> {
        self.work += work as u64;
        if self.work >= self.next_report {
            self.next_report = self.work + WORK_BETWEEN_REPORTS;
            if !(self.keep_going)(self.progress) {
                return Err(Halt::Stopped);
            }
        }
        Ok(())
    }

    pub fn claim(&mut self, bytes: usize) -> Result<(), Halt> {
        self.free_bytes = self.free_bytes.checked_sub(bytes).ok_or(Halt::OutOfMemory)?;
        Ok(())
    }

    pub fn release(&mut self, bytes: usize) {
        self.free_bytes += bytes;
    }

    /// Makes room for `extra` items. The old and the new buffer must both fit while it moves.
    pub fn grow<T>(&mut self, items: &mut Vec<T>, extra: usize) -> Result<(), Halt> {
        let (old, needed) = (items.capacity(), items.len() + extra);
        if needed > old {
            let new = needed + needed / 2;
            self.claim(new.saturating_mul(size_of::<T>()))?;
            items.try_reserve_exact(new - items.len()).map_err(|_| Halt::OutOfMemory)?;
            self.release(old * size_of::<T>());
        }
        Ok(())
    }

    pub fn push<T>(&mut self, items: &mut Vec<T>, item: T) -> Result<(), Halt> {
        self.grow(items, 1)?;
        items.push(item);
        Ok(())
    }
}
