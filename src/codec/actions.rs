//! A round's actions as text: a small letter for each. Before it come the ticks that have passed
//! since the last one, if any, and a capital for its seat, if that is not the last one's.

use super::format::{DataError, damage};
use crate::{
    grid::Direction,
    phrase::phrase,
    round::{Action, ActionLog, LogEntry, Seat},
};

/// Pairs each action with its letter, once, for both directions. The `match` that writes must be
/// exhaustive, so a new kind of action does not compile until it is listed here.
macro_rules! letters {
    ($($letter:literal => $kind:ident $(($direction:ident))?,)*) => {
        fn letter_of(action: Action) -> char {
            match action {
                $(Action::$kind $((Direction::$direction))? => $letter,)*
            }
        }

        fn action_of(letter: char) -> Option<Action> {
            match letter {
                $($letter => Some(Action::$kind $((Direction::$direction))?),)*
                _ => None,
            }
        }
    };
}

letters! {
    'u' => Move(Up),
    'r' => Move(Right),
    'd' => Move(Down),
    'l' => Move(Left),
    'n' => GoOn(Up),
    'e' => GoOn(Right),
    's' => GoOn(Down),
    'w' => GoOn(Left),
    'z' => Undo,
    'y' => Redo,
    'x' => Restart,
    'h' => Hint,
    'a' => Solution,
}

pub fn write(entries: &[LogEntry]) -> String {
    let (mut text, mut now, mut last_seat) = (String::new(), 0, Seat::FIRST);
    for &LogEntry { tick, seat, action } in entries {
        if tick > now {
            text += &(tick - now).to_string();
        }
        if seat != last_seat {
            text.push(char::from(b'A' + seat.0));
        }
        (now, last_seat) = (tick, seat);
        text.push(letter_of(action));
    }
    text
}

pub fn read(text: &str, seats: u8) -> Result<Vec<LogEntry>, DataError> {
    let (mut entries, mut tick, mut wait, mut seat) = (Vec::new(), 0_u32, 0_u32, Seat::FIRST);
    for mark in text.chars() {
        if let Some(digit) = mark.to_digit(10) {
            wait = wait.saturating_mul(10).saturating_add(digit);
        } else if let Some(action) = action_of(mark) {
            tick = tick.saturating_add(std::mem::take(&mut wait));
            entries.push(LogEntry { tick, seat, action });
        } else if let Some(number) = ('A'..='Z').take(seats.into()).position(|it| it == mark) {
            seat = Seat(number as u8);
        } else {
            return Err(damage(phrase!("damage-action", mark = mark.to_string())));
        }
        if entries.len() > ActionLog::MOST_ACTIONS {
            return Err(DataError::TooLarge(phrase!(
                "limit-actions",
                count = ActionLog::MOST_ACTIONS
            )));
        }
    }
    Ok(entries)
}
