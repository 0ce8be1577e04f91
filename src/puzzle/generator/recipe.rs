//! Makes a puzzle to order: draws a few rooms, improves each, and keeps the hardest result.

use std::{iter, ops::RangeInclusive};

use super::{
    backwards::{Search, Start},
    cells::Frame,
    finish::{Candidate, finish},
    room::Room,
};
use crate::dice::Dice;

const MOST_ROOMS: usize = 200;
/// Each search is cut short, so that a room's positions last for about this many.
const FEWEST_ALTERATIONS: u32 = 16;

pub struct Recipe {
    pub frames: &'static [Frame],
    /// The floor that a room begins with.
    pub area: u32,
    pub boxes: u32,
    pub pushes: RangeInclusive<u32>,
    /// How many puzzles to choose from.
    pub candidates: usize,
    /// Improving one room ends after this many alterations, or this many positions searched.
    pub alterations: u32,
    pub positions: u32,
}

impl Recipe {
    /// `None` if no room of many gave a puzzle.
    pub fn follow(&self, dice: &mut Dice) -> Option<Candidate> {
        let mut search = Search::default();
        let attempt = || {
            let room = Room::draw(dice.pick(self.frames)?, self.area, self.boxes, dice)?;
            let (room, start) = self.improve(room, &mut search, dice)?;
            finish(room, &start, dice)
        };
        let puzzles = iter::repeat_with(attempt).take(MOST_ROOMS).flatten();
        puzzles.take(self.candidates).max_by_key(|puzzle| puzzle.rating.score)
    }

    /// Keeps each alteration that leaves the room no worse.
    fn improve(&self, room: Room, search: &mut Search, dice: &mut Dice) -> Option<(Room, Start)> {
        let most_positions = self.positions / FEWEST_ALTERATIONS;
        let mut best = (room, search.best_start(&room, &self.pushes, most_positions)?);
        let mut searched = 0;
        for _ in 0..self.alterations {
            let Some(room) = best.0.altered(dice) else { continue };
            if let Some(start) = search.best_start(&room, &self.pushes, most_positions)
                && self.merit(&room, &start) >= self.merit(&best.0, &best.1)
            {
                best = (room, start);
            }
            searched += search.positions();
            if searched > self.positions {
                break;
            }
        }
        self.pushes.contains(&best.1.pushes).then_some(best)
    }

    /// Floor and corners must earn their place.
    fn merit(&self, room: &Room, start: &Start) -> (bool, i32) {
        let clutter = room.floor.count_ones() + room.corners();
        (self.pushes.contains(&start.pushes), 2 * start.promise() as i32 - clutter as i32)
    }
}
