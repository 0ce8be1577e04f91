//! Button prompts: which controls to name on the screen. The `Legend` knows what their keys are called.

use crate::{
    round::{BoardSize, Controls, Start, Supply},
    shell::input::{Intent, Legend},
};

/// Any turn-based board can be zoomed, but only a larger one has prompts for that.
const LARGEST_SMALL_BOARD: i32 = 24;

#[derive(Clone, Copy, PartialEq)]
pub struct Prompt {
    pub label: &'static str,
    pub control: Control,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    /// It can be clicked and tapped too.
    Button(Intent),
    Key(Intent),
    Steering(Controls),
    Arrows(&'static str),
}

impl Prompt {
    pub const fn button(label: &'static str, intent: Intent) -> Self {
        Self { label, control: Control::Button(intent) }
    }

    pub const fn key(label: &'static str, intent: Intent) -> Self {
        Self { label, control: Control::Key(intent) }
    }

    pub const fn choose(arrows: &'static str) -> Self {
        Self { label: "Choose", control: Control::Arrows(arrows) }
    }

    pub fn intent(self) -> Option<Intent> {
        match self.control {
            Control::Button(intent) | Control::Key(intent) => Some(intent),
            Control::Steering(_) | Control::Arrows(_) => None,
        }
    }

    pub fn keys(self, legend: &Legend) -> String {
        match self.control {
            Control::Button(intent) | Control::Key(intent) => legend.key(intent),
            Control::Steering(controls) => legend.steering(controls),
            Control::Arrows(arrows) => arrows.to_owned(),
        }
    }
}

pub const CHOOSE: Prompt = Prompt::choose("↑↓");
pub const CONFIRM: Prompt = Prompt::key("Confirm", Intent::Confirm);
pub const BACK: Prompt = Prompt::button("Back", Intent::Back);
pub const PAGES: [Prompt; 2] =
    [Prompt::button("Earlier", Intent::TurnPage(-1)), Prompt::button("Later", Intent::TurnPage(1))];

/// What R does.
pub fn again(start: &Start) -> Prompt {
    let label = match start.mode.supply {
        _ if !start.is_endless() => "Restart",
        Supply::Maps => "New map",
        Supply::Seeds | Supply::Stages(_) => "New round",
    };
    Prompt::button(label, Intent::Again)
}

/// The controls of a round in play.
pub fn in_round(start: &Start, size: BoardSize) -> Vec<Prompt> {
    let can = start.abilities();
    let is_large = start.is_turn_based() && size.width.max(size.height) > LARGEST_SMALL_BOARD;
    let all = [
        (true, Prompt { label: "Move", control: Control::Steering(start.game.controls) }),
        (can.undo, Prompt::button("Undo", Intent::Undo)),
        (can.undo, Prompt::button("Redo", Intent::Redo)),
        (can.hints, Prompt::button("Hint", Intent::Hint)),
        (can.undo && start.is_endless(), Prompt::button("Restart", Intent::Restart)),
        (true, again(start)),
        (start.stage.is_some(), Prompt::button("Levels", Intent::Levels)),
        (is_large, Prompt::button("Nearer", Intent::Zoom(1))),
        (is_large, Prompt::button("Farther", Intent::Zoom(-1))),
        (true, Prompt::button("Pause", Intent::Pause)),
    ];
    all.into_iter().filter_map(|(applies, prompt)| applies.then_some(prompt)).collect()
}

/// How to move with a finger.
pub fn gesture(start: &Start) -> &'static str {
    match start.game.controls {
        Controls::FourWay if start.abilities().pointing.is_some() => "Swipe or tap",
        Controls::FourWay => "Swipe",
        Controls::TwoWay => "Tap left or right",
    }
}
