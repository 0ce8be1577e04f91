//! Changes to a whole draft, or to a rectangle of it.

use super::{Brush, Draft, Square, WALL};
use crate::{
    grid::{Cell, Size},
    puzzle::formats::LONGEST_SIDE,
};

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub corner: Cell,
    pub size: Size,
}

impl Area {
    pub fn between(one: Cell, other: Cell) -> Self {
        let size = Size::new((one.x - other.x).abs() + 1, (one.y - other.y).abs() + 1);
        Self { corner: Cell::new(one.x.min(other.x), one.y.min(other.y)), size }
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.size.contains(Cell::new(cell.x - self.corner.x, cell.y - self.corner.y))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.size.cells_from(self.corner)
    }

    /// Moved as far as it can be without leaving a board of this size.
    pub fn shifted(self, (across, down): (i32, i32), board: Size) -> Self {
        let x = (self.corner.x + across).min(board.width - self.size.width).max(0);
        let y = (self.corner.y + down).min(board.height - self.size.height).max(0);
        Self { corner: Cell::new(x, y), ..self }
    }
}

impl Draft {
    pub const SHORTEST_SIDE: i32 = 3;
    pub const LONGEST_SIDE: i32 = LONGEST_SIDE as i32;

    /// A quarter turn clockwise.
    pub fn rotated(&self) -> Self {
        let Size { width, height } = self.size();
        Self::from_fn(Size::new(height, width), |it| self.at(Cell::new(it.y, height - 1 - it.x)))
    }

    /// With left and right swapped.
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.size(), |it| self.at(Cell::new(self.size().width - 1 - it.x, it.y)))
    }

    /// It grows and shrinks just inside its right and bottom edges, so a room stays closed.
    pub fn resized(&self, size: Size) -> Self {
        let [width, height] =
            [size.width, size.height].map(|it| it.clamp(Self::SHORTEST_SIDE, Self::LONGEST_SIDE));
        self.with_width(width).transposed().with_width(height).transposed()
    }

    fn transposed(&self) -> Self {
        self.rotated().mirrored()
    }

    fn with_width(&self, width: i32) -> Self {
        let last = self.size().width - 1;
        Self::from_fn(Size::new(width, self.size().height), |Cell { x, y }| {
            let at = |x| self.at(Cell::new(x, y));
            match x {
                _ if x == width - 1 => at(last),
                _ if x < last => at(x),
                _ if at(last - 1).is_wall() && at(last).is_wall() => WALL,
                _ => Square::default(),
            }
        })
    }

    /// What is in `from` takes the place of what is at `to`, and leaves bare floor behind.
    pub fn moved(&self, from: Area, to: Cell) -> Self {
        let mut draft = self.clone();
        from.cells().for_each(|cell| draft.paint(cell, Brush::Floor));
        let places = from.size.cells_from(to).zip(from.cells());
        places
            .filter(|it| self.size().contains(it.0))
            .for_each(|(to, from)| draft.0[to] = self.at(from));
        draft
    }

    /// With a wall wherever one would touch the room, and no other. The room is all that the player
    /// can reach, or without a player whatever the walls enclose.
    pub fn with_tidy_walls(&self) -> Self {
        let (room, outside) = (self.player().map(|player| self.region(player)), self.outside());
        let is_room = |cell| match &room {
            Some(room) => room.get(cell) == Some(&true),
            None => outside.get(cell) == Some(&false) && !self.at(cell).is_wall(),
        };
        if !self.size().cells().any(is_room) {
            return self.clone();
        }
        let padded = Size::new(self.size().width + 2, self.size().height + 2);
        let tidy = Self::from_fn(padded, |Cell { x, y }| {
            let cell = Cell::new(x - 1, y - 1);
            let square = self.at(cell);
            match Size::new(3, 3).cells_from(Cell::new(x - 2, y - 2)).any(is_room) {
                _ if is_room(cell) || !square.is_wall() && !square.has(Brush::Floor) => square,
                true => WALL,
                false => Square::default(),
            }
        });
        let tidy = tidy.cropped();
        let fits = tidy.size().width.max(tidy.size().height) <= Self::LONGEST_SIDE;
        if fits { tidy } else { self.clone() }
    }

    /// Without the empty rows and columns round it.
    pub(super) fn cropped(&self) -> Self {
        let mut drawn = self.size().cells().filter(|&cell| !self.at(cell).has(Brush::Floor));
        let Some(first) = drawn.next() else { return self.clone() };
        let (left, right, bottom) = drawn
            .fold((first.x, first.x, first.y), |(left, right, _), cell| {
                (left.min(cell.x), right.max(cell.x), cell.y)
            });
        let Area { corner, size } =
            Area::between(Cell::new(left, first.y), Cell::new(right, bottom));
        Self::from_fn(size, |cell| self.at(Cell::new(corner.x + cell.x, corner.y + cell.y)))
    }
}
