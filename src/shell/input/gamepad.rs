//! Reads the gamepads. Each platform listens to the pads, and sends [`FromPad`].
//!
//! Bevy's own gamepads are polled, which would keep the game drawing while one is plugged in.

use std::collections::HashMap;

use bevy::{prelude::*, window::PrimaryWindow};
use serde::Deserialize;

use super::{
    Controller, Device, Intent, Intents, Legend, Press, Presses, Routing,
    buttons::{PadButton, intent_of},
    repeat::{Held, Source},
};
use crate::shell::{runtime::Phase, state::Notices};

/// A stick that hovers at the edge must not press again and again.
const TILT_TO_PRESS: f32 = 0.6;
const TILT_TO_HOLD: f32 = 0.4;

/// With the number of the pad.
#[derive(Message, Clone, Copy, Deserialize)]
pub struct FromPad(pub usize, pub PadInput);

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PadInput {
    Button(PadButton, bool),
    /// The left stick: to the right, and down, from -1 to 1.
    Stick(f32, f32),
    Unplugged,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FromPad>().add_systems(Update, read_pads.in_set(Phase::ReadInput));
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
    mut inputs: MessageReader<FromPad>,
    mut sticks: Local<HashMap<usize, Option<PadButton>>>,
    (mut intents, mut presses, mut held): (ResMut<Intents>, ResMut<Presses>, ResMut<Held>),
    window: Single<&Window, With<PrimaryWindow>>,
    (legend, mut notices): (Res<Legend>, ResMut<Notices>),
    mut routing: Routing,
) {
    for &FromPad(number, input) in inputs.read() {
        let (pad, stick) = (Controller::Pad(number), sticks.entry(number).or_default());
        let (released, pressed) = match input {
            PadInput::Button(button, true) => (None, Some(button)),
            PadInput::Button(button, false) => (Some(button), None),
            PadInput::Stick(x, y) => match tilt(Vec2::new(x, y), *stick) {
                now if now == *stick => continue,
                now => (std::mem::replace(stick, now), now),
            },
            PadInput::Unplugged => {
                *stick = None;
                held.release_all();
                let is_missed = match routing.is_shared() {
                    true => routing.seating.take_away(pad),
                    false => legend.device == Device::Gamepad,
                };
                routing.seating.dismiss(pad);
                intents.extend(is_missed.then_some(Intent::LookAway));
                if is_missed && routing.is_shared() {
                    notices.post("notice-pad-unplugged");
                }
                continue;
            }
        };
        released.into_iter().for_each(|button| held.release(Source::Pad(button)));
        if released == Some(PadButton::South) {
            presses.push(Press::of(Device::Gamepad, Some(Intent::Release)));
        }
        // Every window hears the pad.
        if let Some(button) = pressed.filter(|_| window.focused)
            && let Some(intent) = intent_of(button)
        {
            let way = if let Intent::Move(way) = intent { Some(way) } else { None };
            // B leads back from the join screen, even on a pad that has not joined.
            let controller = (button != PadButton::East).then_some((pad, way));
            presses.push(Press { controller, ..Press::of(Device::Gamepad, Some(intent)) });
            held.press(Source::Pad(button), intent);
        }
    }
}
