//! Carries out the player's actions, and remembers them for undo and redo.

use std::mem;

use bevy::prelude::*;

use super::push::Pieces;
use crate::{puzzle::moves::Step, round::Action};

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
) {
    for &action in actions.read() {
        let new_change = match action {
            Action::Move(direction) => pieces.resolve(direction).map(Change::Step),
            Action::Restart => (!history.steps.is_empty()).then_some(Change::Restart),
            Action::Undo => {
                history.undo(&mut pieces);
                None
            }
            Action::Redo => {
                history.redo(&mut pieces);
                None
            }
        };
        if let Some(change) = new_change {
            history.undone.clear();
            history.apply(change, &mut pieces);
        }
        pieces.face(history.steps.last().map(|step| step.direction));
    }
}

impl History {
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn apply(&mut self, change: Change, pieces: &mut Pieces) {
        match change {
            Change::Step(step) => {
                pieces.take(step);
                self.steps.push(step);
            }
            Change::Restart => {
                self.steps.iter().rev().for_each(|&step| pieces.take_back(step));
                self.abandoned.push(mem::take(&mut self.steps));
            }
        }
    }

    fn undo(&mut self, pieces: &mut Pieces) {
        if let Some(step) = self.steps.pop() {
            pieces.take_back(step);
            self.undone.push(Change::Step(step));
        } else if let Some(steps) = self.abandoned.pop() {
            steps.iter().for_each(|&step| pieces.take(step));
            self.steps = steps;
            self.undone.push(Change::Restart);
        }
    }

    fn redo(&mut self, pieces: &mut Pieces) {
        if let Some(change) = self.undone.pop() {
            self.apply(change, pieces);
        }
    }
}
