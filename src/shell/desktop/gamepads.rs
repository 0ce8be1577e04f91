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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pad_is_heard_by_its_buttons_and_by_real_moves_of_its_left_stick() {
        let code = Button::South.to_nec().unwrap();
        let mut stick = Vec2::ZERO;
        let heard = [
            EventType::ButtonPressed(Button::LeftTrigger, code),
            EventType::ButtonReleased(Button::DPadUp, code),
            EventType::ButtonPressed(Button::Mode, code),
            EventType::AxisChanged(Axis::LeftStickX, 0.04, code),
            EventType::AxisChanged(Axis::RightStickX, 1.0, code),
            EventType::AxisChanged(Axis::LeftStickY, 1.0, code),
            EventType::Disconnected,
            EventType::AxisChanged(Axis::LeftStickX, 0.55, code),
        ];
        let heard = Vec::from_iter(heard.into_iter().filter_map(|it| translate(it, &mut stick)));
        assert!(matches!(
            heard[..],
            [
                PadInput::Button(PadButton::LeftBumper, true),
                PadInput::Button(PadButton::Up, false),
                PadInput::Stick(0.0, -1.0),
                PadInput::Unplugged,
                PadInput::Stick(0.5, 0.0),
            ]
        ));
    }
}
