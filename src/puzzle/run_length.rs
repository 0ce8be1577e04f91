//! Expands counts and groups, as in `3#2(-#)`. Boards and moves are both written this way.

use crate::phrase::{Phrase, phrase};

const DEEPEST_GROUP: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum RunLengthError {
    Unbalanced,
    BadCount,
    TooDeep,
    TooLong(usize),
}

impl From<&RunLengthError> for Phrase {
    fn from(error: &RunLengthError) -> Self {
        match error {
            RunLengthError::Unbalanced => phrase!("code-unbalanced"),
            RunLengthError::BadCount => phrase!("code-bad-count"),
            RunLengthError::TooDeep => phrase!("code-too-deep", limit = DEEPEST_GROUP),
            RunLengthError::TooLong(limit) => phrase!("code-too-long", limit = *limit),
        }
    }
}

/// The length is checked before each repeat is made, so a short text cannot take long.
pub fn expand(
    marks: impl Iterator<Item = char>,
    longest: usize,
) -> Result<Vec<char>, RunLengthError> {
    let mut expanded = Vec::new();
    let mut open_groups = Vec::new();
    let mut count = None::<usize>;
    for mark in marks {
        if let Some(digit) = mark.to_digit(10) {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
            continue;
        }
        let (from, times) = match (mark, count.take()) {
            (_, Some(0)) | (')', Some(_)) => return Err(RunLengthError::BadCount),
            ('(', _) if open_groups.len() == DEEPEST_GROUP => return Err(RunLengthError::TooDeep),
            ('(', times) => {
                open_groups.push((expanded.len(), times));
                continue;
            }
            (')', None) => open_groups.pop().ok_or(RunLengthError::Unbalanced)?,
            (_, times) => {
                expanded.push(mark);
                (expanded.len() - 1, times)
            }
        };
        let part = from..expanded.len();
        let length = part.len().saturating_mul(times.unwrap_or(1));
        if length > longest - from {
            return Err(RunLengthError::TooLong(longest));
        }
        while expanded.len() < from + length {
            let missing = from + length - expanded.len();
            expanded.extend_from_within(from..expanded.len().min(from + missing));
        }
    }
    match (count, open_groups.is_empty()) {
        (Some(_), _) => Err(RunLengthError::BadCount),
        (None, false) => Err(RunLengthError::Unbalanced),
        (None, true) => Ok(expanded),
    }
}

/// How long `text` would be when written out, without doing so.
pub fn length(text: &str) -> usize {
    // How many times each open group is repeated in all, with the outermost first.
    let (mut repeats, mut count, mut length) = (vec![1_usize], None::<usize>, 0_usize);
    for mark in text.chars() {
        if let Some(digit) = mark.to_digit(10) {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
            continue;
        }
        let times = || repeats.last().unwrap_or(&1).saturating_mul(count.unwrap_or(1));
        match mark {
            ' ' => continue,
            '(' if repeats.len() > DEEPEST_GROUP => break,
            '(' => repeats.push(times()),
            ')' => drop(repeats.pop()),
            _ => length = length.saturating_add(times()),
        }
        count = None;
    }
    length
}
