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
    /// Past this much work it halts, as if it had been told to.
    deadline: u64,
    is_told_to_stop: bool,
    keep_going: &'a mut dyn FnMut(Progress) -> bool,
}

impl<'a> Meter<'a> {
    pub fn new(free_bytes: usize, keep_going: &'a mut dyn FnMut(Progress) -> bool) -> Self {
        let (progress, deadline) = (Progress::default(), u64::MAX);
        Self {
            progress,
            free_bytes,
            work: 0,
            next_report: 0,
            deadline,
            is_told_to_stop: false,
            keep_going,
        }
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Halt> {
        self.work += work as u64;
        if self.work >= self.next_report { self.report() } else { Ok(()) }
    }

    #[cold]
    fn report(&mut self) -> Result<(), Halt> {
        self.next_report = self.work + WORK_BETWEEN_REPORTS;
        self.is_told_to_stop = !(self.keep_going)(self.progress);
        if self.is_told_to_stop || self.work > self.deadline { Err(Halt::Stopped) } else { Ok(()) }
    }

    /// Whether so much work, and the memory, are enough for `job`.
    pub fn finishes_within(
        &mut self,
        work: u64,
        job: impl FnOnce(&mut Self) -> Result<(), Halt>,
    ) -> Result<bool, Halt> {
        let outer = std::mem::replace(&mut self.deadline, self.work.saturating_add(work));
        let ending = job(self);
        self.deadline = outer;
        if self.is_told_to_stop { Err(Halt::Stopped) } else { Ok(ending.is_ok()) }
    }

    pub fn claim(&mut self, bytes: usize) -> Result<(), Halt> {
        self.free_bytes = self.free_bytes.checked_sub(bytes).ok_or(Halt::OutOfMemory)?;
        Ok(())
    }

    pub fn release(&mut self, bytes: usize) {
        self.free_bytes += bytes;
    }

    /// Makes room for `extra` items, and for more to come.
    #[inline]
    pub fn grow<T>(&mut self, items: &mut Vec<T>, extra: usize) -> Result<(), Halt> {
        let needed = items.len() + extra;
        if needed > items.capacity() { self.reserve(items, needed + needed / 2) } else { Ok(()) }
    }

    /// Makes room for `count` items in all. The old and the new buffer must both fit while it moves.
    pub fn reserve<T>(&mut self, items: &mut Vec<T>, count: usize) -> Result<(), Halt> {
        let old = items.capacity();
        self.claim(count.saturating_mul(size_of::<T>()))?;
        items.try_reserve_exact(count - items.len()).map_err(|_| Halt::OutOfMemory)?;
        self.release(old * size_of::<T>());
        Ok(())
    }

    #[inline]
    pub fn push<T>(&mut self, items: &mut Vec<T>, item: T) -> Result<(), Halt> {
        self.grow(items, 1)?;
        items.push(item);
        Ok(())
    }
}
