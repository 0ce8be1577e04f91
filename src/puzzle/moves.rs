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

/// Reads moves as people paste them, which may have lines of other text above, or a tag before.
pub fn read_pasted(text: &str) -> Option<Vec<Direction>> {
    if text.len() > 2 * MOST_MOVES {
        return None;
    }
    let is_moves = |line: &&str| {
        line.chars().all(|it| direction_of(it).is_some() || !it.is_alphabetic() && it != '#')
    };
    let lines = text.split(['\n', '\r']).map(|line| line.rsplit(':').next().unwrap_or(line));
    let lines = Vec::from_iter(lines.rev().take_while(is_moves));
    let has_move = |line: &&str| line.contains(|it| direction_of(it).is_some());
    let moves = String::from_iter(lines.into_iter().rev().skip_while(|it| !has_move(it)));
    read(&moves).ok().filter(|moves| !moves.is_empty())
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
    fn pasted_moves_may_have_a_heading() {
        for text in [
            "rRu",
            "Solution 3/1\r\nrR\r\nu\r\n\r\n",
            "Best solution: rRu",
            "Level 2\nMoves: 3\n\nr R U",
        ] {
            assert_eq!(read_pasted(text), read("rru").ok(), "{text}");
        }
        assert_eq!(["", "12", "rRu and so on", "#@$.#"].map(read_pasted), [None, None, None, None]);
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
