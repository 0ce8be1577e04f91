//! Reads key presses in the order typed, and repeats a held key in puzzles.

use std::time::Duration;

use bevy::{prelude::*, window::WindowEvent};

use super::{Intent, Intents, UsingTouch, is_focus_lost, keymap};
use crate::{
    round::Start,
    shell::{Phase, awake::Awake, screens::Screen},
};

const REPEAT_AFTER: Duration = Duration::from_millis(200);
const REPEAT_EVERY: Duration = Duration::from_millis(85);

#[derive(Resource, Default)]
pub(super) struct Keyboard {
    held: Vec<KeyCode>,
    repeating: Option<Repeat>,
}

struct Repeat {
    key: KeyCode,
    intent: Intent,
    due: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keyboard>();
    app.add_systems(Update, (read_keys, repeat).chain().in_set(Phase::ReadInput));
}

pub(super) fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut keyboard: ResMut<Keyboard>,
    mut intents: ResMut<Intents>,
    mut touch: ResMut<UsingTouch>,
    time: Res<Time<Real>>,
) {
    for event in events.read() {
        // The release of a key goes to whichever window has the focus by then.
        if is_focus_lost(event) {
            *keyboard = default();
        }
        let WindowEvent::KeyboardInput(input) = event else { continue };
        let key = input.key_code;
        if !input.state.is_pressed() {
            keyboard.held.retain(|&other| other != key);
            keyboard.repeating.take_if(|repeat| repeat.key == key);
        } else if !input.repeat {
            keyboard.held.push(key);
            if let Some(intent) = keymap::intent_of(key, &input.logical_key, &keyboard.held) {
                intents.push_back(intent);
                touch.set_if_neq(UsingTouch(false));
                let repeats = matches!(intent, Intent::Move(_) | Intent::Undo | Intent::Redo);
                let due = time.elapsed() + REPEAT_AFTER;
                keyboard.repeating = repeats.then_some(Repeat { key, intent, due });
            }
        }
    }
}

fn repeat(
    mut keyboard: ResMut<Keyboard>,
    mut intents: ResMut<Intents>,
    mut awake: ResMut<Awake>,
    (screen, start): (Res<State<Screen>>, Option<Res<Start>>),
    time: Res<Time<Real>>,
) {
    if *screen != Screen::Playing || !start.is_some_and(|start| start.is_puzzle()) {
        keyboard.repeating = None;
    }
    if let Some(repeat) = &mut keyboard.repeating {
        if time.elapsed() >= repeat.due {
            intents.push_back(repeat.intent);
            repeat.due = (repeat.due + REPEAT_EVERY).max(time.elapsed());
        }
        awake.keep();
    }
}
