//! Push resolution: whether a move is possible, and then moving the player and the boxes.

use bevy::prelude::*;

use super::{Bomb, Goal};
use crate::{
    grid::Cell,
    puzzle::push::{Content, Shift, Step},
    round::{Acting, Action, BoardSize, CellIndex, Cue, Player, Wall, Work},
};

/// What an action does to the pieces.
pub(super) enum Motion {
    /// These steps are taken, in order.
    Forwards(Vec<Step>),
    /// These steps are taken back, the last first.
    Backwards(Vec<Step>),
}

/// The step that the action is, if it is a move and nothing is in its way.
pub(super) fn resolve(
    acting: Res<Acting>,
    player: Single<&Cell, With<Player>>,
    (size, walls, bombs): (Res<BoardSize>, Res<CellIndex<Wall>>, Res<CellIndex<Bomb>>),
) -> Option<Step> {
    let (Action::Move(direction) | Action::GoOn(direction)) = acting.action else { return None };
    Step::resolve(**player, direction, |cell| match cell {
        _ if bombs.has(cell) => Content::Box,
        _ if walls.has(cell) || !size.contains(cell) => Content::Wall,
        _ => Content::Free,
    })
}

pub(super) fn move_pieces(
    In(motion): In<Option<Motion>>,
    mut player: Single<&mut Cell, With<Player>>,
    mut bombs: Query<&mut Cell, (With<Bomb>, Without<Player>)>,
    (mut index, goals): (ResMut<CellIndex<Bomb>>, Res<CellIndex<Goal>>),
    (mut acting, mut work): (ResMut<Acting>, ResMut<Work>),
    mut cues: MessageWriter<Cue>,
) {
    // It returns where the step has put a box.
    let mut shift = |step: &Step, way: fn(Step, Cell) -> Shift| {
        let shift = way(*step, **player);
        **player = shift.player;
        let (from, to) = shift.moved_box?;
        let bomb = index.remove(from)?;
        *bombs.get_mut(bomb).ok()? = to;
        index.insert(to, bomb);
        Some(to)
    };
    let cue = match motion {
        None if acting.action.is_help() => return,
        None => {
            acting.is_void = true;
            Cue::Blocked
        }
        Some(Motion::Backwards(steps)) => {
            for step in steps.iter().rev() {
                shift(step, Step::backwards);
            }
            Cue::Undo
        }
        Some(Motion::Forwards(steps)) => {
            work.0 += steps.len() as u64;
            match steps.iter().fold(None, |_, step| shift(step, Step::forwards)) {
                _ if acting.action == Action::Undo => Cue::Undo,
                Some(cell) if goals.has(cell) => Cue::Placed(cell),
                Some(_) => Cue::Push,
                None => Cue::Step,
            }
        }
    };
    cues.write(cue);
}
