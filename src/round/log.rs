//! Everything that has happened in a round. With its start, that is the whole round.

use bevy::prelude::*;

use super::{Action, Seat};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct ActionLog {
    pub entries: Vec<LogEntry>,
    /// How many ticks have passed in all.
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogEntry {
    /// How many ticks had passed before the action.
    pub tick: u32,
    pub seat: Seat,
    pub action: Action,
}

impl ActionLog {
    /// No longer log is read, so none may be written.
    pub const MOST_ACTIONS: usize = 500_000;
    /// Over four hours at the fastest speed.
    pub const MOST_TICKS: u32 = 500_000;

    pub fn of(actions: impl IntoIterator<Item = Action>) -> Self {
        let mut log = Self::default();
        actions.into_iter().for_each(|action| log.note(Seat::FIRST, action));
        log
    }

    pub fn note(&mut self, seat: Seat, action: Action) {
        self.entries.push(LogEntry { tick: self.ticks, seat, action });
    }

    pub fn has_actions(&self) -> bool {
        !self.entries.is_empty()
    }

    /// Whether the player has done more than ask for help.
    pub fn has_moves(&self) -> bool {
        self.actions().any(|action| !action.is_help())
    }

    pub fn hints(&self) -> usize {
        self.actions().filter(|&action| action == Action::Hint).count()
    }

    pub fn shows_solution(&self) -> bool {
        self.actions().any(|action| action == Action::Solution)
    }

    pub fn has_help(&self) -> bool {
        self.actions().any(Action::is_help)
    }

    /// Whether `other` is this same play, or has gone on from it.
    pub fn leads_to(&self, other: &Self) -> bool {
        self.ticks <= other.ticks && other.entries.starts_with(&self.entries)
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.entries.iter().map(|entry| entry.action)
    }
}

/// Steps walked in this round. A game adds to it where one action can take many.
#[derive(Resource, Default)]
pub struct Work(pub u64);

impl Work {
    /// Undoing a restart walks every step again, so a short log can ask for endless work.
    pub const MOST: u64 = 5_000_000;

    pub fn is_too_much(&self) -> bool {
        self.0 > Self::MOST
    }
}
