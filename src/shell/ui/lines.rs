//! How a page's choices are arranged, where they are not in one line.

use crate::{grid::Direction, shell::screens::turned};

/// Choices in `count` rows or columns. Each has `length` of them, and the last has all the rest.
#[derive(Clone, Copy)]
pub struct Lines {
    pub are_rows: bool,
    pub length: usize,
    pub count: usize,
}

impl Lines {
    /// The choice beside `selected` in another line, if `direction` leads across the lines.
    pub fn across(self, selected: usize, direction: Direction) -> Option<usize> {
        let step = match (direction, self.are_rows) {
            (Direction::Up, true) | (Direction::Left, false) => -1,
            (Direction::Down, true) | (Direction::Right, false) => 1,
            _ => return None,
        };
        let line = (selected / self.length).min(self.count - 1);
        let place = (selected - line * self.length).min(self.length - 1);
        Some(turned(line, step, self.count) * self.length + place)
    }
}
