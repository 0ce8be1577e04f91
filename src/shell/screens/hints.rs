//! Which controls to name on the screen. The `Legend` knows what their keys are called.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Page, Screen};
use crate::{
    round::{Controls, Start, Supply},
    shell::{
        Phase,
        input::{Intent, Legend, Offered},
    },
};

/// Any puzzle can be zoomed, but only a larger one has keys on screen for it.
const LARGEST_SMALL_BOARD: i32 = 24;

#[derive(Clone, Copy, PartialEq)]
pub struct Hint {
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

impl Hint {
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

pub const CHOOSE: Hint = Hint::choose("↑↓");
pub const CONFIRM: Hint = Hint::key("Confirm", Intent::Confirm);
pub const BACK: Hint = Hint::button("Back", Intent::Back);
pub const PAGES: [Hint; 2] =
    [Hint::button("Earlier", Intent::TurnPage(-1)), Hint::button("Later", Intent::TurnPage(1))];

/// The controls that are named on the screen now.
#[derive(SystemParam)]
pub struct OnScreen<'w> {
    page: Res<'w, Page>,
    screen: Res<'w, State<Screen>>,
    start: Option<Res<'w, Start>>,
}

impl OnScreen<'_> {
    pub fn hints(&self) -> Vec<Hint> {
        match **self.screen {
            Screen::Ready | Screen::Playing => self.of_panel(),
            _ => self.page.hints.clone(),
        }
    }

    pub fn of_panel(&self) -> Vec<Hint> {
        match (**self.screen, &self.start) {
            (Screen::Watching, _) | (_, None) => self.page.hints.clone(),
            (_, Some(start)) => in_round(start),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer_to_gamepad.after(Phase::Tick).before(Phase::ReadInput));
}

fn offer_to_gamepad(on_screen: OnScreen, mut offered: ResMut<Offered>) {
    offered.0 = on_screen.hints().into_iter().filter_map(Hint::intent).collect();
}

/// What R does.
pub fn again(start: &Start) -> Hint {
    match start.game.supply {
        Supply::Seeds(label) if start.is_endless() => Hint::button(label, Intent::Again),
        _ => Hint::button("Restart", Intent::Again),
    }
}

/// The controls of a round in play.
pub fn in_round(start: &Start) -> Vec<Hint> {
    let mut hints = vec![Hint { label: "Move", control: Control::Steering(start.game.controls) }];
    if start.is_sokoban() {
        hints.push(Hint::button("Undo", Intent::Undo));
        hints.push(Hint::button("Redo", Intent::Redo));
        hints.push(Hint::button("Hint", Intent::Hint));
        hints.extend(start.is_endless().then_some(Hint::button("Restart", Intent::Restart)));
    }
    hints.push(again(start));
    hints.extend(start.stage.is_some().then_some(Hint::button("Levels", Intent::Levels)));
    let size = start.puzzle.as_ref().map(|puzzle| puzzle.level.size());
    if size.is_some_and(|size| size.width.max(size.height) > LARGEST_SMALL_BOARD) {
        hints.push(Hint::button("Nearer", Intent::Zoom(1)));
        hints.push(Hint::button("Farther", Intent::Zoom(-1)));
    }
    hints.push(Hint::button("Pause", Intent::Pause));
    hints
}

/// How to move with a finger.
pub fn gesture(start: &Start) -> &'static str {
    match start.game.controls {
        Controls::FourWay if start.is_sokoban() => "Swipe or tap",
        Controls::FourWay => "Swipe",
        Controls::TwoWay => "Tap left or right",
    }
}
