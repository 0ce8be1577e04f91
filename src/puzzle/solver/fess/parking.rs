//! Tidies a packing order. The search for one parks some boxes that were never in the way.

use crate::puzzle::solver::{
    board::{Board, Motion, Move, Position},
    meter::{Halt, Meter},
    trips::Trips,
};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Departure {
    pub step: Move,
    /// Whether the box then leaves the board. Otherwise it is parked.
    pub leaves: bool,
}

/// Drops each parking move that the rest can do without, and returns the positions of those.
pub fn without_needless_parking(
    board: &Board,
    motion: Motion,
    root: &Position,
    mut moves: Vec<Departure>,
    meter: &mut Meter,
) -> Result<Vec<Position>, Halt> {
    for index in (0..moves.len()).rev() {
        if moves[index].leaves {
            continue;
        }
        let mut trial = moves.clone();
        let dropped = trial.remove(index).step;
        if let Some(later) = trial[index..].iter_mut().find(|later| later.step.from == dropped.to) {
            later.step.from = dropped.from;
        }
        if play(board, motion, root, &trial, meter)?.len() > trial.len() {
            moves = trial;
        }
    }
    play(board, motion, root, &moves, meter)
}

/// The positions that `moves` go through, as far as they are legal.
fn play(
    board: &Board,
    motion: Motion,
    root: &Position,
    moves: &[Departure],
    meter: &mut Meter,
) -> Result<Vec<Position>, Halt> {
    let mut trips = Trips::new(board);
    let mut position = root.clone();
    let mut positions = vec![root.clone()];
    for &Departure { step, leaves } in moves {
        position.boxes.remove(step.from);
        trips.lift(board, &position.boxes, step.from, position.player);
        trips.spread(board, motion, |_, _| true, meter)?;
        if trips.stop_at(board, step.to, step.player).is_none() {
            break;
        }
        position.player = step.player;
        if !leaves {
            position.boxes.insert(step.to);
        }
        positions.push(position.clone());
    }
    Ok(positions)
}
