//! How the rules tell the modes apart.

use bevy::prelude::*;

use crate::round::Start;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Variant {
    Classic,
    Arcade,
    Wrap,
    Maze,
    Portal,
    Battle,
    Quest,
}

impl Variant {
    pub fn of(start: &Start) -> Self {
        start.mode.variant()
    }
}

/// A run condition.
pub(super) fn is_classic(start: Res<Start>) -> bool {
    Variant::of(&start) == Variant::Classic
}

pub(super) fn is_battle(start: Res<Start>) -> bool {
    Variant::of(&start) == Variant::Battle
}

pub(super) fn is_quest(start: Res<Start>) -> bool {
    Variant::of(&start) == Variant::Quest
}

/// Whether a lone snake eats for as long as it lives.
pub(super) fn is_endless(start: Res<Start>) -> bool {
    !matches!(Variant::of(&start), Variant::Battle | Variant::Quest)
}
