//! Everything that has happened in a round. With its start, that is the whole round.

use bevy::prelude::*;

use super::{Action, Outcome};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct ActionLog {
    /// Each action, with the number of ticks that had passed before it.
    pub actions: Vec<(u32, Action)>,
    pub ticks: u32,
}

/// Steps walked in this round. A game adds to it where one action can take many.
#[derive(Resource, Default)]
pub struct Work(pub u64);

impl Work {
    /// Undoing a restart walks every step again, so a short record can ask for endless work.
    pub const MOST: u64 = 5_000_000;

    pub fn is_too_much(&self) -> bool {
        self.0 > Self::MOST
    }
}

impl ActionLog {
    pub fn note(&mut self, action: Action) {
        self.actions.push((self.ticks, action));
    }

    pub fn hints(&self) -> usize {
        self.actions.iter().filter(|(_, action)| *action == Action::Hint).count()
    }

    /// Takes the round in `world`, which has so far followed this record, one action or one tick
    /// further. It returns false if there is no further to go.
    pub fn play_next(&self, world: &mut World) -> bool {
        let played = world.resource::<ActionLog>();
        let next = self.actions.get(played.actions.len()).filter(|next| next.0 <= played.ticks);
        let (next, ticks) = (next.map(|next| next.1), played.ticks);
        if *world.resource::<Outcome>() != Outcome::Unfinished
            || world.resource::<Work>().is_too_much()
        {
            return false;
        }
        match next {
            Some(action) => super::act(world, action),
            None if ticks < self.ticks => super::tick(world),
            None => return false,
        }
        next.is_some() || world.resource::<ActionLog>().ticks > ticks
    }
}
