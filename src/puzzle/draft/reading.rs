//! Reads a board that need not be a level, for the editor.

use super::Draft;
use crate::puzzle::formats::{LONGEST_SIDE, Lines};

impl Draft {
    /// The first run of rows in `text`.
    pub fn read(text: &str) -> Option<Self> {
        let is_row = |line: &&str| {
            line.contains(['#', '@', '$', '.', '*', '+'])
                && line.chars().all(|it| " -_#@$.*+".contains(it))
        };
        let is_in_board = |line: &&str| {
            is_row(line) || !line.is_empty() && line.chars().all(|it| " -_".contains(it))
        };
        let lines =
            Lines::new(text).map(|it| it.1).take(4 * LONGEST_SIDE).skip_while(|it| !is_row(it));
        let rows =
            Vec::from_iter(lines.take_while(is_in_board).map(|row| row.replace(['-', '_'], " ")));
        Some(rows).filter(|rows| rows.len() >= Draft::SHORTEST_SIDE as usize)?.try_into().ok()
    }
}
