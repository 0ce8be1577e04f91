//! The modes, and what differs between them.

use bevy::prelude::*;

use crate::round::{Mode, Start};

const SMALL_FIELD_TICK_MS: [u32; 3] = [175, 130, 90];

const fn small_field(id: &'static str, title: &'static str, pitch: &'static str) -> Mode {
    Mode::new(id, title, pitch).paced(SMALL_FIELD_TICK_MS)
}

pub(super) const MODES: &[Mode] = &[
    Mode::new("classic", "Classic", "A huge field, where food piles up").paced([140, 100, 65]),
    small_field("arcade", "Arcade", "A small field, one food at a time").for_newcomers(),
    small_field("wrap", "Wrap", "Leave by one edge, enter opposite"),
    small_field("maze", "Maze", "New obstacles in every round"),
    small_field("portal", "Portal", "Eat one, come out of the other"),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Variant {
    Classic,
    Arcade,
    Wrap,
    Maze,
    Portal,
}

impl Variant {
    pub fn of(start: &Start) -> Self {
        match start.mode.id {
            "arcade" => Self::Arcade,
            "wrap" => Self::Wrap,
            "maze" => Self::Maze,
            "portal" => Self::Portal,
            _ => Self::Classic,
        }
    }
}

/// A run condition.
pub(super) fn is_classic(start: Res<Start>) -> bool {
    Variant::of(&start) == Variant::Classic
}
