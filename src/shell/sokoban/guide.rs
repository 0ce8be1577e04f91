//! A solution that hints keep to. Each push only ever leads further along it, never in a circle.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    games::sokoban,
    grid::{Cell, Direction},
    puzzle::{Level, moves::count_pushes, push::Step, route},
    round::Start,
    shell::session::StageList,
    store::Store,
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

/// The solutions of the board in play that need no solver: those of its file, and those kept.
#[derive(SystemParam)]
pub(super) struct KnownSolutions<'w> {
    start: Res<'w, Start>,
    list: StageList<'w>,
    store: Res<'w, Store>,
}

impl KnownSolutions<'_> {
    pub fn all(&self) -> Vec<Guide> {
        let Some(board) = &self.start.board else { return Vec::new() };
        let of_file =
            self.start.stage.iter().flat_map(|stage| self.list.stages().solutions(stage.number));
        let logs = of_file.chain(self.store.solutions(&self.start).into_iter().map(|it| it.1.log));
        logs.filter_map(|log| {
            Some(Guide::new(sokoban::level_of(&board.text), sokoban::steps_of(board, &log)?))
        })
        .collect()
    }

    /// Of those that pass `position`, the one with the fewest pushes from there.
    pub fn through(&self, position: &Level) -> Option<Guide> {
        let passing = self
            .all()
            .into_iter()
            .filter_map(|guide| Some((count_pushes(&guide.rest(position)?), guide)));
        passing.min_by_key(|it| it.0).map(|it| it.1)
    }
}

/// The steps up to and including the first push, the box that it moves, and which way.
pub(super) fn first_push(player: Cell, steps: &[Step]) -> Option<(&[Step], Cell, Direction)> {
    let steps = &steps[..=steps.iter().position(|step| step.pushes)?];
    let pushed = steps.iter().fold(player, |cell, step| cell.step(step.direction));
    Some((steps, pushed, steps.last()?.direction))
}
