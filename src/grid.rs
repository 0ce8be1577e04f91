//! Cells, directions and rectangles. `(0, 0)` is at the top left.

use std::ops::{Index, IndexMut};

/// Where something is on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn step(self, direction: Direction) -> Self {
        self.steps(direction, 1)
    }

    pub fn steps(self, direction: Direction, count: i32) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x + dx * count, self.y + dy * count)
    }

    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

/// One of the four ways to move on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub(crate) fn turned(self, quarters_clockwise: usize) -> Self {
        Self::ALL[(self as usize + quarters_clockwise) % 4]
    }

    pub(crate) fn clockwise(self) -> Self {
        self.turned(1)
    }

    pub(crate) fn opposite(self) -> Self {
        self.turned(2)
    }

    pub(crate) fn anticlockwise(self) -> Self {
        self.turned(3)
    }

    pub(crate) fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub fn contains(self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    /// The cell on the board that `cell` is, if each edge leads to the opposite one.
    pub fn wrap(self, cell: Cell) -> Cell {
        Cell::new(cell.x.rem_euclid(self.width), cell.y.rem_euclid(self.height))
    }

    pub fn is_border(self, cell: Cell) -> bool {
        cell.x == 0 || cell.y == 0 || cell.x == self.width - 1 || cell.y == self.height - 1
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.cells_from(Cell::default())
    }

    /// Every cell of a rectangle of this size whose top left is `corner`.
    pub fn cells_from(self, corner: Cell) -> impl Iterator<Item = Cell> {
        (0..self.height)
            .flat_map(move |y| (0..self.width).map(move |x| Cell::new(corner.x + x, corner.y + y)))
    }
}

/// One value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        let values = vec![value; (size.width * size.height) as usize];
        Self { size, values }
    }
}

impl<T> Grid<T> {
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `cell`, or `None` off the board.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[(cell.y * self.size.width + cell.x) as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[(cell.y * self.size.width + cell.x) as usize]
    }
}
