//! Moves all snakes at once. Each one's fate is settled from how the field stood before any of
//! them moved, so no seat has an advantage.

use bevy::prelude::*;

use super::{
    super::{
        body::{Bodies, Lineup, Snake},
        food::Meals,
        steering::Steering,
    },
    bout::Battle,
    closing::ring_of,
    feeding::Remains,
};
use crate::{
    grid::Cell,
    round::{Cue, Seat, Start},
};

/// What one snake is about to do.
struct Step {
    snake: Entity,
    head: Cell,
    ahead: Cell,
    tail: Cell,
    length: usize,
    /// Its tail then stays, even if another snake beats it to the food.
    eats: bool,
}

impl Step {
    fn swaps_with(&self, other: &Self) -> bool {
        self.ahead == other.head && other.ahead == self.head
    }

    fn is_beaten(&self, all: &[Self]) -> bool {
        let others = all.iter().filter(|other| other.snake != self.snake);
        let mut met = others.filter(|other| other.ahead == self.ahead || self.swaps_with(other));
        met.any(|other| other.length >= self.length)
    }

    fn hits_body(&self, all: &[Self], bodies: &Bodies) -> bool {
        let makes_way =
            |other: &Self| other.tail == self.ahead && !other.eats || self.swaps_with(other);
        bodies.has(self.ahead) && !all.iter().any(makes_way)
    }
}

pub(super) fn step(
    (mut lineup, mut snakes): (ResMut<Lineup>, Query<(&Seat, &mut Snake, &Steering)>),
    (mut bodies, mut meals): (Bodies, Meals),
    (start, battle): (Res<Start>, Res<Battle>),
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) -> Result {
    let mut steps = Vec::new();
    for &entity in lineup.iter() {
        let (_, snake, steering) = snakes.get(entity)?;
        let [head, tail] = bodies.ends_of(snake)?;
        let (ahead, length) = (head.step(steering.heading), snake.segments.len());
        steps.push(Step { snake: entity, head, ahead, tail, length, eats: meals.has(ahead) });
    }
    let (dead, living): (Vec<_>, Vec<_>) = steps.iter().partition(|step| {
        ring_of(step.ahead) <= battle.closed
            || step.is_beaten(&steps)
            || step.hits_body(&steps, &bodies)
    });

    let mut remains = Vec::new();
    for step in dead {
        remains.extend(bodies.remove(step.snake, snakes.get(step.snake)?.1));
        cues.write(Cue::Hit(step.ahead));
    }
    commands.insert_resource(Remains(remains));
    lineup.0 = living.iter().map(|step| step.snake).collect();
    for step in living {
        let (&seat, mut snake, steering) = snakes.get_mut(step.snake)?;
        bodies.advance((seat, &mut snake), steering.heading, step.ahead, step.eats)?;
        let cue = if start.rivals.at(seat).is_some() { Cue::Crumbs } else { Cue::Eat };
        cues.write_batch(meals.eat(step.ahead).map(cue));
    }
    Ok(())
}
