//! Button prompts: which controls to name on the screen. The `Legend` knows what their keys are called.

use crate::{
    phrase::Phrase,
    round::{BoardSize, Controls, Start, Supply},
    shell::input::{Intent, Legend},
};

/// Any turn-based board can be zoomed, but only a larger one has prompts for that.
const LARGEST_SMALL_BOARD: i32 = 24;

#[derive(Clone, Copy, PartialEq)]
pub struct Prompt {
    /// The id of its text.
    pub label: &'static str,
    pub control: Control,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    /// It can be clicked and tapped too.
    Button(Intent),
    Key(Intent),
    Steering(Controls),
    /// With the id of the text that names them.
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
        Self { label: "do-choose", control: Control::Arrows(arrows) }
    }

    pub fn intent(self) -> Option<Intent> {
        match self.control {
            Control::Button(intent) | Control::Key(intent) => Some(intent),
            Control::Steering(_) | Control::Arrows(_) => None,
        }
    }

    pub fn keys(self, legend: &Legend) -> Phrase {
        match self.control {
            Control::Button(intent) | Control::Key(intent) => legend.key(intent),
            Control::Steering(controls) => legend.steering(controls),
            Control::Arrows(arrows) => arrows.into(),
        }
    }
}

pub const CHOOSE: Prompt = Prompt::choose("key-up-down");
pub const CONFIRM: Prompt = Prompt::key("do-confirm", Intent::Confirm);
pub const BACK: Prompt = Prompt::button("do-back", Intent::Back);
pub const READ: Prompt = Prompt::key("do-read-board", Intent::ReadBoard);
pub const EDIT: Prompt = Prompt::button("do-edit", Intent::Edit);
pub const PAGES: [Prompt; 2] = [
    Prompt::button("do-earlier", Intent::TurnPage(-1)),
    Prompt::button("do-later", Intent::TurnPage(1)),
];

/// What R does.
pub fn again(start: &Start) -> Prompt {
    let label = match start.mode.supply {
        _ if !start.is_endless() => "do-restart",
        _ if start.contest().is_some() => "do-rematch",
        Supply::Maps => "do-new-map",
        Supply::Seeds | Supply::Stages(_) => "do-new-round",
    };
    Prompt::button(label, Intent::Again)
}

/// The controls of a round in play.
pub fn in_round(start: &Start, size: BoardSize) -> Vec<Prompt> {
    let can = start.abilities();
    let is_large = start.is_turn_based() && size.width.max(size.height) > LARGEST_SMALL_BOARD;
    let all = [
        (
            start.people().count() == 1,
            Prompt { label: "do-move", control: Control::Steering(start.controls()) },
        ),
        (can.undo, Prompt::button("do-undo", Intent::Undo)),
        (can.undo, Prompt::button("do-redo", Intent::Redo)),
        (can.hints, Prompt::button("do-hint", Intent::Hint)),
        (can.undo && start.is_endless(), Prompt::button("do-restart", Intent::Restart)),
        (start.is_trial(), EDIT),
        (start.is_trial(), Prompt::button("do-restart", Intent::Restart)),
        (can.contest.is_none() && !start.is_trial(), again(start)),
        (start.stage.is_some() && !start.is_trial(), Prompt::button("do-levels", Intent::Levels)),
        (is_large, Prompt::button("do-nearer", Intent::Zoom(1))),
        (is_large, Prompt::button("do-farther", Intent::Zoom(-1))),
        (true, Prompt::button("do-pause", Intent::Pause)),
    ];
    all.into_iter().filter_map(|(applies, prompt)| applies.then_some(prompt)).collect()
}

/// The id of the text that says how to move with a finger.
pub fn gesture(start: &Start) -> &'static str {
    match start.controls() {
        Controls::FourWay if start.abilities().pointing.is_some() => "gesture-swipe-or-tap",
        Controls::FourWay => "gesture-swipe",
        Controls::TwoWay => "gesture-tap-sides",
        Controls::TwoWayAndAcross => "gesture-tap-thirds",
    }
}
