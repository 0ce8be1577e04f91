//! Corrals that can never be opened, found by a small search with only the boxes around them.
//!
//! Taking boxes off the board never makes the others harder to deliver. So if a few boxes cannot
//! be delivered on their own, the whole position is lost.

use std::collections::VecDeque;

use super::freeze::Freeze;
use crate::puzzle::solver::{
    board::{Board, Motion, Move, Position, SIDES},
    distances::Distances,
    meter::{Halt, Meter},
    regions::Regions,
    spots::{Spot, Spots},
};

/// What the search of one corral may look at before it gives up.
const MOST_POSITIONS: usize = 100;
const MOST_BOXES: usize = 48;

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

pub struct Corrals {
    memory: Memory,
    regions: Regions,
    freeze: Freeze,
    /// The positions that the current search has expanded, with their fingerprints.
    seen: Vec<(u64, Position)>,
    /// The pushes to try, each with the index of its position.
    waiting: VecDeque<(usize, Move)>,
}

impl Corrals {
    pub fn new(board: &Board, bytes: usize) -> Self {
        let memory = Memory(vec![0; 1 << (bytes / size_of::<u64>()).max(1).ilog2()]);
        Self {
            memory,
            regions: Regions::new(board),
            freeze: Freeze::default(),
            seen: Vec::new(),
            waiting: VecDeque::new(),
        }
    }

    /// Whether one of the `regions` of `position` is shut for good.
    pub fn any_is_lost(
        &mut self,
        board: &Board,
        distances: &Distances,
        position: &Position,
        regions: &Regions,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        for region in 1..regions.count() {
            let mut boxes = board.set([]);
            for &spot in regions.members(region) {
                add_boxes_around(board, &position.boxes, spot, &mut boxes);
            }
            // Boxes that lean on the fence often are what keeps it from moving.
            for _ in 0..2 {
                for spot in boxes.clone().iter() {
                    add_boxes_around(board, &position.boxes, spot, &mut boxes);
                }
            }
            meter.spend(board.size() / 8)?;
            if self.is_lost(board, distances, Position { boxes, player: position.player }, meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_lost(
        &mut self,
        board: &Board,
        distances: &Distances,
        root: Position,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        if root.boxes.is_within(&board.goals) || root.boxes.count() > MOST_BOXES {
            return Ok(false);
        }
        let key = root.boxes.fingerprint(self.regions.reach(board, &root.boxes, root.player));
        meter.spend(board.size())?;
        if let Some(is_lost) = self.memory.is_lost(key) {
            return Ok(is_lost);
        }
        let is_lost = self.search(board, distances, root, meter)?;
        self.memory.note(key, is_lost);
        if is_lost {
            self.seen.iter().for_each(|&(key, _)| self.memory.note(key, true));
        }
        Ok(is_lost)
    }

    /// Whether every line of play fails. Boxes are taken off as soon as they shut nothing in.
    fn search(
        &mut self,
        board: &Board,
        distances: &Distances,
        root: Position,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        self.seen.clear();
        self.waiting.clear();
        let mut next = Some(root);
        while let Some(mut position) = next.take().or_else(|| self.play_next(board, distances)) {
            meter.spend(2 * board.size())?;
            let mut player = self.regions.reach(board, &position.boxes, position.player);
            let fence = self.fence(board, &position.boxes);
            if fence.is_within(&board.goals) || self.seen.len() == MOST_POSITIONS {
                return Ok(false);
            }
            if fence != position.boxes {
                position.boxes = fence;
                player = self.regions.reach(board, &position.boxes, position.player);
            }
            let key = position.boxes.fingerprint(player);
            match self.memory.is_lost(key) {
                Some(false) => return Ok(false),
                None if self.seen.iter().all(|&(seen, _)| seen != key) => {
                    self.queue_pushes(board, distances, &position.boxes);
                    self.seen.push((key, position));
                }
                _ => {}
            }
        }
        Ok(true)
    }

    fn queue_pushes(&mut self, board: &Board, distances: &Distances, boxes: &Spots) {
        let regions = &self.regions;
        for from in boxes.iter() {
            for side in SIDES {
                let push = board.shift(Motion::Push, from, side);
                let is_legal =
                    regions.is_reached(board.next(from, side)) && regions.is_free(push.to);
                if !is_legal || !distances.is_live(push.to, side) {
                    continue;
                }
                // Most corrals can be opened, so a push that lets the player in goes first.
                if board
                    .around(from)
                    .iter()
                    .any(|&spot| spot != push.to && regions.is_shut_off(spot))
                {
                    self.waiting.push_front((self.seen.len(), push));
                } else {
                    self.waiting.push_back((self.seen.len(), push));
                }
            }
        }
    }

    fn play_next(&mut self, board: &Board, distances: &Distances) -> Option<Position> {
        loop {
            let (index, push) = self.waiting.pop_front()?;
            let mut position = self.seen[index].1.clone();
            position.play(push);
            if !self.freeze.is_fatal(board, distances, &position.boxes, push.to) {
                return Some(position);
            }
        }
    }

    /// The boxes that touch floor out of the player's reach, and the boxes that touch those.
    fn fence(&self, board: &Board, boxes: &Spots) -> Spots {
        let mut fence = board.set([]);
        for spot in boxes.iter() {
            if board.around(spot).iter().any(|&next| self.regions.is_shut_off(next)) {
                fence.insert(spot);
                add_boxes_around(board, boxes, spot, &mut fence);
            }
        }
        fence
    }
}

fn add_boxes_around(board: &Board, boxes: &Spots, spot: Spot, found: &mut Spots) {
    for next in board.around(spot) {
        if boxes.has(next) {
            found.insert(next);
        }
    }
}
