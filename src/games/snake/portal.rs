//! Food that comes in pairs: eat one, and come out of the other.

use bevy::prelude::*;

use super::segment::SnakeSegment;
use crate::{
    dice::Dice,
    grid::{Cell, Direction},
    round::{CellIndex, Layer, Look, Spreads},
};

/// A food that leads to the one on this cell.
#[derive(Component)]
pub(super) struct Twin(pub Cell);

/// The portal that a food lies in.
#[derive(Component)]
pub(super) struct Portal(pub Entity);

/// A portal whose food has been eaten. It stays until the tail has come out of this cell.
#[derive(Component)]
pub(super) struct Gate(pub Cell);

/// It lies on the floor, so that the snake is seen to pass through it.
pub(super) const LOOK: (Look, Layer, Spreads) = (Look::of("portal"), Layer::Mark, Spreads);

/// Two of the `free` cells, as many of them with four free neighbours as can be.
pub(super) fn choose_pair(free: &[Cell], dice: &mut Dice) -> Option<[Cell; 2]> {
    let is_roomy = |cell: &Cell| Direction::ALL.iter().all(|&way| free.contains(&cell.step(way)));
    let roomy: Vec<Cell> = free.iter().copied().filter(is_roomy).collect();
    // Side by side, each would take a neighbour from the other.
    let choices = [(&roomy[..], &roomy[..], 2), (&roomy, free, 2), (free, free, 1)];
    choices.into_iter().find_map(|(firsts, seconds, least_distance)| {
        let partners = |first: Cell| {
            seconds.iter().copied().filter(move |second| second.distance(first) >= least_distance)
        };
        let matched = firsts.iter().copied().filter(|&first| partners(first).next().is_some());
        let first = dice.pick(&Vec::from_iter(matched))?;
        Some([first, dice.pick(&Vec::from_iter(partners(first)))?])
    })
}

pub(super) fn close_gates(
    mut commands: Commands,
    gates: Query<(Entity, &Gate)>,
    body: Res<CellIndex<SnakeSegment>>,
) {
    for (entity, &Gate(exit)) in &gates {
        if !body.has(exit) {
            commands.entity(entity).despawn();
        }
    }
}
