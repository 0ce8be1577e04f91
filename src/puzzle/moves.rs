//! Moves in LURD notation: `l u r d` for steps, capitals for pushes.

use thiserror::Error;

use crate::{grid::Direction, text::printable};

const MOST_MOVES: usize = 1_000_000;
const DEEPEST_GROUP: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub direction: Direction,
    pub pushes: bool,
}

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

#[derive(Debug, Error, PartialEq)]
pub enum MovesError {
    #[error("`{}` is not a move. Moves are l, u, r and d", printable(&.0.to_string()))]
    NotAMove(char),
    #[error("a bracket has no partner")]
    Unbalanced,
    #[error("a count has no move after it")]
    DanglingCount,
    #[error("groups are nested more than {DEEPEST_GROUP} deep")]
    TooDeep,
    #[error("there are more than {MOST_MOVES} moves")]
    TooMany,
}

/// Reads moves that may be wrapped, spaced, run-length coded and grouped, as in `3r 2(ul)`.
/// Letter case is ignored, because many files get it wrong: playing the moves finds the pushes.
pub fn read(text: &str) -> Result<Vec<Direction>, MovesError> {
    let mut moves = Vec::new();
    let mut open_groups = Vec::new();
    let mut count = None::<usize>;
    for mark in text.chars().filter(|mark| !mark.is_whitespace()) {
        if let Some(digit) = mark.to_digit(10) {
            let tens = count.unwrap_or(0).saturating_mul(10);
            count = Some(tens.saturating_add(digit as usize));
            continue;
        }
        let times = count.take();
        match mark {
            '(' if open_groups.len() == DEEPEST_GROUP => return Err(MovesError::TooDeep),
            '(' => open_groups.push((moves.len(), times)),
            ')' if times.is_some() => return Err(MovesError::DanglingCount),
            ')' => {
                let (from, times) = open_groups.pop().ok_or(MovesError::Unbalanced)?;
                repeat_end(&mut moves, from, times)?;
            }
            _ => {
                let from = moves.len();
                let index = "urdl".find(mark.to_ascii_lowercase());
                moves.push(Direction::ALL[index.ok_or(MovesError::NotAMove(mark))?]);
                repeat_end(&mut moves, from, times)?;
            }
        }
    }
    match (count, open_groups.is_empty()) {
        (Some(_), _) => Err(MovesError::DanglingCount),
        (None, false) => Err(MovesError::Unbalanced),
        (None, true) => Ok(moves),
    }
}

fn repeat_end(
    moves: &mut Vec<Direction>,
    from: usize,
    times: Option<usize>,
) -> Result<(), MovesError> {
    let length = (moves.len() - from).saturating_mul(times.unwrap_or(1));
    if length > MOST_MOVES - from {
        return Err(MovesError::TooMany);
    }
    let repeated = moves.split_off(from);
    moves.extend(repeated.iter().cycle().take(length));
    Ok(())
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
        assert_eq!(read("2(r"), Err(MovesError::Unbalanced));
        assert_eq!(read("r)"), Err(MovesError::Unbalanced));
        assert_eq!(read("r3"), Err(MovesError::DanglingCount));
        assert_eq!(read(&"(".repeat(17)), Err(MovesError::TooDeep));
        assert_eq!(read("9999(9999(9999r))"), Err(MovesError::TooMany));
        assert_eq!(read("1000000rr"), Err(MovesError::TooMany));
        assert_eq!(read("99999999999999999999999r"), Err(MovesError::TooMany));
    }
}
