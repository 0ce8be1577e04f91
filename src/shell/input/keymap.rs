//! What each key means. The ones here cannot be changed, so there is always a way round a menu.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::{KeyCode::*, *},
};

use super::{
    BACKSPACE, Intent, KeySet,
    bindings::{self, Bindings},
};
use crate::grid::Direction;

const ALT: [KeyCode; 2] = [AltLeft, AltRight];
const SHIFT: [KeyCode; 2] = [ShiftLeft, ShiftRight];
/// Cmd, on a Mac.
pub(super) const SUPER: [KeyCode; 2] = [SuperLeft, SuperRight];
const CONTROL: [KeyCode; 4] = [ControlLeft, ControlRight, SuperLeft, SuperRight];

pub(super) fn intent_of(
    place: KeyCode,
    typed: &Key,
    down: &[KeyCode],
    bindings: &Bindings,
) -> Option<Intent> {
    let holds = |keys: &[KeyCode]| down.iter().any(|key| keys.contains(key));
    if holds(&ALT) {
        return None;
    }
    if holds(&CONTROL) {
        return shortcut(bindings::letter(place, typed)?, holds(&SHIFT));
    }
    let bound = || bindings::command_of(bindings, place, typed).map(|command| command.intent);
    let hidden = || by_hidden_meaning(place, typed);
    match by_place(place).or_else(bound).or_else(|| by_meaning(typed)).or_else(hidden)? {
        Intent::CopyBoard if holds(&SHIFT) => Some(Intent::CopyMoves),
        other => Some(other),
    }
}

/// What a key adds to a line of text.
pub(super) fn text_of(input: &KeyboardInput, down: &[KeyCode]) -> String {
    match (&input.text, &input.logical_key) {
        _ if down.iter().any(|key| CONTROL.contains(key)) => String::new(),
        _ if input.key_code == Backspace => BACKSPACE.into(),
        (Some(text), _) | (None, Key::Character(text)) => text.replace(char::is_control, ""),
        _ => String::new(),
    }
}

/// The set of four that a key belongs to, and its way.
pub(super) fn steering(
    place: KeyCode,
    typed: &Key,
    down: &[KeyCode],
    bindings: &Bindings,
) -> Option<(KeySet, Direction)> {
    use Direction::*;
    let way_of = |intent| if let Intent::Move(way) = intent { Some(way) } else { None };
    let bound = bindings::command_of(bindings, place, typed).and_then(|it| way_of(it.intent));
    Some(match place {
        _ if down.iter().any(|key| ALT.contains(key) || CONTROL.contains(key)) => return None,
        _ if let Some(way) = bound => (KeySet::Letters, way),
        KeyI => (KeySet::Ijkl, Up),
        KeyJ => (KeySet::Ijkl, Left),
        KeyK => (KeySet::Ijkl, Down),
        KeyL => (KeySet::Ijkl, Right),
        Numpad8 => (KeySet::NumberPad, Up),
        Numpad4 => (KeySet::NumberPad, Left),
        Numpad2 | Numpad5 => (KeySet::NumberPad, Down),
        Numpad6 => (KeySet::NumberPad, Right),
        _ => (KeySet::Arrows, way_of(by_place(place).or_else(|| by_meaning(typed))?)?),
    })
}

/// On a Korean keyboard these are often the right Alt and Ctrl, whose release may never be reported.
/// Taken for those, they would spoil every key after them.
pub(super) fn is_for_input_method(place: KeyCode, typed: &Key) -> bool {
    let is_modifier = ALT.contains(&place) || CONTROL.contains(&place);
    matches!(place, Lang1 | Lang2)
        || matches!(typed, Key::HangulMode | Key::HanjaMode)
        || is_modifier && *typed == Key::Process
}

pub(super) fn can_be_bound(place: KeyCode, down: &[KeyCode]) -> bool {
    let is_modifier = |key| ALT.contains(key) || CONTROL.contains(key);
    let is_special = SHIFT.contains(&place) || matches!(place, Tab | CapsLock | Unidentified(_));
    by_place(place).is_none() && !is_special && !down.iter().any(is_modifier)
}

fn shortcut(letter: char, is_shifted: bool) -> Option<Intent> {
    // A browser pastes by itself, and has a use of its own for Ctrl+O.
    let is_desktop = cfg!(not(target_arch = "wasm32"));
    Some(match letter {
        'z' if !is_shifted => Intent::Undo,
        'z' | 'y' => Intent::Redo,
        'c' => Intent::CopyBoard,
        'v' if is_desktop => Intent::Paste,
        'o' if is_desktop => Intent::OpenFile,
        _ => return None,
    })
}

fn by_place(place: KeyCode) -> Option<Intent> {
    Some(match place {
        ArrowUp => Intent::Move(Direction::Up),
        ArrowLeft => Intent::Move(Direction::Left),
        ArrowDown => Intent::Move(Direction::Down),
        ArrowRight => Intent::Move(Direction::Right),
        Enter | NumpadEnter | Space => Intent::Confirm,
        Escape => Intent::Back,
        Home => Intent::Restart,
        Backspace => Intent::Undo,
        F1 => Intent::Help,
        F11 => Intent::FullScreen,
        PageUp => Intent::TurnPage(-1),
        PageDown => Intent::TurnPage(1),
        _ => return None,
    })
}

/// For the number pad, and for keys that the system has been told to treat as others.
fn by_meaning(typed: &Key) -> Option<Intent> {
    match typed {
        Key::ArrowUp => by_place(ArrowUp),
        Key::ArrowLeft => by_place(ArrowLeft),
        Key::ArrowDown => by_place(ArrowDown),
        Key::ArrowRight => by_place(ArrowRight),
        Key::Escape => by_place(Escape),
        Key::Home => by_place(Home),
        Key::Backspace => by_place(Backspace),
        Key::Character(text) if text == "+" || text == "=" => Some(Intent::Zoom(1)),
        Key::Character(text) if text == "-" => Some(Intent::Zoom(-1)),
        Key::Character(text) if text == "/" => Some(Intent::Search),
        Key::Character(text) => text.parse::<u8>().ok().map(|digit| Intent::Digit(digit.into())),
        _ => None,
    }
}

/// While an input method is on, a key may not say what it types.
fn by_hidden_meaning(place: KeyCode, typed: &Key) -> Option<Intent> {
    let name = matches!(typed, Key::Process).then(|| format!("{place:?}"))?;
    let mark = match place {
        Equal | NumpadAdd => "+",
        Minus | NumpadSubtract => "-",
        _ => name.strip_prefix("Digit").or(name.strip_prefix("Numpad"))?,
    };
    by_meaning(&Key::Character(mark.into()))
}
