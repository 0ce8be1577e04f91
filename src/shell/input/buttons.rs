//! What a gamepad's buttons mean.

use serde::Deserialize;

use super::Intent;
use crate::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

/// Each button, its name on the screen, and the intents that it can stand for.
const MEANINGS: [(PadButton, &str, &[Intent]); 14] = [
    (PadButton::South, "A", &[Intent::Confirm]),
    (PadButton::East, "B", &[Intent::Back, Intent::Undo]),
    (PadButton::West, "X", &[Intent::Redo, Intent::Watch, Intent::OpenFile, Intent::Help]),
    (PadButton::North, "Y", &[Intent::Hint, Intent::Share, Intent::NextTheme, Intent::Search]),
    (PadButton::LeftBumper, "LB", &[Intent::TurnPage(-1), Intent::Restart, Intent::Race]),
    (PadButton::RightBumper, "RB", &[Intent::TurnPage(1), Intent::Levels, Intent::TakeOver]),
    (PadButton::LeftTrigger, "LT", &[Intent::Zoom(-1), Intent::Practice]),
    (PadButton::RightTrigger, "RT", &[Intent::Zoom(1)]),
    (PadButton::Select, "Select", &[Intent::Again, Intent::Edit]),
    (PadButton::Start, "Start", &[Intent::Pause]),
    (PadButton::Up, "", &[Intent::Move(Direction::Up)]),
    (PadButton::Down, "", &[Intent::Move(Direction::Down)]),
    (PadButton::Left, "", &[Intent::Move(Direction::Left)]),
    (PadButton::Right, "", &[Intent::Move(Direction::Right)]),
];

pub(super) fn name_of(intent: Intent) -> &'static str {
    MEANINGS.iter().find(|meaning| meaning.2.contains(&intent)).map_or("", |meaning| meaning.1)
}

pub(super) fn intent_of(button: PadButton) -> Option<Intent> {
    let (.., intents) = MEANINGS.iter().find(|meaning| meaning.0 == button)?;
    Some(if let [only] = intents { *only } else { Intent::OneOf(intents) })
}
