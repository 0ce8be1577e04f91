//! Carries out the player's actions, and remembers them for undo and redo.

use std::mem;

use bevy::prelude::*;

use super::push::Pieces;
use crate::{
    puzzle::moves::Step,
    round::{Action, Cue},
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

pub(super) fn obey(
    mut actions: MessageReader<Action>,
    mut history: ResMut<History>,
    mut pieces: Pieces,
    mut cues: MessageWriter<Cue>,
) {
    for &action in actions.read() {
        let (history, pieces) = (&mut *history, &mut pieces);
        let cue = match action {
            Action::Move(direction) | Action::GoOn(direction) => {
                pieces.resolve(direction).map(|step| {
                    let cue = history.make(Change::Trip(vec![step]), pieces);
                    if action != Action::Move(direction) && history.trail.trips.len() > 1 {
                        history.trail.trips.pop();
                    }
                    cue
                })
            }
            Action::Restart if history.steps().is_empty() => None,
            Action::Restart => Some(history.make(Change::Restart, pieces)),
            Action::Undo => history.undo(pieces),
            Action::Redo => history.undone.pop().map(|change| history.apply(change, pieces)),
            Action::Hint => continue,
        };
        cues.write(cue.unwrap_or(Cue::Blocked));
        pieces.face(history.steps().last().map(|step| step.direction));
    }
}

impl History {
    pub fn steps(&self) -> &[Step] {
        &self.trail.steps
    }

    fn make(&mut self, change: Change, pieces: &mut Pieces) -> Cue {
        self.undone.clear();
        self.apply(change, pieces)
    }

    fn apply(&mut self, change: Change, pieces: &mut Pieces) -> Cue {
        match change {
            Change::Trip(steps) => {
                steps.iter().for_each(|&step| pieces.take(step));
                self.trail.trips.push(self.trail.steps.len());
                self.trail.steps.extend(&steps);
                steps.last().map_or(Cue::Step, |&step| pieces.cue(step))
            }
            Change::Restart => {
                self.steps().iter().rev().for_each(|&step| pieces.take_back(step));
                self.abandoned.push(mem::take(&mut self.trail));
                Cue::Undo
            }
        }
    }

    fn undo(&mut self, pieces: &mut Pieces) -> Option<Cue> {
        if let Some(first) = self.trail.trips.pop() {
            let steps = self.trail.steps.split_off(first);
            steps.iter().rev().for_each(|&step| pieces.take_back(step));
            self.undone.push(Change::Trip(steps));
        } else {
            self.trail = self.abandoned.pop()?;
            self.steps().iter().for_each(|&step| pieces.take(step));
            self.undone.push(Change::Restart);
        }
        Some(Cue::Undo)
    }
}
