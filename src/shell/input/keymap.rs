//! What each key means.

use bevy::{input::keyboard::Key, prelude::*};

use super::Intent;
use crate::grid::Direction;

const LETTERS: [(char, KeyCode, Intent); 12] = [
    ('h', KeyCode::KeyH, Intent::Hint),
    ('l', KeyCode::KeyL, Intent::Levels),
    ('o', KeyCode::KeyO, Intent::OpenFile),
    ('c', KeyCode::KeyC, Intent::CopyBoard),
    ('v', KeyCode::KeyV, Intent::Paste),
    ('t', KeyCode::KeyT, Intent::NextTheme),
    ('m', KeyCode::KeyM, Intent::Mute),
    ('p', KeyCode::KeyP, Intent::Pause),
    ('z', KeyCode::KeyZ, Intent::Leave),
    ('r', KeyCode::KeyR, Intent::Again),
    ('u', KeyCode::KeyU, Intent::Undo),
    ('y', KeyCode::KeyY, Intent::Redo),
];

pub(super) fn intent_of(position: KeyCode, typed: &Key, held: &[KeyCode]) -> Option<Intent> {
    use KeyCode::*;
    let holds = |keys: &[KeyCode]| held.iter().any(|key| keys.contains(key));
    if holds(&[AltLeft, AltRight]) {
        return None;
    }
    if holds(&[ControlLeft, ControlRight, SuperLeft, SuperRight]) {
        return match letter_intent(position, typed)? {
            Intent::Leave if holds(&[ShiftLeft, ShiftRight]) => Some(Intent::Redo),
            Intent::Leave => Some(Intent::Undo),
            same @ (Intent::Redo | Intent::CopyBoard | Intent::Paste) => Some(same),
            // A browser has a use of its own for Ctrl+O.
            Intent::OpenFile if cfg!(not(target_arch = "wasm32")) => Some(Intent::OpenFile),
            _ => None,
        };
    }
    Some(match (position, typed) {
        (KeyW | ArrowUp, _) | (_, Key::ArrowUp) => Intent::Move(Direction::Up),
        (KeyA | ArrowLeft, _) | (_, Key::ArrowLeft) => Intent::Move(Direction::Left),
        (KeyS | ArrowDown, _) | (_, Key::ArrowDown) => Intent::Move(Direction::Down),
        (KeyD | ArrowRight, _) | (_, Key::ArrowRight) => Intent::Move(Direction::Right),
        (Enter | NumpadEnter | Space, _) => Intent::Confirm,
        (Escape, _) | (_, Key::Escape) => Intent::Back,
        (Home, _) | (_, Key::Home) => Intent::Restart,
        (Backspace, _) | (_, Key::Backspace) => Intent::Undo,
        (F1, _) => Intent::Help,
        (F11, _) => Intent::FullScreen,
        (PageUp, _) => Intent::TurnPage(-1),
        (PageDown, _) => Intent::TurnPage(1),
        (_, Key::Character(text)) if text == "+" || text == "=" => Intent::Zoom(1),
        (_, Key::Character(text)) if text == "-" => Intent::Zoom(-1),
        (_, Key::Character(text)) if text.parse::<u8>().is_ok() => {
            Intent::Digit(text.parse().ok()?)
        }
        _ => match letter_intent(position, typed)? {
            Intent::CopyBoard if holds(&[ShiftLeft, ShiftRight]) => Intent::CopyMoves,
            Intent::Paste => return None,
            other => other,
        },
    })
}

/// Goes by the letter typed, or by position where the layout types no Latin letter.
fn letter_intent(position: KeyCode, typed: &Key) -> Option<Intent> {
    let latin = match typed {
        Key::Character(text) => text.chars().next().filter(char::is_ascii_alphabetic),
        _ => None,
    };
    let found = LETTERS.iter().find(|&&(letter, place, _)| match latin {
        Some(typed) => typed.eq_ignore_ascii_case(&letter),
        None => place == position,
    });
    found.map(|&(.., intent)| intent)
}
