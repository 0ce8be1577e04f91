//! Notices a modifier key whose release never came, as after Cmd+Shift+4 on a Mac.

use bevy::{prelude::*, winit::RawWinitWindowEvent};
use winit::{event::WindowEvent, keyboard::ModifiersState};

use crate::shell::input::KnownUp;

const KEYS: [(ModifiersState, [KeyCode; 2]); 4] = [
    (ModifiersState::SHIFT, [KeyCode::ShiftLeft, KeyCode::ShiftRight]),
    (ModifiersState::CONTROL, [KeyCode::ControlLeft, KeyCode::ControlRight]),
    (ModifiersState::ALT, [KeyCode::AltLeft, KeyCode::AltRight]),
    (ModifiersState::SUPER, [KeyCode::SuperLeft, KeyCode::SuperRight]),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, report_released);
}

/// The system's word on the modifiers is sure only when a key is pressed, so it is passed on as
/// it stood at the frame's first press.
fn report_released(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut held: Local<ModifiersState>,
    mut known_up: MessageWriter<KnownUp>,
) {
    let mut at_first_press = None;
    for RawWinitWindowEvent { event, .. } in events.read() {
        match event {
            WindowEvent::ModifiersChanged(now) => *held = now.state(),
            WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => {
                at_first_press.get_or_insert(*held);
            }
            _ => {}
        }
    }
    let Some(held) = at_first_press else { return };
    let released = KEYS.into_iter().filter(|(modifier, _)| !held.contains(*modifier));
    known_up.write_batch(released.flat_map(|(_, keys)| keys.map(KnownUp)));
}
