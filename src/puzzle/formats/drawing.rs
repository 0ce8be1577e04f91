//! Tells the rows of a board from prose, and writes out those that are run-length coded.

use std::borrow::Cow;

use super::{
    Allowance, FileError,
    board::{self, LONGEST_SIDE, Line},
};
use crate::puzzle::run_length::{self, RunLengthError};

const LONGEST_CODED_BOARD: usize = LONGEST_SIDE * (LONGEST_SIDE + 1);

/// The rows that a line stands for, if it is run-length coded.
pub fn decode(
    number: usize,
    text: &str,
    allowance: &mut Allowance,
) -> Result<Option<Vec<Line<'static>>>, FileError> {
    let line = |text| Line { number, text, fault: None };
    Ok(match is_coded(text).then(|| run_length::expand(text.chars(), LONGEST_CODED_BOARD)) {
        Some(Ok(marks)) => {
            allowance.spend(marks.len())?;
            let marks = String::from_iter(marks);
            let rows = marks.split('|').filter(|row| !row.trim().is_empty());
            if !rows.clone().all(|row| is_row(row) || is_empty_row(row)) {
                return Ok(None);
            }
            // A row takes far more room than a cell does.
            allowance.spend(rows.clone().count() * 16)?;
            Some(rows.map(|row| line(Cow::Owned(row.to_owned()))).collect())
        }
        Some(Err(fault @ (RunLengthError::TooDeep | RunLengthError::TooLong(_)))) => {
            allowance.spend(LONGEST_CODED_BOARD)?;
            Some(vec![Line { fault: Some(fault), ..line("*".into()) }])
        }
        _ => None,
    })
}

fn is_coded(line: &str) -> bool {
    let is_code = |mark: char| matches!(mark, '0'..='9' | '(' | ')' | '|');
    line.len() > 1
        && line.chars().all(|mark| is_code(mark) || board::is_board_character(mark))
        && line.contains(is_code)
        && line.contains('#')
        && !is_numbered_heading(line)
}

pub fn is_drawn_or_coded(line: &str) -> bool {
    is_row(line) || is_coded(line)
}

/// Such as `## 3 ##`.
fn is_numbered_heading(line: &str) -> bool {
    let inner = line.trim().trim_matches('#');
    inner.starts_with(' ') && inner.trim().parse::<u32>().is_ok()
}

/// A quick test that most prose fails. Letters alone are never a row.
pub fn may_be_row(line: &str) -> bool {
    let (bytes, mut index) = (line.as_bytes(), 0);
    while index < bytes.len() {
        if matches!(bytes[index], b'#' | b'*' | b'$' | b'@' | b'.' | b'+' | b'-' | b'_') {
            return true;
        }
        index += 1;
    }
    false
}

pub fn is_row(line: &str) -> bool {
    let marks = board::marks(line);
    let ends = ['#', '*', 'B', 'S'];
    marks.starts_with(ends) && marks.ends_with(ends) && is_drawing(marks)
}

/// Floor alone, with at least one `-` or `_` to tell it from a blank line.
pub fn is_empty_row(line: &str) -> bool {
    board::marks(line).is_empty() && line.contains(['-', '_'])
}

/// A row with a gap in its wall, or with a typing mistake, must not cut its board in two.
pub fn resembles_row(line: &str) -> bool {
    let marks = board::marks(line);
    let strays = || marks.chars().filter(|&mark| !board::is_board_character(mark));
    let is_heading = || strays().count() > 2 || strays().any(|mark| mark.is_ascii_digit());
    marks.starts_with('#') && marks.ends_with('#') && !is_heading()
        || marks.contains('#') && is_drawing(marks)
}

fn is_drawing(marks: &str) -> bool {
    let is_words = marks.chars().all(|mark| mark.is_alphabetic() || mark == ' ');
    !is_words && marks.chars().all(board::is_board_character)
}

/// A rule under a heading, or a box round it, is no board.
pub fn is_only_walls(row: &str) -> bool {
    row.chars().all(|mark| mark == '#' || board::is_blank(mark))
}

pub fn has_player(row: &str) -> bool {
    row.contains(['@', 'p', '+', 'P'])
}
