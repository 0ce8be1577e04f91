//! Moves in LURD notation: `l u r d` for steps, capitals for pushes.

use super::{
    push::Step,
    run_length::{self, RunLengthError},
};
use crate::grid::Direction;

pub const MOST_MOVES: usize = 1_000_000;

pub fn write(steps: &[Step]) -> String {
    let letter = |step: &Step| {
        let letters = if step.pushes { b"URDL" } else { b"urdl" };
        char::from(letters[step.direction as usize])
    };
    steps.iter().map(letter).collect()
}

pub fn count_pushes(steps: &[Step]) -> usize {
    steps.iter().filter(|step| step.pushes).count()
}

/// Reads back what [`write`] wrote, trusting its capitals.
pub fn read_own(text: &str) -> Vec<Step> {
    let step =
        |mark: char| Some(Step { direction: direction_of(mark)?, pushes: mark.is_uppercase() });
    text.chars().filter_map(step).collect()
}

fn direction_of(mark: char) -> Option<Direction> {
    "urdl".find(mark.to_ascii_lowercase()).map(|index| Direction::ALL[index])
}

#[derive(Debug, PartialEq)]
pub enum MovesError {
    NotAMove(char),
    RunLength(RunLengthError),
}

impl From<RunLengthError> for MovesError {
    fn from(error: RunLengthError) -> Self {
        Self::RunLength(error)
    }
}

/// Reads moves that may be wrapped, spaced, run-length coded and grouped, as in `3r 2(ul)`.
/// Letter case is ignored, because many files get it wrong: playing the moves finds the pushes.
pub fn read(text: &str) -> Result<Vec<Direction>, MovesError> {
    let marks = run_length::expand(text.chars().filter(|mark| !mark.is_whitespace()), MOST_MOVES)?;
    marks.into_iter().map(|mark| direction_of(mark).ok_or(MovesError::NotAMove(mark))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_may_be_spaced_counted_and_grouped() {
        assert_eq!(read("2R\r\n 2(u2(L)) d"), read("rrullulld"));
        assert_eq!(read("uR"), Ok(vec![Direction::Up, Direction::Right]));
    }

    #[test]
    fn what_is_not_moves_is_refused_with_its_cause() {
        assert_eq!(read("rrx"), Err(MovesError::NotAMove('x')));
        assert_eq!(read("2(r"), Err(RunLengthError::Unbalanced.into()));
        assert_eq!(read("r)"), Err(RunLengthError::Unbalanced.into()));
        assert_eq!(read("r3"), Err(RunLengthError::BadCount.into()));
        assert_eq!(read(&"(".repeat(17)), Err(RunLengthError::TooDeep.into()));
        assert_eq!(read("9999(9999(9999r))"), Err(RunLengthError::TooLong(MOST_MOVES).into()));
        assert_eq!(read("1000000rr"), Err(RunLengthError::TooLong(MOST_MOVES).into()));
        assert_eq!(
            read("99999999999999999999999r"),
            Err(RunLengthError::TooLong(MOST_MOVES).into())
        );
    }
}
