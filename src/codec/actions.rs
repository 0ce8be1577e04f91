//! A round's actions as text: a letter for each, after the ticks that passed before it, if any.

use super::format::{DataError, damage};
use crate::{
    grid::Direction::{Down, Left, Right, Up},
    round::Action::{self, *},
    text::printable,
};

pub const MOST_ACTIONS: usize = 500_000;

const LETTERS: [(char, Action); 12] = [
    ('u', Move(Up)),
    ('r', Move(Right)),
    ('d', Move(Down)),
    ('l', Move(Left)),
    ('n', GoOn(Up)),
    ('e', GoOn(Right)),
    ('s', GoOn(Down)),
    ('w', GoOn(Left)),
    ('z', Undo),
    ('y', Redo),
    ('x', Restart),
    ('h', Hint),
];

pub fn write(actions: &[(u32, Action)]) -> String {
    let (mut text, mut now) = (String::new(), 0);
    for &(tick, action) in actions {
        if tick > now {
            text += &(tick - now).to_string();
        }
        now = tick;
        text.extend(LETTERS.iter().find(|it| it.1 == action).map(|it| it.0));
    }
    text
}

pub fn read(text: &str) -> Result<Vec<(u32, Action)>, DataError> {
    let (mut actions, mut now, mut wait) = (Vec::new(), 0_u32, 0_u32);
    for mark in text.chars() {
        if let Some(digit) = mark.to_digit(10) {
            wait = wait.saturating_mul(10).saturating_add(digit);
            continue;
        }
        let refusal = || damage(format!("`{}` is not an action", printable(&mark.to_string())));
        let &(_, action) = LETTERS.iter().find(|it| it.0 == mark).ok_or_else(refusal)?;
        now = now.saturating_add(std::mem::take(&mut wait));
        actions.push((now, action));
        if actions.len() > MOST_ACTIONS {
            return Err(DataError::TooLarge(format!("{MOST_ACTIONS} actions")));
        }
    }
    Ok(actions)
}
