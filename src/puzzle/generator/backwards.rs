//! Pulls the boxes off their goals in every possible way, to find the best place to start.

use std::{
    collections::{HashMap, hash_map::Entry},
    hash::{BuildHasherDefault, Hasher},
    ops::RangeInclusive,
};

use super::{
    cells::{self, Cells},
    room::Room,
};
use crate::{grid::Direction, puzzle::difficulty::POINTS_FOR_A_BOX_CHANGE};

const MOST_BOXES_ON_GOALS: u32 = 1;
/// The farthest positions tend to shut the player in a nook, with no choice of a first push.
const SMALLEST_REACH: u32 = 4;

/// A position, and what its shortest solutions have in common.
#[derive(Clone, Copy)]
pub struct Start {
    pub boxes: Cells,
    /// Where the player can walk.
    pub reach: Cells,
    /// The search goes breadth first, so no solution has fewer.
    pub pushes: u32,
    /// The fewest times that one of them turns to a new box.
    boxes_taken_up: u32,
    /// The boxes that they can begin with, and still turn to a new box no more often than that.
    openers: Cells,
    /// The boxes that one of them never moves.
    idle: Cells,
}

impl Start {
    /// The part of the rating that this search knows.
    pub fn promise(&self) -> u32 {
        self.pushes + POINTS_FOR_A_BOX_CHANGE * self.boxes_taken_up
    }

    fn is_fit(&self, room: &Room) -> bool {
        self.idle == 0
            && (self.boxes & room.goals).count_ones() <= MOST_BOXES_ON_GOALS
            && self.reach.count_ones() >= SMALLEST_REACH
    }

    /// Takes in another way to the same position.
    fn merge(&mut self, other: Self) {
        if other.pushes > self.pushes {
            return;
        }
        self.idle |= other.idle;
        if other.boxes_taken_up < self.boxes_taken_up {
            (self.boxes_taken_up, self.openers) = (other.boxes_taken_up, other.openers);
        } else if other.boxes_taken_up == self.boxes_taken_up {
            self.openers |= other.openers;
        }
    }
}

/// Keeps its memory from one room to the next.
#[derive(Default)]
pub struct Search {
    /// In the order found, which is by pushes.
    starts: Vec<Start>,
    places: HashMap<(Cells, Cells), usize, BuildHasherDefault<Mixer>>,
}

impl Search {
    /// The most promising start that every box must leave. One with enough `pushes` beats any
    /// with too few. No more than about `most_positions` are looked at.
    pub fn best_start(
        &mut self,
        room: &Room,
        pushes: &RangeInclusive<u32>,
        most_positions: u32,
    ) -> Option<Start> {
        self.begin(room);
        // It stops only between layers, because a start must know all of its shortest solutions.
        let mut pulled_from = 0;
        for _ in 0..*pushes.end() {
            let layer = pulled_from..self.starts.len();
            if layer.is_empty() || self.positions() > most_positions {
                break;
            }
            pulled_from = layer.end;
            layer.for_each(|index| self.pull_from(room, self.starts[index]));
        }
        let fit = self.starts.iter().filter(|start| start.is_fit(room));
        fit.max_by_key(|start| (pushes.contains(&start.pushes), start.promise())).copied()
    }

    /// How many the last search found.
    pub fn positions(&self) -> u32 {
        self.starts.len() as u32
    }

    /// The player may finish in any of the regions that the boxes cut the floor into.
    fn begin(&mut self, room: &Room) {
        self.starts.clear();
        self.places.clear();
        let boxes = room.goals;
        let mut open = room.floor & !boxes;
        while open != 0 {
            let reach = room.frame.flood(cells::first(open), open);
            open &= !reach;
            self.add(Start { boxes, reach, pushes: 0, boxes_taken_up: 0, openers: 0, idle: boxes });
        }
    }

    fn pull_from(&mut self, room: &Room, start: Start) {
        let frame = room.frame;
        for direction in Direction::ALL {
            let back = direction.opposite();
            let with_room_behind = start.reach & frame.shift(start.reach, back);
            for to in cells::each(frame.shift(start.boxes, direction) & with_room_behind) {
                let from = frame.shift(to, back);
                let boxes = start.boxes ^ from ^ to;
                self.add(Start {
                    boxes,
                    reach: frame.flood(frame.shift(to, direction), room.floor & !boxes),
                    pushes: start.pushes + 1,
                    boxes_taken_up: start.boxes_taken_up + u32::from(start.openers & from == 0),
                    openers: to,
                    idle: start.idle & !from,
                });
            }
        }
    }

    fn add(&mut self, start: Start) {
        match self.places.entry((start.boxes, start.reach)) {
            Entry::Occupied(place) => self.starts[*place.get()].merge(start),
            Entry::Vacant(place) => {
                place.insert(self.starts.len());
                self.starts.push(start);
            }
        }
    }
}

/// The standard hasher guards against hostile keys, and would take most of the search's time.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        let product = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = product ^ product >> 32;
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0
    }
}
