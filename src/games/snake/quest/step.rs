//! Moves the player's snake one cell on, and has it meet whatever is there.

use bevy::prelude::*;

use super::{
    super::{
        body::{Bodies, Snake},
        food::Meals,
        steering::Steering,
    },
    fixtures::{Fixture, Hazard, Racer, Terrain, Wanted},
};
use crate::round::{CellIndex, Cue, Outcome, Seat, SeatOutcomes};

pub(super) fn step(
    player: Single<(&mut Snake, &Steering), Without<Racer>>,
    (mut bodies, mut terrain, mut meals): (Bodies, Terrain, Meals),
    (hazards, wanted): (Res<CellIndex<Hazard>>, Query<(), With<Wanted>>),
    mut outcomes: ResMut<SeatOutcomes>,
    mut cues: MessageWriter<Cue>,
) -> Result {
    let (mut snake, &Steering { heading, .. }) = player.into_inner();
    let [head, tail] = bodies.ends_of(&snake)?;
    let (ahead, landing) = terrain.step(head, heading);
    let is_taken = |&cell: &_| bodies.has(cell) && cell != tail || hazards.has(cell);
    let obstacle = [ahead].into_iter().chain(landing).find(is_taken);
    let Some(cell) = landing.filter(|_| obstacle.is_none()) else {
        outcomes[Seat::FIRST] = Outcome::Lost;
        cues.write(Cue::Hit(obstacle.unwrap_or(ahead)));
        return Ok(());
    };

    let has_eaten = meals.eat(cell).is_some();
    cues.write_batch(has_eaten.then_some(Cue::Eat(cell)));
    bodies.advance((Seat::FIRST, &mut snake), heading, cell, has_eaten)?;
    match terrain.at(cell) {
        Some(Fixture::Key(lock)) => {
            for gone in [Fixture::Key(lock), Fixture::Door(lock)] {
                cues.write_batch(terrain.remove_all(gone).into_iter().map(Cue::Opened));
            }
        }
        Some(Fixture::Exit) if wanted.is_empty() => outcomes[Seat::FIRST] = Outcome::Won,
        _ => {}
    }
    Ok(())
}
