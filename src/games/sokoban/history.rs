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
    /// The steps that lead from the start of the board to this position.
    steps: Vec<Step>,
    /// The steps that each restart threw away. Undo reaches them when `steps` runs out.
    abandoned: Vec<Vec<Step>>,
    undone: Vec<Change>,
}

enum Change {
    Step(Step),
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
            Action::Move(direction) => {
                pieces.resolve(direction).map(|step| history.make(Change::Step(step), pieces))
            }
            Action::Restart if history.steps.is_empty() => None,
            Action::Restart => Some(history.make(Change::Restart, pieces)),
            Action::Undo => history.undo(pieces),
            Action::Redo => history.undone.pop().map(|change| history.apply(change, pieces)),
        };
        cues.write(cue.unwrap_or(Cue::Blocked));
        pieces.face(history.steps.last().map(|step| step.direction));
    }
}

impl History {
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn make(&mut self, change: Change, pieces: &mut Pieces) -> Cue {
        self.undone.clear();
        self.apply(change, pieces)
    }

    fn apply(&mut self, change: Change, pieces: &mut Pieces) -> Cue {
        match change {
            Change::Step(step) => {
                pieces.take(step);
                self.steps.push(step);
                pieces.cue(step)
            }
            Change::Restart => {
                self.steps.iter().rev().for_each(|&step| pieces.take_back(step));
                self.abandoned.push(mem::take(&mut self.steps));
                Cue::Undo
            }
        }
    }

    fn undo(&mut self, pieces: &mut Pieces) -> Option<Cue> {
        if let Some(step) = self.steps.pop() {
            pieces.take_back(step);
            self.undone.push(Change::Step(step));
        } else {
            self.steps = self.abandoned.pop()?;
            self.steps.iter().for_each(|&step| pieces.take(step));
            self.undone.push(Change::Restart);
        }
        Some(Cue::Undo)
    }
}
