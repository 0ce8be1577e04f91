//! Listens to gamepads on a thread of its own, which sleeps until one is touched or plugged in.

use std::{collections::HashMap, thread};

use bevy::prelude::*;
use gilrs::{Axis, Button, Event, EventType, Gilrs};

use super::waker::{self, Inbox};
use crate::shell::input::{FromPad, PadButton, PadInput};

pub(super) fn plugin(app: &mut App) {
    let waker = waker::connect(app);
    thread::spawn(move || {
        // A system that offers no gamepads is no error.
        let Ok(mut pads) = Gilrs::new() else { return };
        let mut sticks = HashMap::new();
        loop {
            if let Some(Event { id, event, .. }) = pads.next_event_blocking(None)
                && let Some(input) = translate(event, sticks.entry(id).or_default())
            {
                waker.send(FromPad(id.into(), input));
            }
        }
    });
    app.add_systems(PreUpdate, pass_on);
}

fn pass_on(inbox: Res<Inbox<FromPad>>, mut inputs: MessageWriter<FromPad>) {
    inputs.write_batch(inbox.take());
}

fn translate(event: EventType, stick: &mut Vec2) -> Option<PadInput> {
    // In tenths, so that a stick at rest does not keep waking the game with its jitter.
    let coarse = |value: f32| (value * 10.0).trunc() / 10.0;
    let before = *stick;
    match event {
        EventType::ButtonPressed(button, _) => return Some(PadInput::Button(name(button)?, true)),
        EventType::ButtonReleased(button, _) => {
            return Some(PadInput::Button(name(button)?, false));
        }
        EventType::Disconnected => {
            *stick = Vec2::ZERO;
            return Some(PadInput::Unplugged);
        }
        EventType::AxisChanged(Axis::LeftStickX, value, _) => stick.x = coarse(value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => stick.y = -coarse(value),
        _ => {}
    }
    (*stick != before).then_some(PadInput::Stick(stick.x, stick.y))
}

fn name(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
