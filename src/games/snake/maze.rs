//! Scatters obstacles for the maze mode.
//!
//! They are straight bars that touch neither each other nor the border, even at a corner. So each
//! has a ring of free cells round it, and no single cell can cut one part off from another.

use crate::{
    dice::Dice,
    grid::{Cell, Size},
};

/// The last bar may overshoot. That keeps to 10–15% of 320 cells.
const OBSTACLES: usize = 36;
const TRIES_BEFORE_STARTING_OVER: u32 = 400;

/// `size` includes the border.
pub(super) fn obstacles(size: Size, clear_row: i32, dice: &mut Dice) -> Vec<Cell> {
    let inner = Size::new(size.width - 4, size.height - 4);
    loop {
        let mut taken: Vec<Cell> = Vec::new();
        for _ in 0..TRIES_BEFORE_STARTING_OVER {
            let length = 2 + dice.below(4) as i32;
            let bar = if dice.one_in(2) { Size::new(length, 1) } else { Size::new(1, length) };
            let x = 2 + dice.below((inner.width - bar.width + 1) as u32) as i32;
            let y = 2 + dice.below((inner.height - bar.height + 1) as u32) as i32;
            let touches = |a: Cell, b: &Cell| a.x.abs_diff(b.x) <= 1 && a.y.abs_diff(b.y) <= 1;
            let is_free =
                |cell: Cell| cell.y != clear_row && !taken.iter().any(|it| touches(cell, it));
            if bar.cells_from(Cell::new(x, y)).all(is_free) {
                taken.extend(bar.cells_from(Cell::new(x, y)));
            }
            if taken.len() >= OBSTACLES {
                return taken;
            }
        }
    }
}
