//! Splits a text into lines, writing out run-length coded rows, and tells rows from prose.

use std::borrow::Cow;

use super::{
    Allowance, FileError,
    board::{self, LONGEST_SIDE, Line},
};
use crate::puzzle::run_length::{self, RunLengthError};

const LONGEST_CODED_BOARD: usize = LONGEST_SIDE * (LONGEST_SIDE + 1);

pub fn split(text: &str) -> Result<Vec<Line<'_>>, FileError> {
    let mut allowance = Allowance::default();
    let mut lines = Vec::new();
    let physical = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    for (number, text) in (1..).zip(physical) {
        let line = |text| Line { number, text, fault: None };
        match is_coded(text).then(|| run_length::expand(text.chars(), LONGEST_CODED_BOARD)) {
            Some(Ok(marks)) => {
                allowance.spend(marks.len())?;
                let marks = String::from_iter(marks);
                let rows = marks.split('|').filter(|row| !board::marks(row).is_empty());
                if rows.clone().all(is_row) {
                    // A row takes far more room than a cell does.
                    allowance.spend(rows.clone().count() * 16)?;
                    lines.extend(rows.map(|row| line(Cow::Owned(row.to_owned()))));
                    continue;
                }
            }
            Some(Err(fault @ (RunLengthError::TooDeep | RunLengthError::TooLong(_)))) => {
                allowance.spend(LONGEST_CODED_BOARD)?;
                lines.push(Line { fault: Some(fault), ..line("*".into()) });
                continue;
            }
            _ => {}
        }
        // One blank line says as much as many.
        if !text.is_empty() || lines.last().is_some_and(|last| !last.text.is_empty()) {
            lines.push(line(text.into()));
        }
    }
    Ok(lines)
}

fn is_coded(line: &str) -> bool {
    let is_code = |mark: char| matches!(mark, '0'..='9' | '(' | ')' | '|');
    line.chars().all(|mark| is_code(mark) || board::is_board_character(mark))
        && line.contains(is_code)
        && line.contains('#')
        && !is_numbered_heading(line)
}

/// Such as `## 3 ##`.
fn is_numbered_heading(line: &str) -> bool {
    let inner = line.trim().trim_matches('#');
    inner.starts_with(' ') && inner.trim().parse::<u32>().is_ok()
}

/// How many of the first `lines` are rows of one board.
pub fn board_height(lines: &[Line]) -> usize {
    let is_part = |index: usize| {
        let is_above_a_row = || lines.get(index + 1).is_some_and(|next| is_row(&next.text));
        let text = &lines[index].text;
        is_row(text) || index > 0 && resembles_row(text) && is_above_a_row()
    };
    (0..lines.len()).take_while(|&index| is_part(index)).count()
}

fn is_row(line: &str) -> bool {
    let marks = board::marks(line);
    let ends = ['#', '*', 'B', 'S'];
    marks.starts_with(ends) && marks.ends_with(ends) && is_drawing(marks)
}

/// A row with a gap in its wall, or with a typing mistake, must not cut its board in two.
fn resembles_row(line: &str) -> bool {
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
