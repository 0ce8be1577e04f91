//! Hazards patrol, and some food runs away. Both take their turns in reading order.

use std::cmp::Reverse;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    super::{body::Snake, food::Food, segment::SnakeSegment},
    fixtures::{Hazard, Racer, Runaway, Terrain},
};
use crate::{
    grid::{Cell, Direction},
    round::{CellIndex, Cue, Outcome, Seat, SeatOutcomes},
};

/// In cells. Food runs from a head that is this near.
const ALARM: u32 = 4;

#[derive(SystemParam)]
pub(super) struct Room<'w, 's> {
    terrain: Terrain<'w, 's>,
    bodies: Res<'w, CellIndex<SnakeSegment>>,
    foods: ResMut<'w, CellIndex<Food>>,
    hazards: ResMut<'w, CellIndex<Hazard>>,
    player: Query<'w, 's, &'static Snake, Without<Racer>>,
    segments: Query<'w, 's, &'static Cell, With<SnakeSegment>>,
}

impl Room<'_, '_> {
    fn is_free(&self, cell: Cell) -> bool {
        let is_taken = self.bodies.has(cell) || self.foods.has(cell) || self.hazards.has(cell);
        self.terrain.is_bare(cell) && !is_taken
    }

    fn ways_from(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().map(move |way| cell.step(way)).filter(|&it| self.is_free(it))
    }

    fn head(&self) -> Result<Cell> {
        Ok(*self.segments.get(self.player.single()?.segments[0])?)
    }
}

pub(super) fn patrol(
    mut hazards: Query<(Entity, &mut Cell, &mut Hazard), Without<SnakeSegment>>,
    mut room: Room,
    mut outcomes: ResMut<SeatOutcomes>,
    mut cues: MessageWriter<Cue>,
) -> Result {
    let head = room.head()?;
    for (entity, mut cell, mut hazard) in
        hazards.iter_mut().sort_by_key::<&Cell, _>(|it| (it.y, it.x))
    {
        let ahead = cell.step(hazard.0);
        if ahead == head {
            outcomes[Seat::FIRST] = Outcome::Lost;
            cues.write(Cue::Hit(head));
        } else if room.is_free(ahead) {
            room.hazards.remove(std::mem::replace(&mut *cell, ahead));
            room.hazards.insert(ahead, entity);
        } else {
            hazard.0 = hazard.0.opposite();
        }
    }
    Ok(())
}

type Fleeing = (With<Runaway>, Without<SnakeSegment>);

/// It makes for open ground, where it can.
pub(super) fn flee(mut runaways: Query<(Entity, &mut Cell), Fleeing>, mut room: Room) -> Result {
    let head = room.head()?;
    for (entity, mut cell) in runaways.iter_mut().sort_by_key::<&Cell, _>(|it| (it.y, it.x)) {
        let distance = cell.distance(head);
        let farther =
            room.ways_from(*cell).filter(|it| distance <= ALARM && it.distance(head) > distance);
        if let Some(refuge) = farther.min_by_key(|&it| Reverse(room.ways_from(it).count())) {
            room.foods.remove(std::mem::replace(&mut *cell, refuge));
            room.foods.insert(refuge, entity);
        }
    }
    Ok(())
}
