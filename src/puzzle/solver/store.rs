//! Every position that has been seen, once each, with the way back to its root.

use super::{
    bits::{Bits, Spot},
    meter::{Halt, Meter},
};

pub type Id = u32;

/// Blocks are never moved, so growing needs no room for a second copy.
const BYTES_PER_BLOCK: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct Record<const N: usize, T> {
    pub boxes: Bits<N>,
    player: u32,
    /// A root is its own parent.
    pub parent: Id,
    pub notes: T,
}

impl<const N: usize, T> Record<N, T> {
    pub fn player(&self) -> Spot {
        self.player as Spot
    }
}

/// `T` is whatever a search notes about a position.
pub struct Store<const N: usize, T> {
    blocks: Vec<Vec<Record<N, T>>>,
    count: usize,
    /// An open-addressing hash table, at most half full: part of a hash, and one more than an id.
    slots: Vec<(u32, Id)>,
}

impl<const N: usize, T> Store<N, T> {
    const PER_BLOCK: usize = (BYTES_PER_BLOCK / size_of::<Record<N, T>>()).next_power_of_two();

    pub fn new() -> Self {
        Self { blocks: Vec::new(), count: 0, slots: vec![(0, 0); 256] }
    }

    #[inline]
    pub fn find(&self, boxes: &Bits<N>, player: Spot) -> Option<Id> {
        let (hash, mask) = (boxes.fingerprint(player) as u32, self.slots.len() - 1);
        let mut slot = hash as usize & mask;
        loop {
            let id = self.slots[slot].1.checked_sub(1)?;
            if self.slots[slot].0 == hash && self[id].player() == player && self[id].boxes == *boxes
            {
                return Some(id);
            }
            slot = (slot + 1) & mask;
        }
    }

    /// Adds a position that is not here yet. Ids count up from 0.
    #[inline]
    pub fn add(
        &mut self,
        (boxes, player): (Bits<N>, Spot),
        parent: Option<Id>,
        notes: T,
        meter: &mut Meter,
    ) -> Result<Id, Halt> {
        let id = self.count as Id;
        if self.count * 2 >= self.slots.len() {
            self.double_slots(meter)?;
        }
        if self.count.is_multiple_of(Self::PER_BLOCK) {
            let mut block = Vec::new();
            meter.reserve(&mut block, Self::PER_BLOCK)?;
            self.blocks.push(block);
        }
        let record = Record { boxes, player: player as u32, parent: parent.unwrap_or(id), notes };
        self.blocks[self.count / Self::PER_BLOCK].push(record);
        self.count += 1;
        self.give_slot((boxes.fingerprint(player) as u32, id + 1));
        meter.progress.positions += 1;
        Ok(id)
    }

    fn double_slots(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        let (mut slots, count) = (Vec::new(), self.slots.len() * 2);
        meter.reserve(&mut slots, count)?;
        slots.resize(count, (0, 0));
        let old = std::mem::replace(&mut self.slots, slots);
        for slots in old.chunks(1 << 12) {
            slots.iter().filter(|slot| slot.1 != 0).for_each(|&slot| self.give_slot(slot));
            meter.spend(slots.len() / 2)?;
        }
        meter.release(size_of_val(&old[..]));
        Ok(())
    }

    #[inline(always)]
    fn give_slot(&mut self, entry: (u32, Id)) {
        let mask = self.slots.len() - 1;
        let mut slot = entry.0 as usize & mask;
        while self.slots[slot].1 != 0 {
            slot = (slot + 1) & mask;
        }
        self.slots[slot] = entry;
    }

    /// The ids from `id` back to its root.
    pub fn lineage(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(id), |&id| Some(self[id].parent).filter(|&parent| parent != id))
    }
}

impl<const N: usize, T> std::ops::Index<Id> for Store<N, T> {
    type Output = Record<N, T>;

    #[inline(always)]
    fn index(&self, id: Id) -> &Self::Output {
        &self.blocks[id as usize / Self::PER_BLOCK][id as usize % Self::PER_BLOCK]
    }
}

impl<const N: usize, T> std::ops::IndexMut<Id> for Store<N, T> {
    #[inline(always)]
    fn index_mut(&mut self, id: Id) -> &mut Self::Output {
        &mut self.blocks[id as usize / Self::PER_BLOCK][id as usize % Self::PER_BLOCK]
    }
}
