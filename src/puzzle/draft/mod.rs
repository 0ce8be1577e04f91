//! A board that is being drawn. Unlike a [`Level`], it may lack anything.

mod reading;
mod reshaping;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::reshaping::Area;
use super::{Level, formats, solver::DeadCells};
use crate::{
    grid::{Cell, Direction, Grid, Size},
    phrase::{Phrase, phrase},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Draft(Grid<Square>);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Square {
    pub piece: Option<Piece>,
    pub is_goal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Wall,
    Box,
    Player,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Piece(Piece),
    Goal,
    Floor,
}

/// What keeps a draft from being a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lack {
    Player,
    Boxes(usize),
    Goals(usize),
    /// The player could walk off the board.
    Walls,
}

const WALL: Square = Square { piece: Some(Piece::Wall), is_goal: false };

const MARKS: [(char, Option<Piece>, bool); 7] = [
    (' ', None, false),
    ('.', None, true),
    ('#', Some(Piece::Wall), false),
    ('$', Some(Piece::Box), false),
    ('*', Some(Piece::Box), true),
    ('@', Some(Piece::Player), false),
    ('+', Some(Piece::Player), true),
];

impl Square {
    pub fn has(self, brush: Brush) -> bool {
        match brush {
            Brush::Piece(piece) => self.piece == Some(piece),
            Brush::Goal => self.is_goal,
            Brush::Floor => self == Self::default(),
        }
    }

    pub fn is_wall(self) -> bool {
        self == WALL
    }

    fn mark(self) -> char {
        MARKS.iter().find(|it| (it.1, it.2) == (self.piece, self.is_goal)).map_or(' ', |it| it.0)
    }
}

impl Draft {
    /// An empty room, with its walls.
    pub fn room(size: Size) -> Self {
        Self::from_fn(size, |cell| if size.is_border(cell) { WALL } else { Square::default() })
    }

    fn from_fn(size: Size, square_at: impl Fn(Cell) -> Square) -> Self {
        let mut squares = Grid::filled(size, Square::default());
        size.cells().for_each(|cell| squares[cell] = square_at(cell));
        Self(squares)
    }

    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// Off the board there is bare floor.
    pub fn at(&self, cell: Cell) -> Square {
        self.0.get(cell).copied().unwrap_or_default()
    }

    pub fn cells_with(&self, brush: Brush) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(move |&cell| self.0[cell].has(brush))
    }

    pub fn player(&self) -> Option<Cell> {
        self.cells_with(Brush::Piece(Piece::Player)).next()
    }

    /// A goal and a piece share a cell, unless the piece is a wall. There is one player at most.
    pub fn paint(&mut self, cell: Cell, brush: Brush) {
        if !self.size().contains(cell) {
            return;
        }
        if brush == Brush::Piece(Piece::Player)
            && let Some(old) = self.player()
        {
            self.0[old].piece = None;
        }
        let old = self.0[cell];
        self.0[cell] = match brush {
            Brush::Piece(Piece::Wall) => WALL,
            Brush::Piece(piece) => Square { piece: Some(piece), ..old },
            Brush::Goal => Square { piece: old.piece.filter(|_| !old.is_wall()), is_goal: true },
            Brush::Floor => Square::default(),
        };
    }

    /// Takes away what `brush` paints, and leaves the rest.
    pub fn erase(&mut self, cell: Cell, brush: Brush) {
        match brush {
            _ if !self.size().contains(cell) || !self.0[cell].has(brush) => {}
            Brush::Goal => self.0[cell].is_goal = false,
            _ => self.0[cell].piece = None,
        }
    }

    /// Paints `cell`, and all that are like it and connect to it.
    pub fn flood(&mut self, cell: Cell, brush: Brush) {
        let like = self.at(cell);
        let reached = self.connected([cell], |square| square == like);
        self.size().cells().filter(|&it| reached[it]).for_each(|it| self.paint(it, brush));
    }

    fn connected(
        &self,
        from: impl IntoIterator<Item = Cell>,
        is_open: impl Fn(Square) -> bool,
    ) -> Grid<bool> {
        let (mut reached, mut frontier) = (Grid::filled(self.size(), false), Vec::from_iter(from));
        while let Some(cell) = frontier.pop() {
            if reached.get(cell) == Some(&false) && is_open(self.0[cell]) {
                reached[cell] = true;
                frontier.extend(Direction::ALL.map(|way| cell.step(way)));
            }
        }
        reached
    }

    /// The cells that no wall parts from `cell`.
    pub fn region(&self, cell: Cell) -> Grid<bool> {
        self.connected([cell], |square| !square.is_wall())
    }

    /// The cells that no wall parts from the edge.
    pub fn outside(&self) -> Grid<bool> {
        let edge = self.size().cells().filter(|&cell| self.size().is_border(cell));
        self.connected(edge, |square| !square.is_wall())
    }

    /// The level, with every cell where it is here.
    pub fn level(&self) -> Result<Level, Lack> {
        let player = self.player().ok_or(Lack::Player)?;
        let [boxes, goals] =
            [Brush::Piece(Piece::Box), Brush::Goal].map(|it| Vec::from_iter(self.cells_with(it)));
        if boxes.len() > goals.len() {
            return Err(Lack::Goals(boxes.len() - goals.len()));
        } else if boxes.len() < goals.len().max(1) {
            return Err(Lack::Boxes(goals.len().max(1) - boxes.len()));
        } else if self.outside()[player] {
            return Err(Lack::Walls);
        }
        Ok(Level { walls: self.walls(), goals, boxes, player })
    }

    /// The enclosed floor from which no box can reach a goal, once there is one.
    pub fn dead_cells(&self) -> Vec<Cell> {
        let goals = Vec::from_iter(self.cells_with(Brush::Goal));
        let Some(&player) = goals.first() else { return Vec::new() };
        let (dead, outside) = (
            DeadCells::new(&Level { walls: self.walls(), goals, boxes: Vec::new(), player }),
            self.outside(),
        );
        self.size()
            .cells()
            .filter(|&it| dead.contains(it) && !outside[it] && !self.at(it).is_wall())
            .collect()
    }

    fn walls(&self) -> Grid<bool> {
        let mut walls = Grid::filled(self.size(), false);
        self.cells_with(Brush::Piece(Piece::Wall)).for_each(|cell| walls[cell] = true);
        walls
    }

    /// The level as a file has it, without the empty cells round it.
    pub fn tidy_level(&self) -> Result<Level, Lack> {
        self.cropped().level()
    }

    pub fn rows(&self) -> Vec<String> {
        let Size { width, height } = self.size();
        let row = |y| String::from_iter((0..width).map(|x| self.0[Cell::new(x, y)].mark()));
        (0..height).map(row).collect()
    }
}

impl From<&Level> for Draft {
    fn from(level: &Level) -> Self {
        let mut draft =
            Self::from_fn(
                level.size(),
                |cell| if level.walls[cell] { WALL } else { Square::default() },
            );
        level.goals.iter().for_each(|&cell| draft.0[cell].is_goal = true);
        level.boxes.iter().for_each(|&cell| draft.0[cell].piece = Some(Piece::Box));
        draft.0[level.player].piece = Some(Piece::Player);
        draft
    }
}

impl From<Draft> for Vec<String> {
    fn from(draft: Draft) -> Self {
        draft.rows()
    }
}

impl TryFrom<Vec<String>> for Draft {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        const REFUSAL: &str = "the rows are no board";
        let width = rows.iter().map(String::len).max().unwrap_or(0);
        let has_size =
            [width, rows.len()].iter().all(|side| (1..=formats::LONGEST_SIDE).contains(side));
        if !has_size || rows.concat().matches(['@', '+']).count() > 1 {
            return Err(REFUSAL);
        }
        let mut squares =
            Grid::filled(Size::new(width as i32, rows.len() as i32), Square::default());
        for (y, row) in (0..).zip(&rows) {
            for (x, mark) in (0..).zip(row.chars()) {
                let &(_, piece, is_goal) = MARKS.iter().find(|it| it.0 == mark).ok_or(REFUSAL)?;
                squares[Cell::new(x, y)] = Square { piece, is_goal };
            }
        }
        Ok(Self(squares))
    }
}

impl From<Lack> for Phrase {
    fn from(lack: Lack) -> Self {
        match lack {
            Lack::Player => phrase!("lack-player"),
            Lack::Boxes(count) => phrase!("lack-boxes", count = count),
            Lack::Goals(count) => phrase!("lack-goals", count = count),
            Lack::Walls => phrase!("lack-walls"),
        }
    }
}
