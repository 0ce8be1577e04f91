//! Food that comes in pairs: eat one, and come out of the other.

use bevy::prelude::*;

use super::segment::SnakeSegment;
use crate::{
    dice::Dice,
    grid::{Cell, Direction},
    round::{CellIndex, Wash},
};

const GLOW: [u8; 4] = [0x9d, 0x6b, 0xff, 0x40];

/// A food that leads to the one on this cell.
#[derive(Component)]
pub(super) struct Twin(pub Cell);

/// It glows where a pair was eaten, until the tail has come out of this cell.
#[derive(Component)]
pub(super) struct Gate(pub Cell);

pub(super) fn glow(cell: Cell) -> Wash {
    let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| Cell::new(cell.x + x, cell.y + y));
    Wash { corners, colour: GLOW }
}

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
