//! Reads key presses in the order typed.

use bevy::{prelude::*, window::WindowEvent};

use super::{
    Controller, Device, Intent, Press, Presses,
    bindings::{self, Command},
    is_focus_lost, keymap,
    repeat::{Held, Source},
};
use crate::{shell::runtime::Phase, store::Preferences};

/// While there is a command here, the next key that is free to be bound becomes its key.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<&'static Command>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>();
    app.add_systems(Update, read_keys.in_set(Phase::ReadInput));
}

pub(super) fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut down: Local<Vec<KeyCode>>,
    (mut presses, mut held): (ResMut<Presses>, ResMut<Held>),
    (mut preferences, mut rebinding): (ResMut<Preferences>, ResMut<Rebinding>),
) {
    for event in events.read() {
        if is_focus_lost(event) {
            down.clear();
        }
        let WindowEvent::KeyboardInput(input) = event else { continue };
        let (key, typed) = (input.key_code, &input.logical_key);
        if keymap::is_for_input_method(key, typed) {
            continue;
        }
        if !input.state.is_pressed() {
            down.retain(|&other| other != key);
            held.release(Source::Key(key));
            continue;
        }
        down.retain(|&other| other != key);
        down.push(key);
        // While Cmd is down, a Mac's browser reports no other key's release. So nothing counts as
        // held then, and only the system's own repeats show that a key still is.
        let may_miss_release = down.iter().any(|key| keymap::SUPER.contains(key));
        if may_miss_release {
            held.release_all();
        }
        if input.repeat {
            let intent = keymap::intent_of(key, typed, &down, &preferences.keys);
            let usual =
                intent.filter(|it| may_miss_release && matches!(it, Intent::Undo | Intent::Redo));
            presses.extend(usual.map(|_| Press {
                device: Device::Keyboard,
                controller: None,
                usual,
            }));
            continue;
        }
        let (controller, usual) = match rebinding.0.filter(|_| keymap::can_be_bound(key, &down)) {
            Some(command) => {
                bindings::rebind(&mut preferences.keys, command, key, typed);
                rebinding.0 = None;
                (None, Some(Intent::Keys))
            }
            None => {
                let steering = keymap::steering(key, typed, &down, &preferences.keys);
                let controller = steering.map(|(set, way)| (Controller::Keys(set), Some(way)));
                (controller, keymap::intent_of(key, typed, &down, &preferences.keys))
            }
        };
        presses.push(Press { device: Device::Keyboard, controller, usual });
        if let Some(intent) = usual.filter(|_| !may_miss_release) {
            held.press(Source::Key(key), intent);
        }
    }
}
