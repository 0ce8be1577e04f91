//! Remembers the player's steps, and works out what an undo, a redo or a restart must move.

use std::mem;

use bevy::prelude::*;

use super::push::Motion;
use crate::{
    puzzle::push::Step,
    round::{Acting, Action},
};

#[derive(Resource, Default)]
pub struct History {
    trail: Trail,
    /// The trail that each restart threw away. Undo reaches them when `trail` runs out.
    abandoned: Vec<Trail>,
    undone: Vec<Change>,
}

/// The steps that lead from the start of the board to a position.
#[derive(Default)]
struct Trail {
    steps: Vec<Step>,
    /// Where in `steps` each trip begins. One undo takes back one trip.
    trips: Vec<usize>,
}

enum Change {
    Trip(Vec<Step>),
    Restart,
}

/// Takes the step that push resolution has allowed, if any, and returns what is to move.
pub(super) fn follow(
    In(step): In<Option<Step>>,
    acting: Res<Acting>,
    mut history: ResMut<History>,
) -> Option<Motion> {
    match acting.action {
        Action::Move(_) => Some(history.make(Change::Trip(vec![step?]))),
        Action::GoOn(_) => Some(history.extend_trip(step?)),
        Action::Restart if history.steps().is_empty() => None,
        Action::Restart => Some(history.make(Change::Restart)),
        Action::Undo => history.undo(),
        Action::Redo => history.undone.pop().map(|change| history.apply(change)),
        Action::Hint | Action::Solution => None,
    }
}

impl History {
    pub fn steps(&self) -> &[Step] {
        &self.trail.steps
    }

    /// The actions that take those steps, in the same trips.
    pub(super) fn actions(&self) -> Vec<Action> {
        let steps = self.steps();
        let mut actions = Vec::from_iter(steps.iter().map(|step| Action::GoOn(step.direction)));
        self.trail.trips.iter().for_each(|&at| actions[at] = Action::Move(steps[at].direction));
        actions
    }

    /// Undo takes back whole trips. This is how many undos leave at most `steps` steps, and how
    /// many steps they leave.
    pub fn undos_to_reach(&self, steps: usize) -> (usize, usize) {
        let kept = self.trail.trips.partition_point(|&first| first <= steps).saturating_sub(1);
        match self.trail.trips.get(kept) {
            Some(&first) if steps < self.steps().len() => (self.trail.trips.len() - kept, first),
            _ => (0, self.steps().len()),
        }
    }

    fn make(&mut self, change: Change) -> Motion {
        self.undone.clear();
        self.apply(change)
    }

    fn extend_trip(&mut self, step: Step) -> Motion {
        let motion = self.make(Change::Trip(vec![step]));
        if self.trail.trips.len() > 1 {
            self.trail.trips.pop();
        }
        motion
    }

    fn apply(&mut self, change: Change) -> Motion {
        match change {
            Change::Trip(steps) => {
                self.trail.trips.push(self.trail.steps.len());
                self.trail.steps.extend(&steps);
                Motion::Forwards(steps)
            }
            Change::Restart => {
                let motion = Motion::Backwards(self.steps().to_vec());
                self.abandoned.push(mem::take(&mut self.trail));
                motion
            }
        }
    }

    fn undo(&mut self) -> Option<Motion> {
        if let Some(first) = self.trail.trips.pop() {
            let steps = self.trail.steps.split_off(first);
            self.undone.push(Change::Trip(steps.clone()));
            return Some(Motion::Backwards(steps));
        }
        self.trail = self.abandoned.pop()?;
        self.undone.push(Change::Restart);
        Some(Motion::Forwards(self.steps().to_vec()))
    }
}
