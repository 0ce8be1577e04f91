//! Every position that a search has seen, once each, with the way back to its root.

use super::{board::Position, spots::Spot};
use crate::puzzle::solver::meter::{Halt, Meter};

pub type Id = u32;
const NONE: Id = Id::MAX;

#[derive(Clone, Copy)]
struct Record {
    hash: u32,
    player: u32,
    parent: Id,
}

/// The player of a stored position is on the lowest spot of their region.
#[derive(Default)]
pub struct Store {
    /// The boxes of all positions, end to end.
    words: Vec<u64>,
    records: Vec<Record>,
    /// An open-addressing hash table, at most half full.
    slots: Vec<Id>,
}

impl Store {
    fn boxes(&self, id: Id) -> &[u64] {
        let width = self.words.len() / self.records.len();
        &self.words[id as usize * width..][..width]
    }

    pub fn load(&self, id: Id, position: &mut Position) {
        position.boxes.words.clear();
        position.boxes.words.extend_from_slice(self.boxes(id));
        position.player = self.records[id as usize].player as Spot;
    }

    pub fn find(&self, position: &Position) -> Option<Id> {
        let mask = self.slots.len().checked_sub(1)?;
        let hash = position.boxes.fingerprint(position.player) as u32;
        let ids = (0..).map(|probe| self.slots[(hash as usize).wrapping_add(probe) & mask]);
        ids.take_while(|&id| id != NONE).find(|&id| {
            let record = self.records[id as usize];
            record.hash == hash
                && record.player as Spot == position.player
                && self.boxes(id) == position.boxes.words
        })
    }

    /// Adds a position that is not here yet. Ids count up from 0.
    pub fn add(
        &mut self,
        position: &Position,
        parent: Option<Id>,
        meter: &mut Meter,
    ) -> Result<Id, Halt> {
        let id = self.records.len() as Id;
        if self.records.len() * 2 >= self.slots.len() {
            self.double_slots(meter)?;
        }
        meter.grow(&mut self.words, position.boxes.words.len())?;
        let hash = position.boxes.fingerprint(position.player) as u32;
        let record =
            Record { hash, player: position.player as u32, parent: parent.unwrap_or(NONE) };
        meter.push(&mut self.records, record)?;
        self.words.extend_from_slice(&position.boxes.words);
        self.give_slot(id);
        meter.progress.positions += 1;
        Ok(id)
    }

    fn double_slots(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        let count = (self.slots.len() * 2).max(64);
        meter.claim(count * size_of::<Id>())?;
        meter.release(self.slots.len() * size_of::<Id>());
        self.slots = vec![NONE; count];
        for id in 0..self.records.len() as Id {
            self.give_slot(id);
            meter.spend(4)?;
        }
        Ok(())
    }

    fn give_slot(&mut self, id: Id) {
        let mask = self.slots.len() - 1;
        let mut slot = self.records[id as usize].hash as usize & mask;
        while self.slots[slot] != NONE {
            slot = (slot + 1) & mask;
        }
        self.slots[slot] = id;
    }

    pub fn set_parent(&mut self, id: Id, parent: Id) {
        self.records[id as usize].parent = parent;
    }

    /// The positions from `id` back to its root.
    pub fn lineage(&self, id: Id) -> impl Iterator<Item = Position> {
        let parent = |&id: &Id| Some(self.records[id as usize].parent).filter(|&id| id != NONE);
        std::iter::successors(Some(id), parent).map(|id| {
            let mut position = Position::default();
            self.load(id, &mut position);
            position
        })
    }
}
