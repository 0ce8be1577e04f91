//! Corrals that can never be opened, found by a small search with only the boxes around them.

use std::collections::VecDeque;

use super::{freeze::frozen_boxes, patterns::Patterns};
use crate::puzzle::solver::{
    bits::{Bits, Spot},
    distances::Distances,
    floor::{Floor, Move, Position, SIDES},
    meter::{Halt, Meter},
};

/// What the search of one corral may look at before it gives up. Patterns that were learnt before
/// let it see farther.
const MOST_POSITIONS: usize = 15;
const MOST_BOXES: usize = 48;
const MOST_CACHE_BYTES: usize = 4 << 20;

/// Earlier results by fingerprint, whose lowest bit is replaced by whether the position is lost.
/// A new entry overwrites whatever had its slot.
struct Memory(Vec<u64>);

impl Memory {
    fn slot(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.0.len() - 1)
    }

    fn is_lost(&self, key: u64) -> Option<bool> {
        let entry = self.0[self.slot(key)];
        (entry | 1 == key | 1).then_some(entry & 1 != 0)
    }

    fn note(&mut self, key: u64, is_lost: bool) {
        let slot = self.slot(key);
        self.0[slot] = key & !1 | u64::from(is_lost);
    }
}

pub struct Corrals<const N: usize> {
    memory: Memory,
    patterns: Patterns<N>,
    /// The boxes of the positions that the current search has expanded, and their fingerprints.
    seen: Vec<Bits<N>>,
    keys: Vec<u64>,
    /// The moves to try, each with the index of its position.
    waiting: VecDeque<(usize, Move)>,
}

impl<const N: usize> Corrals<N> {
    pub fn new(floor: &Floor<N>, meter: &mut Meter) -> Result<Self, Halt> {
        // Clearing a large cache would take longer than solving a small level.
        let wanted = floor.area * floor.goals.count().min(64).pow(2) * 256;
        let bytes = wanted.min(MOST_CACHE_BYTES).min(meter.free_bytes / 32);
        meter.claim(bytes)?;
        Ok(Self {
            memory: Memory(vec![0; 1 << (bytes / size_of::<u64>()).max(1).ilog2()]),
            patterns: Patterns::new(floor.size, bytes, meter)?,
            seen: Vec::new(),
            keys: Vec::new(),
            waiting: VecDeque::new(),
        })
    }

    #[inline]
    pub fn is_known_lost(
        &mut self,
        position: &Position<N>,
        moved: Spot,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        meter.spend(self.patterns.work(moved))?;
        Ok(self.patterns.fit(position, moved))
    }

    /// Whether the box on `moved` helps to shut some floor off for good.
    pub fn any_is_lost(
        &mut self,
        floor: &Floor<N>,
        distances: &Distances<N>,
        position: &Position<N>,
        moved: Spot,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let (all, shut_off) = (position.boxes, floor.shut_off(position));
        if shut_off.is_empty() {
            return Ok(false);
        }
        let targets = floor.targets(distances.motion);
        // Boxes that lean on the fence often are what keeps it from moving.
        let leaning = |boxes: Bits<N>| floor.grown(&(floor.grown(&boxes) & all)) & all;
        let near = floor.grown(&leaning(Bits::only(moved))) & shut_off;
        let corral = floor.flood(near, &shut_off);
        let boxes = leaning(floor.grown(&corral) & all);
        meter.spend(2 * N)?;
        if boxes.is_within(targets) || boxes.count() > MOST_BOXES {
            return Ok(false);
        }
        let mut pattern = floor.keeping(position, boxes);
        let key = boxes.fingerprint(pattern.player());
        if let Some(is_lost) = self.memory.is_lost(key) {
            return Ok(is_lost);
        }
        let is_lost = self.search(floor, distances, pattern, meter)?;
        self.memory.note(key, is_lost);
        if is_lost {
            // The fewer boxes a pattern has, the more positions it fits.
            for spot in (boxes - Bits::only(moved)).iter() {
                let fewer = floor.keeping(&pattern, pattern.boxes - Bits::only(spot));
                if self.search(floor, distances, fewer, meter)? {
                    pattern = fewer;
                }
            }
            self.patterns.learn(&pattern);
        }
        Ok(is_lost)
    }

    /// Whether every line of play fails. Boxes are taken off as soon as they shut nothing in.
    fn search(
        &mut self,
        floor: &Floor<N>,
        distances: &Distances<N>,
        root: Position<N>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let targets = floor.targets(distances.motion);
        self.seen.clear();
        self.keys.clear();
        self.waiting.clear();
        let mut next = Some(root);
        while let Some(mut position) = next.take().or_else(|| self.play_next(floor, distances)) {
            meter.spend(8 * N)?;
            let fence = floor.grown(&floor.shut_off(&position)) & position.boxes;
            let kept = floor.grown(&fence) & position.boxes;
            if kept.is_within(targets) || self.seen.len() == MOST_POSITIONS {
                return Ok(false);
            }
            if kept != position.boxes {
                position = floor.keeping(&position, kept);
            }
            let key = kept.fingerprint(position.player());
            match self.memory.is_lost(key) {
                Some(false) => return Ok(false),
                None if !self.keys.contains(&key) => {
                    self.queue_moves(floor, distances, &position);
                    self.seen.push(kept);
                    self.keys.push(key);
                }
                _ => {}
            }
        }
        self.keys.iter().for_each(|&key| self.memory.note(key, true));
        Ok(true)
    }

    fn queue_moves(&mut self, floor: &Floor<N>, distances: &Distances<N>, position: &Position<N>) {
        let (shut_off, movable) = (floor.shut_off(position), distances.movable(floor, position));
        for side in SIDES {
            for from in movable[side].iter() {
                let step = floor.step(distances.motion, from, side);
                // Most corrals can be opened, so a move that lets the player in goes first.
                let mut around = SIDES.into_iter().map(|side| floor.next(from, side));
                if around.any(|spot| spot != step.to && shut_off.has(spot)) {
                    self.waiting.push_front((self.seen.len(), step));
                } else {
                    self.waiting.push_back((self.seen.len(), step));
                }
            }
        }
    }

    fn play_next(&mut self, floor: &Floor<N>, distances: &Distances<N>) -> Option<Position<N>> {
        loop {
            let (index, step) = self.waiting.pop_front()?;
            let position = floor.after(&self.seen[index], step);
            let frozen = || frozen_boxes(floor, distances, &position).boxes;
            if !self.patterns.fit(&position, step.to)
                && frozen().is_within(floor.targets(distances.motion))
            {
                return Some(position);
            }
        }
    }
}
