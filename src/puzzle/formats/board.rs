//! Turns the rows of one board into a level.

use thiserror::Error;

use crate::{
    grid::{Cell, Grid, Size},
    puzzle::Level,
    text::printable,
};

const LONGEST_SIDE: usize = 256;

const FLOOR: [char; 4] = [' ', '-', '_', '\u{a0}'];
const PLAYERS: &str = "@p+P";
const BOXES: &str = "$bs*BS";
const GOALS: &str = ".+P*BS";

#[derive(Clone, Debug, Error, PartialEq)]
#[error("line {line}: {fault}")]
pub struct BoardError {
    line: usize,
    fault: Fault,
}

#[derive(Clone, Debug, Error, PartialEq)]
enum Fault {
    #[error("the board is larger than {LONGEST_SIDE}×{LONGEST_SIDE}")]
    TooLarge,
    #[error("a tab hides how wide this row is. Use spaces")]
    Tab,
    #[error("`{}` is not a board character", printable(&.0.to_string()))]
    UnknownMark(char),
    #[error("the board has no player")]
    NoPlayer,
    #[error("the board has a second player")]
    SecondPlayer,
    #[error("the board has no box")]
    NoBox,
    #[error("the numbers of boxes ({boxes}) and goals ({goals}) differ")]
    Unequal { boxes: usize, goals: usize },
}

fn is_blank(mark: char) -> bool {
    mark == '\t' || FLOOR.contains(&mark)
}

/// A line without the floor at either end.
pub fn marks(line: &str) -> &str {
    line.trim_matches(is_blank)
}

pub fn is_board_character(mark: char) -> bool {
    mark == '#' || is_blank(mark) || [PLAYERS, BOXES, GOALS].iter().any(|set| set.contains(mark))
}

pub fn read(first_line: usize, rows: &[&str]) -> Result<Level, BoardError> {
    let error = |row: usize, fault| BoardError { line: first_line + row, fault };
    let tabs = rows.iter().map(|row| row.len() - row.trim_start_matches('\t').len()).min();
    let rows = rows.iter().map(|row| row[tabs.unwrap_or(0)..].trim_end_matches(is_blank));
    let indent_of = |row: &str| row.chars().take_while(|mark| FLOOR.contains(mark)).count();
    let indent = rows.clone().map(indent_of).min().unwrap_or(0);
    let width = rows.clone().map(|row| row.chars().count() - indent).max().unwrap_or(0);
    if width.max(rows.len()) > LONGEST_SIDE {
        return Err(error(0, Fault::TooLarge));
    }

    let mut walls = Grid::filled(Size::new(width as i32, rows.len() as i32), false);
    let (mut boxes, mut goals, mut player) = (Vec::new(), Vec::new(), None);
    for (y, row) in rows.enumerate() {
        for (x, mark) in row.chars().skip(indent).enumerate() {
            let cell = Cell::new(x as i32, y as i32);
            if mark == '\t' {
                return Err(error(y, Fault::Tab));
            }
            if !is_board_character(mark) {
                return Err(error(y, Fault::UnknownMark(mark)));
            }
            if PLAYERS.contains(mark) && player.replace(cell).is_some() {
                return Err(error(y, Fault::SecondPlayer));
            }
            walls[cell] = mark == '#';
            boxes.extend(BOXES.contains(mark).then_some(cell));
            goals.extend(GOALS.contains(mark).then_some(cell));
        }
    }
    match (player, boxes.len(), goals.len()) {
        (None, ..) => Err(error(0, Fault::NoPlayer)),
        (_, 0, _) => Err(error(0, Fault::NoBox)),
        (_, boxes, goals) if boxes != goals => Err(error(0, Fault::Unequal { boxes, goals })),
        (Some(player), ..) => Ok(Level { walls, goals, boxes, player }),
    }
}
