//! Reads key presses in the order typed.

use bevy::{prelude::*, window::WindowEvent};

use super::{
    Device, Intent, Intents, Legend,
    bindings::{self, Command},
    is_focus_lost, keymap,
    repeat::{Held, Source},
};
use crate::{
    round::{Seat, Start},
    shell::{runtime::Phase, state::Overlay},
    store::Preferences,
};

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
    (mut intents, mut held): (ResMut<Intents>, ResMut<Held>),
    (mut preferences, mut rebinding): (ResMut<Preferences>, ResMut<Rebinding>),
    (start, overlay): (Option<Res<Start>>, Res<State<Overlay>>),
    mut legend: ResMut<Legend>,
) {
    let is_shared = *overlay == Overlay::None && start.is_some_and(|start| start.seats > 1);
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
            intents.extend(
                intent.filter(|it| may_miss_release && matches!(it, Intent::Undo | Intent::Redo)),
            );
            continue;
        }
        let intent = match rebinding.0.filter(|_| keymap::can_be_bound(key, &down)) {
            Some(command) => {
                bindings::rebind(&mut preferences.keys, command, key, typed);
                rebinding.0 = None;
                Some(Intent::Keys)
            }
            None => match keymap::intent_of(key, typed, &down, &preferences.keys) {
                // Two at one keyboard: the first has the letters, and the second the arrows.
                Some(Intent::Move(way)) if is_shared && keymap::is_fixed(key, typed) => {
                    Some(Intent::MoveOf(Seat(1), way))
                }
                other => other,
            },
        };
        if let Some(intent) = intent {
            intents.push_back(intent);
            if !may_miss_release {
                held.press(Source::Key(key), intent);
            }
            Legend::note_use(&mut legend, Device::Keyboard);
        }
    }
}
