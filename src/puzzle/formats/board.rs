//! Turns the rows of one board into a level.

use std::borrow::Cow;

use super::{Allowance, FileError};
use crate::{
    grid::{Cell, Grid, Size},
    phrase::{Phrase, phrase},
    puzzle::{Level, run_length::RunLengthError},
};

pub const LONGEST_SIDE: usize = 256;

pub struct Line<'a> {
    pub number: usize,
    pub text: Cow<'a, str>,
    /// Why its run-length code could not be written out.
    pub fault: Option<RunLengthError>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardError {
    line: usize,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq)]
enum Fault {
    TooLarge,
    Code(RunLengthError),
    Tab,
    UnknownMark(char),
    NoPlayer,
    SecondPlayer,
    NoBox,
    Unequal { boxes: usize, goals: usize },
}

impl From<&BoardError> for Phrase {
    fn from(error: &BoardError) -> Self {
        let cause = match &error.fault {
            Fault::TooLarge => phrase!("board-too-large", limit = LONGEST_SIDE),
            Fault::Code(cause) => phrase!("board-bad-code", cause = cause),
            Fault::Tab => phrase!("board-tab"),
            Fault::UnknownMark(mark) => phrase!("board-unknown-mark", mark = mark.to_string()),
            Fault::NoPlayer => phrase!("board-no-player"),
            Fault::SecondPlayer => phrase!("board-second-player"),
            Fault::NoBox => phrase!("board-no-box"),
            &Fault::Unequal { boxes, goals } => {
                phrase!("board-unequal", boxes = boxes, goals = goals)
            }
        };
        cause.on_line(error.line)
    }
}

pub fn is_blank(mark: char) -> bool {
    mark == '\t' || is_floor(mark)
}

fn is_floor(mark: char) -> bool {
    matches!(mark, ' ' | '-' | '_' | '\u{a0}')
}

/// A line without the floor at either end.
pub fn marks(line: &str) -> &str {
    line.trim_matches(is_blank)
}

pub fn is_board_character(mark: char) -> bool {
    is_blank(mark)
        || matches!(mark, '#' | '.' | '@' | 'p' | '+' | 'P' | '$' | 'b' | 's' | '*' | 'B' | 'S')
}

/// A fault in the board is the inner error. The outer one ends the reading of the file.
pub fn read(
    lines: &[Line],
    allowance: &mut Allowance,
) -> Result<Result<Level, BoardError>, FileError> {
    let tabs = lines.iter().map(|it| it.text.len() - it.text.trim_start_matches('\t').len()).min();
    let rows = lines.iter().map(|line| line.text[tabs.unwrap_or(0)..].trim_end_matches(is_blank));
    let indent_of = |row: &str| row.chars().take_while(|&mark| is_floor(mark)).count();
    let indent = rows.clone().filter(|row| !row.is_empty()).map(indent_of).min().unwrap_or(0);
    let width = rows.clone().map(|row| row.chars().count()).max().unwrap_or(0) - indent;
    // A saved board may have no rows at all.
    let number_of = |row: usize| lines.get(row).map_or(1, |line| line.number);
    let error = |(row, fault)| BoardError { line: number_of(row), fault };
    if let Some((row, fault)) =
        lines.iter().enumerate().find_map(|it| Some((it.0, it.1.fault.clone()?)))
    {
        return Ok(Err(error((row, Fault::Code(fault)))));
    }
    if width.max(lines.len()) > LONGEST_SIDE {
        return Ok(Err(error((0, Fault::TooLarge))));
    }
    // Even the smallest level has its lists.
    allowance.spend((width * lines.len()).max(64))?;
    Ok(place_marks(rows, indent, Size::new(width as i32, lines.len() as i32)).map_err(error))
}

/// An error comes with its row.
fn place_marks<'a>(
    rows: impl Iterator<Item = &'a str>,
    indent: usize,
    size: Size,
) -> Result<Level, (usize, Fault)> {
    let mut walls = Grid::filled(size, false);
    let (mut boxes, mut goals, mut player) = (Vec::new(), Vec::new(), None);
    for (y, row) in rows.enumerate() {
        for (x, mark) in row.chars().skip(indent).enumerate() {
            let cell = Cell::new(x as i32, y as i32);
            if mark == '\t' {
                return Err((y, Fault::Tab));
            }
            if !is_board_character(mark) {
                return Err((y, Fault::UnknownMark(mark)));
            }
            if matches!(mark, '@' | 'p' | '+' | 'P') && player.replace(cell).is_some() {
                return Err((y, Fault::SecondPlayer));
            }
            walls[cell] = mark == '#';
            boxes.extend(matches!(mark, '$' | 'b' | 's' | '*' | 'B' | 'S').then_some(cell));
            goals.extend(matches!(mark, '.' | '+' | 'P' | '*' | 'B' | 'S').then_some(cell));
        }
    }
    match (player, boxes.len(), goals.len()) {
        (None, ..) => Err((0, Fault::NoPlayer)),
        (_, 0, _) => Err((0, Fault::NoBox)),
        (_, boxes, goals) if boxes != goals => Err((0, Fault::Unequal { boxes, goals })),
        (Some(player), ..) => Ok(Level { walls, goals, boxes, player }),
    }
}
