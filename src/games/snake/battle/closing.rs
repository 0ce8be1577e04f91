//! Closes the walls in, a ring at a time, so that every bout ends.

use bevy::prelude::*;

use super::{
    super::{field::BATTLE_SIZE, food::Meals, segment::SnakeSegment},
    SIDE,
    bout::{Battle, WARNING},
};
use crate::{
    grid::Cell,
    round::{ActionLog, BoardCommands, CellIndex, Look, Start, Threat, Wall},
};

/// How many steps `cell` is from the border.
pub(super) fn ring_of(cell: Cell) -> i32 {
    cell.x.min(cell.y).min(SIDE - 1 - cell.x.max(cell.y))
}

/// A body that lies on a closed ring is not cut. The wall rises behind its tail.
pub(super) fn close_in(
    (start, log, mut battle): (Res<Start>, Res<ActionLog>, ResMut<Battle>),
    (mut walls, bodies): (ResMut<CellIndex<Wall>>, Res<CellIndex<SnakeSegment>>),
    mut threat: Single<&mut Threat>,
    mut meals: Meals,
    mut commands: BoardCommands,
) {
    let Some(warned) = (start.ms_after(log.ticks) + WARNING).checked_sub(battle.closes) else {
        return;
    };
    battle.closed = (warned / WARNING) as i32;
    **threat =
        Threat { ring: battle.closed + 1, share: (warned % WARNING + 1) as f32 / WARNING as f32 };
    for cell in BATTLE_SIZE.cells().filter(|&cell| ring_of(cell) <= battle.closed) {
        if !walls.has(cell) && !bodies.has(cell) {
            meals.eat(cell);
            walls.insert(cell, commands.spawn((Wall, cell, Look::of("wall"))).id());
        }
    }
}

pub(super) fn open_up(
    mut walls: ResMut<CellIndex<Wall>>,
    mut threat: Single<&mut Threat>,
    mut commands: Commands,
) {
    **threat = Threat::default();
    let inside = BATTLE_SIZE.cells().filter(|&cell| ring_of(cell) > 0);
    inside.filter_map(|cell| walls.remove(cell)).for_each(|wall| commands.entity(wall).despawn());
}
