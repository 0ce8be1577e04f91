//! Boards that are only looked at: on the menu, in the level picker and at an ending.

use super::Look;
use crate::grid::{Cell, Grid, Size};

/// The looks that each character stands for, the lowest first.
pub type Legend = &'static [(char, Look)];

/// A character for each cell. Each has floor under it, except [`Scene::OUTSIDE`].
#[derive(Clone)]
pub struct Scene {
    pub marks: Grid<char>,
    pub legend: Legend,
    /// A sprite, and the colour that it is tinted with.
    pub tint: Option<(&'static str, [u8; 3])>,
}

/// A few scenes that follow one another, each as its rows.
pub struct Picture {
    pub frames: &'static [&'static [&'static str]],
    pub legend: Legend,
}

impl Scene {
    pub const OUTSIDE: char = '~';

    pub fn new(marks: Grid<char>, legend: Legend) -> Self {
        Self { marks, legend, tint: None }
    }

    pub fn looks_at(&self, cell: Cell) -> impl Iterator<Item = Look> {
        let mark = self.marks.get(cell);
        self.legend.iter().filter(move |it| Some(&it.0) == mark).map(|it| it.1)
    }

    pub fn has_floor(&self, cell: Cell) -> bool {
        self.marks.get(cell).is_some_and(|&mark| mark != Self::OUTSIDE)
    }
}

impl Picture {
    pub fn scenes(&self) -> Vec<Scene> {
        let scene_of = |rows: &&[&str]| {
            let size = Size::new(rows[0].len() as i32, rows.len() as i32);
            let mut marks = Grid::filled(size, Scene::OUTSIDE);
            size.cells().zip(rows.concat().chars()).for_each(|(cell, mark)| marks[cell] = mark);
            Scene::new(marks, self.legend)
        };
        self.frames.iter().map(scene_of).collect()
    }
}
