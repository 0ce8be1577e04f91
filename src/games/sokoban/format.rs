//! A Sokoban board as the text that the rest of the program passes round.

use super::{History, LEGEND};
use crate::{
    grid::Grid,
    phrase::Phrase,
    puzzle::{Level, Puzzle, draft::Draft, formats, generator::Tier},
    round::{Board, BoardFormat, Scene, Start},
};

pub const FORMAT: BoardFormat = BoardFormat {
    tidy: |text| Ok(read_board(text)?.text()),
    thumbnail,
    retrace: |world| world.resource::<History>().actions(),
};

impl From<Puzzle> for Board {
    fn from(Puzzle { level, par }: Puzzle) -> Self {
        Self { text: level.text().into(), par }
    }
}

fn read_board(text: &str) -> Result<Level, Phrase> {
    formats::read_rows(text.split('\n'))
}

/// The level that a tidy text stands for.
pub fn level_of(text: &str) -> Level {
    read_board(text).expect("a board is checked as it comes in")
}

/// `start` with the map of its seed, if it needs one, made on this thread.
pub fn with_map(start: Start) -> Start {
    let map = start.lacks_map().then(|| Puzzle::deal(start.mode.variant::<Tier>(), start.seed));
    Start { board: map.map(Board::from).or(start.board), ..start }
}

/// A board that may be unfinished, with floor wherever nothing is.
pub fn scene_of(draft: &Draft) -> Scene {
    let mut marks = Grid::filled(draft.size(), ' ');
    draft
        .size()
        .cells()
        .zip(draft.rows().concat().chars())
        .for_each(|(cell, mark)| marks[cell] = mark);
    Scene::new(marks, LEGEND)
}

fn thumbnail(text: &str) -> Scene {
    let level = level_of(text);
    let (size, floor) = (level.size(), level.floor());
    let mut marks = Grid::filled(size, Scene::OUTSIDE);
    for cell in size.cells().filter(|&cell| level.walls[cell] || floor[cell]) {
        marks[cell] = if floor[cell] { ' ' } else { '#' };
    }
    level.goals.iter().for_each(|&cell| marks[cell] = '.');
    for &cell in &level.boxes {
        marks[cell] = if marks[cell] == '.' { '*' } else { '$' };
    }
    marks[level.player] = if marks[level.player] == '.' { '+' } else { '@' };
    Scene::new(marks, LEGEND)
}
