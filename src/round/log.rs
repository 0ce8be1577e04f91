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
    pub fn note(&mut self, seat: Seat, action: Action) {
        self.entries.push(LogEntry { tick: self.ticks, seat, action });
    }

    pub fn has_actions(&self) -> bool {
        !self.entries.is_empty()
    }

    pub fn hints(&self) -> usize {
        self.entries.iter().filter(|entry| entry.action == Action::Hint).count()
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
