//! A Sokoban board as the text that the rest of the program passes round.

use super::History;
use crate::{
    grid::Grid,
    phrase::Phrase,
    puzzle::{Level, Puzzle, formats, generator::Tier},
    round::{Board, BoardFormat, Start},
};

pub const FORMAT: BoardFormat = BoardFormat {
    tidy: |text| Ok(read_board(text)?.text()),
    thumbnail,
    retrace: |world| world.resource::<History>().actions(),
};

const FLOOR: u32 = 0x0b0e14ff;
const WALL: u32 = 0x56627bff;
const GOAL: u32 = 0x3d84e0ff;
const PLACED: u32 = 0x7bd86fff;
const BOX: u32 = 0xff9f43ff;
const PLAYER: u32 = 0xffffffff;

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

fn thumbnail(text: &str) -> Grid<u32> {
    let level = level_of(text);
    let (size, floor) = (level.size(), level.floor());
    let mut colours = Grid::filled(size, 0);
    for cell in size.cells().filter(|&cell| level.walls[cell] || floor[cell]) {
        colours[cell] = if floor[cell] { FLOOR } else { WALL };
    }
    level.goals.iter().for_each(|&cell| colours[cell] = GOAL);
    for &cell in &level.boxes {
        colours[cell] = if colours[cell] == GOAL { PLACED } else { BOX };
    }
    colours[level.player] = PLAYER;
    colours
}
