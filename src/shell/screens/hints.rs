//! Which keys to name on the screen.

use crate::{
    round::{Controls, Start, Supply},
    shell::input::Intent,
};

/// Any puzzle can be zoomed, but only a larger one has keys on screen for it.
const LARGEST_SMALL_BOARD: i32 = 24;

#[derive(Clone, Copy)]
pub struct Hint {
    pub key: &'static str,
    pub label: &'static str,
    /// With one, the hint is also a button.
    pub intent: Option<Intent>,
}

impl Hint {
    pub const fn button(key: &'static str, label: &'static str, intent: Intent) -> Self {
        Self { key, label, intent: Some(intent) }
    }

    pub const fn note(key: &'static str, label: &'static str) -> Self {
        Self { key, label, intent: None }
    }
}

pub const CHOOSE: Hint = Hint::note("↑↓", "Choose");
pub const CONFIRM: Hint = Hint::note("Enter", "Confirm");
pub const THEME: Hint = Hint::note("T", "Theme");
pub const BACK: Hint = Hint::button("Esc", "Back", Intent::Back);

/// What R does.
pub fn again(start: &Start) -> Hint {
    let label = match start.game.supply {
        Supply::Seeds(label) => label,
        Supply::Stages => "Restart",
    };
    Hint::button("R", label, Intent::Again)
}

/// The keys of a round in play.
pub fn in_round(start: &Start) -> Vec<Hint> {
    let mut hints = vec![match start.game.controls {
        Controls::FourWay => Hint::note("WASD ↑←↓→", "Move"),
        Controls::TwoWay => Hint::note("A D ←→", "Move"),
    }];
    if start.is_puzzle() {
        hints.push(Hint::button("U", "Undo", Intent::Undo));
        hints.push(Hint::button("Y", "Redo", Intent::Redo));
        hints.push(Hint::button("H", "Hint", Intent::Hint));
        if start.stage.is_none() {
            hints.push(Hint::button("Home", "Restart", Intent::Restart));
        }
    }
    hints.push(again(start));
    if let Some(size) = start.stage.as_ref().map(|stage| stage.level.size()) {
        hints.push(Hint::button("L", "Levels", Intent::Levels));
        if size.width.max(size.height) > LARGEST_SMALL_BOARD {
            hints.push(Hint::button("+", "Nearer", Intent::Zoom(1)));
            hints.push(Hint::button("-", "Farther", Intent::Zoom(-1)));
        }
    }
    hints.push(Hint::button("Esc", "Pause", Intent::Pause));
    hints
}

/// How to move with a finger.
pub fn gesture(start: &Start) -> &'static str {
    match start.game.controls {
        Controls::FourWay if start.is_puzzle() => "Swipe or tap",
        Controls::FourWay => "Swipe",
        Controls::TwoWay => "Tap left or right",
    }
}
