//! A solution that hints keep to. Each push only ever leads further along it, never in a circle.

use crate::{
    grid::{Cell, Direction},
    puzzle::{Level, push::Step, route},
};

#[derive(Clone)]
pub(super) struct Guide {
    from: Level,
    steps: Vec<Step>,
}

impl Guide {
    pub fn new(from: Level, steps: Vec<Step>) -> Self {
        Self { from, steps }
    }

    /// The steps that win from `position`, if it is on this solution or a walk away from it.
    pub fn rest(&self, position: &Level) -> Option<Vec<Step>> {
        if !position.is_board_of(&self.from) {
            return None;
        }
        let blocked = position.blocked(None);
        let mut level = self.from.clone();
        let mut rest = None;
        for (index, &step) in self.steps.iter().enumerate() {
            if step.pushes
                && level.boxes.iter().all(|&cell| blocked[cell])
                && let Some(walk) = route::walk(&blocked, position.player, level.player)
            {
                rest = Some([&walk, &self.steps[index..]].concat());
            }
            level.take(step);
        }
        rest
    }

    /// How many of the `steps` that led to `position` are this solution's too, if both have the
    /// same start.
    pub fn steps_shared(&self, position: &Level, steps: &[Step]) -> Option<usize> {
        let mut start = position.clone();
        steps.iter().rev().for_each(|&step| start.take_back(step));
        let shared = steps.iter().zip(&self.steps).take_while(|(one, other)| one == other).count();
        (start.text() == self.from.text()).then_some(shared)
    }
}

/// The steps up to and including the first push, the box that it moves, and which way.
pub(super) fn first_push(player: Cell, steps: &[Step]) -> Option<(&[Step], Cell, Direction)> {
    let steps = &steps[..=steps.iter().position(|step| step.pushes)?];
    let pushed = steps.iter().fold(player, |cell, step| cell.step(step.direction));
    Some((steps, pushed, steps.last()?.direction))
}
