//! What a gamepad's buttons mean. Each platform listens to the pads, and sends [`PadInput`].
//!
//! Bevy's own gamepads are polled, which would keep the game drawing while one is plugged in.

use bevy::{prelude::*, window::PrimaryWindow};
use serde::Deserialize;

use super::{
    Device, Intent, Intents, Legend,
    repeat::{Held, Source},
};
use crate::{grid::Direction, shell::Phase};

/// A stick that hovers at the edge must not press again and again.
const TILT_TO_PRESS: f32 = 0.6;
const TILT_TO_HOLD: f32 = 0.4;

#[derive(Message, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadInput {
    Button(PadButton, bool),
    /// The left stick: to the right, and down, from -1 to 1.
    Stick(f32, f32),
    Unplugged,
}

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

/// The intents that the screen names now.
#[derive(Resource, Default)]
pub struct Offered(pub Vec<Intent>);

/// A button means whichever of its intents the screen offers, or else the first.
const MEANINGS: [(PadButton, &str, &[Intent]); 14] = [
    (PadButton::South, "A", &[Intent::Confirm]),
    (PadButton::East, "B", &[Intent::Back, Intent::Undo]),
    (PadButton::West, "X", &[Intent::Redo, Intent::Watch, Intent::OpenFile]),
    (PadButton::North, "Y", &[Intent::Hint, Intent::Share, Intent::NextTheme]),
    (PadButton::LeftBumper, "LB", &[Intent::TurnPage(-1), Intent::Restart]),
    (PadButton::RightBumper, "RB", &[Intent::TurnPage(1), Intent::Levels]),
    (PadButton::LeftTrigger, "LT", &[Intent::Zoom(-1)]),
    (PadButton::RightTrigger, "RT", &[Intent::Zoom(1)]),
    (PadButton::Select, "Select", &[Intent::Again]),
    (PadButton::Start, "Start", &[Intent::Pause]),
    (PadButton::Up, "", &[Intent::Move(Direction::Up)]),
    (PadButton::Down, "", &[Intent::Move(Direction::Down)]),
    (PadButton::Left, "", &[Intent::Move(Direction::Left)]),
    (PadButton::Right, "", &[Intent::Move(Direction::Right)]),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Offered>();
    app.add_message::<PadInput>().add_systems(Update, read_pads.in_set(Phase::ReadInput));
}

pub(super) fn name_of(intent: Intent) -> &'static str {
    MEANINGS.iter().find(|meaning| meaning.2.contains(&intent)).map_or("", |meaning| meaning.1)
}

fn intent_of(button: PadButton, offered: &Offered) -> Option<Intent> {
    let (.., intents) = MEANINGS.iter().find(|meaning| meaning.0 == button)?;
    offered.0.iter().find(|intent| intents.contains(intent)).or(intents.first()).copied()
}

/// The direction button that the stick stands for now, if it stood for `before`.
fn tilt(stick: Vec2, before: Option<PadButton>) -> Option<PadButton> {
    use PadButton::*;
    let leans = [(Right, stick.x), (Left, -stick.x), (Down, stick.y), (Up, -stick.y)];
    let held = leans.into_iter().find(|it| Some(it.0) == before && it.1 > TILT_TO_HOLD);
    let most = leans.into_iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
    let is_clear = most.1 > TILT_TO_PRESS && held.is_none_or(|held| most.1 > held.1 + 0.2);
    if is_clear { Some(most.0) } else { held.map(|held| held.0) }
}

fn read_pads(
    mut inputs: MessageReader<PadInput>,
    mut stick: Local<Option<PadButton>>,
    (mut intents, mut held): (ResMut<Intents>, ResMut<Held>),
    (offered, window): (Res<Offered>, Single<&Window, With<PrimaryWindow>>),
    mut legend: ResMut<Legend>,
) {
    for &input in inputs.read() {
        let (released, pressed) = match input {
            PadInput::Button(button, true) => (None, Some(button)),
            PadInput::Button(button, false) => (Some(button), None),
            PadInput::Stick(x, y) => match tilt(Vec2::new(x, y), *stick) {
                now if now == *stick => continue,
                now => (std::mem::replace(&mut *stick, now), now),
            },
            PadInput::Unplugged => {
                *stick = None;
                held.release_all();
                intents.extend((legend.device == Device::Gamepad).then_some(Intent::LookAway));
                continue;
            }
        };
        released.into_iter().for_each(|button| held.release(Source::Pad(button)));
        // Every window hears the pad.
        if let Some(button) = pressed.filter(|_| window.focused)
            && let Some(intent) = intent_of(button, &offered)
        {
            intents.push_back(intent);
            held.press(Source::Pad(button), intent);
            Legend::note_use(&mut legend, Device::Gamepad);
        }
    }
}
