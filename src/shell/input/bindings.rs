//! The keys that a player may change.

use std::collections::BTreeMap;

use bevy::{input::keyboard::Key, prelude::*};

use super::Intent;
use crate::{grid::Direction, store::Binding};

/// The changed ones, by the id of their command.
pub type Bindings = BTreeMap<String, Binding>;

pub struct Command {
    pub id: &'static str,
    /// The id of its text.
    pub title: &'static str,
    usual: char,
    pub intent: Intent,
}

const fn command(id: &'static str, title: &'static str, usual: char, intent: Intent) -> Command {
    Command { id, title, usual, intent }
}

pub static COMMANDS: [Command; 20] = [
    command("up", "way-up-title", 'w', Intent::Move(Direction::Up)),
    command("left", "way-left-title", 'a', Intent::Move(Direction::Left)),
    command("down", "way-down-title", 's', Intent::Move(Direction::Down)),
    command("right", "way-right-title", 'd', Intent::Move(Direction::Right)),
    command("undo", "do-undo", 'u', Intent::Undo),
    command("redo", "do-redo", 'y', Intent::Redo),
    command("hint", "do-hint", 'h', Intent::Hint),
    command("again", "do-again", 'r', Intent::Again),
    command("levels", "do-levels", 'l', Intent::Levels),
    command("pause", "do-pause", 'p', Intent::Pause),
    command("leave", "do-leave", 'z', Intent::Leave),
    command("watch", "do-watch", 'v', Intent::Watch),
    command("share", "do-share", 'x', Intent::Share),
    command("copy", "do-copy", 'c', Intent::CopyBoard),
    command("open", "do-open", 'o', Intent::OpenFile),
    command("theme", "do-theme", 't', Intent::NextTheme),
    command("mute", "do-sound", 'm', Intent::Mute),
    command("read", "do-read", 'b', Intent::ReadBoard),
    command("race", "do-race", 'g', Intent::Race),
    command("edit", "do-edit", 'e', Intent::Edit),
];

impl Command {
    /// Movement goes by where a key is, and all else by the letter on it.
    fn goes_by_place(&self) -> bool {
        matches!(self.intent, Intent::Move(_))
    }

    pub(super) fn is_changed(&self, bindings: &Bindings) -> bool {
        self.binding(bindings) != self.binding(&Bindings::new())
    }

    pub fn binding(&self, bindings: &Bindings) -> Binding {
        bindings.get(self.id).cloned().unwrap_or_else(|| {
            let letter = self.free_letter(bindings);
            let label = letter.to_ascii_uppercase().to_string();
            let key = if self.goes_by_place() { format!("Key{label}") } else { letter.into() };
            Binding { key, label }
        })
    }

    /// Its usual one, unless the player gave that to another command before this one existed.
    fn free_letter(&self, bindings: &Bindings) -> char {
        let is_free = |letter: &char| {
            let keys = [letter.to_string(), format!("Key{}", letter.to_ascii_uppercase())];
            !bindings.values().any(|binding| keys.contains(&binding.key))
        };
        let is_spare = |letter: &char| COMMANDS.iter().all(|it| it.usual != *letter);
        // From different places, so that no two take the same one.
        let spares: Vec<char> = match self.intent {
            Intent::ReadBoard => ('a'..='z').filter(is_spare).collect(),
            Intent::Race => ('a'..='z').rev().filter(is_spare).collect(),
            Intent::Edit => ('j'..='z').chain('a'..'j').filter(is_spare).collect(),
            _ => Vec::new(),
        };
        [self.usual].into_iter().chain(spares).find(is_free).unwrap_or(self.usual)
    }
}

fn name_of(place: KeyCode) -> String {
    format!("{place:?}")
}

/// The letter typed, or the one that belongs to the place where the layout types no Latin letter.
pub(super) fn letter(place: KeyCode, typed: &Key) -> Option<char> {
    let latin = match typed {
        Key::Character(text) => text.chars().next().filter(char::is_ascii_alphabetic),
        _ => None,
    };
    let letter = latin.or_else(|| name_of(place).strip_prefix("Key")?.chars().next());
    letter.map(|letter| letter.to_ascii_lowercase())
}

/// Where a letter falls on a place that is bound, the place wins.
pub(super) fn command_of(
    bindings: &Bindings,
    place: KeyCode,
    typed: &Key,
) -> Option<&'static Command> {
    let bound_to = |key: String| COMMANDS.iter().find(|it| it.binding(bindings).key == key);
    bound_to(name_of(place)).or_else(|| bound_to(letter(place, typed)?.into()))
}

/// A command that had the key gets this one's in exchange, so that none is left without.
pub(super) fn rebind(bindings: &mut Bindings, command: &Command, place: KeyCode, typed: &Key) {
    let label = match (letter(place, typed), typed) {
        (Some(letter), _) => letter.to_uppercase().collect(),
        (None, Key::Character(text)) => text.to_uppercase(),
        _ => name_of(place),
    };
    let by_letter = letter(place, typed).filter(|_| !command.goes_by_place());
    if let Some(other) = command_of(bindings, place, typed) {
        bindings.insert(other.id.to_owned(), command.binding(bindings));
    }
    let key = by_letter.map_or_else(|| name_of(place), String::from);
    bindings.insert(command.id.to_owned(), Binding { key, label });
}
