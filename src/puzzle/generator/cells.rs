//! Sets of cells as the bits of one number, so that a whole set moves in one instruction.

use crate::{
    dice::Dice,
    grid::{Cell, Direction, Size},
};

pub type Cells = u64;

/// Each member of `cells` as a set of its own, in reading order.
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let member = first(cells);
        cells ^= member;
        (member != 0).then_some(member)
    })
}

#[inline(always)]
pub fn first(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

/// One member at random, or the empty set if there is none.
pub fn pick(cells: Cells, dice: &mut Dice) -> Cells {
    each(cells).nth(dice.below(cells.count_ones().max(1)) as usize).unwrap_or(0)
}

/// The rectangle that the bits stand for. A spare bit after each row keeps the rows apart.
#[derive(Clone, Copy)]
pub struct Frame {
    pub size: Size,
}

impl Frame {
    pub const fn new(width: i32, height: i32) -> Self {
        assert!((width + 1) * height - 1 <= Cells::BITS as i32);
        Self { size: Size::new(width, height) }
    }

    #[inline(always)]
    fn stride(self) -> i32 {
        self.size.width + 1
    }

    /// Those of `cells` that are inside the frame.
    pub fn set(self, cells: impl Iterator<Item = Cell>) -> Cells {
        let inside = cells.filter(|&cell| self.size.contains(cell));
        inside.fold(0, |set, cell| set | 1 << (cell.y * self.stride() + cell.x))
    }

    /// The first member of `cells`.
    pub fn cell(self, cells: Cells) -> Cell {
        let index = cells.trailing_zeros() as i32;
        Cell::new(index % self.stride(), index / self.stride())
    }

    /// Like `beside`, this may set bits outside the frame: intersect the result with the floor.
    #[inline(always)]
    pub fn shift(self, cells: Cells, direction: Direction) -> Cells {
        match direction {
            Direction::Up => cells >> self.stride(),
            Direction::Right => cells << 1,
            Direction::Down => cells << self.stride(),
            Direction::Left => cells >> 1,
        }
    }

    #[inline(always)]
    pub fn beside(self, cells: Cells) -> Cells {
        cells << 1 | cells >> 1 | cells << self.stride() | cells >> self.stride()
    }

    /// The part of `open` that connects to `from`.
    #[inline(always)]
    pub fn flood(self, from: Cells, open: Cells) -> Cells {
        let mut reached = from;
        loop {
            let wider = reached | self.beside(reached) & open;
            if wider == reached {
                return reached;
            }
            reached = wider;
        }
    }
}
