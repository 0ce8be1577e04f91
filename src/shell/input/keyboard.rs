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

/// The letters that an input method is still putting together.
#[derive(Resource, Default)]
pub struct Composing(pub String);

/// A key that was up before this frame's first press, whether or not its release was reported.
#[derive(Message)]
pub struct KnownUp(pub KeyCode);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>().init_resource::<Composing>().add_message::<KnownUp>();
    app.add_systems(Update, read_keys.in_set(Phase::ReadInput));
}

pub(super) fn read_keys(
    (mut events, mut known_up): (MessageReader<WindowEvent>, MessageReader<KnownUp>),
    mut down: Local<Vec<KeyCode>>,
    (mut presses, mut held, mut composing): (ResMut<Presses>, ResMut<Held>, ResMut<Composing>),
    (mut preferences, mut rebinding): (ResMut<Preferences>, ResMut<Rebinding>),
) {
    for KnownUp(key) in known_up.read() {
        down.retain(|other| other != key);
    }
    for event in events.read() {
        if is_focus_lost(event) {
            down.clear();
        }
        let input = match event {
            WindowEvent::KeyboardInput(input) => input,
            WindowEvent::Ime(Ime::Preedit { value, .. }) => {
                composing.0.clone_from(value);
                continue;
            }
            WindowEvent::Ime(Ime::Commit { value, .. }) => {
                presses.push(Press { text: value.clone(), ..Press::of(Device::Keyboard, None) });
                continue;
            }
            _ => continue,
        };
        let (key, typed) = (input.key_code, &input.logical_key);
        if keymap::is_for_input_method(key, typed) {
            continue;
        }
        if !input.state.is_pressed() {
            down.retain(|&other| other != key);
            held.release(Source::Key(key));
            if keymap::intent_of(key, typed, &[], &preferences.keys) == Some(Intent::Confirm) {
                presses.push(Press::of(Device::Keyboard, Some(Intent::Release)));
            }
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
        let text = keymap::text_of(input, &down);
        if input.repeat {
            let intent = keymap::intent_of(key, typed, &down, &preferences.keys);
            let usual =
                intent.filter(|it| may_miss_release && matches!(it, Intent::Undo | Intent::Redo));
            presses.push(Press { text, ..Press::of(Device::Keyboard, usual) });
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
        presses.push(Press { device: Device::Keyboard, controller, usual, text });
        if let Some(intent) = usual.filter(|_| !may_miss_release) {
            held.press(Source::Key(key), intent);
        }
    }
}
