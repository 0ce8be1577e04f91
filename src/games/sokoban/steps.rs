//! Between the steps of a solution and the actions that take them.

use super::level_of;
use crate::{
    puzzle::push::Step,
    round::{Action, ActionLog, Board},
};

/// One undo takes all of them back.
pub fn as_one_move(steps: &[Step]) -> impl Iterator<Item = Action> {
    steps.iter().enumerate().map(|(index, step)| match index {
        0 => Action::Move(step.direction),
        _ => Action::GoOn(step.direction),
    })
}

/// Undo takes them back a push at a time.
pub fn push_by_push(steps: &[Step]) -> impl Iterator<Item = Action> {
    steps.split_inclusive(|step| step.pushes).flat_map(as_one_move)
}

/// For a solution that is not the player's work, and so earns them nothing.
pub fn shown(steps: &[Step]) -> ActionLog {
    ActionLog::of([Action::Solution].into_iter().chain(push_by_push(steps)))
}

/// The steps of a solution, whose log has nothing that was undone.
pub fn steps_of(board: &Board, solution: &ActionLog) -> Option<Vec<Step>> {
    let way = |action| match action {
        Action::Move(way) | Action::GoOn(way) => Some(way),
        _ => None,
    };
    level_of(&board.text).steps_to_win(&Vec::from_iter(solution.actions().filter_map(way))).ok()
}
