//! Everything that has happened in a round. With its start, that is the whole round.

use bevy::prelude::*;

use super::Action;

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// Each action, with the number of ticks that had passed before it.
    pub actions: Vec<(u32, Action)>,
    pub ticks: u32,
}

impl Record {
    pub(super) fn note(&mut self, action: Action) {
        self.actions.push((self.ticks, action));
    }
}
