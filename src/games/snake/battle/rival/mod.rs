//! The computer's snakes. They look at the field, and press keys as a person would.

mod cells;
mod greedy;
mod search;
mod sight;
mod territory;

use bevy::prelude::*;

use self::{
    cells::{Cells, spot_of},
    sight::{Body, Sight},
};
use super::{
    super::{
        body::{Lineup, Snake},
        field::BATTLE_SIZE,
        food::Food,
        steering::Steering,
    },
    bout::Battle,
    closing::ring_of,
};
use crate::{
    dice::Dice,
    grid::Cell,
    round::{Action, ActionLog, Decisions, Seat, Skill, Start, Threat},
};

pub(super) fn think(
    (start, log, battle): (Res<Start>, Res<ActionLog>, Res<Battle>),
    (lineup, snakes): (Res<Lineup>, Query<(&Seat, &Snake, &Steering)>),
    (cells, foods, threat): (Query<&Cell>, Query<&Cell, With<Food>>, Single<&Threat>),
    mut decisions: ResMut<Decisions>,
) {
    let rings = |is_meant: &dyn Fn(i32) -> bool| {
        Cells::from_iter(BATTLE_SIZE.cells().filter(|&cell| is_meant(ring_of(cell))).map(spot_of))
    };
    let body_of = |(_, snake, steering): (_, &Snake, &Steering)| Body {
        spots: cells.iter_many(&snake.segments).copied().map(spot_of).collect(),
        heading: steering.heading,
    };
    let mut sight = Sight {
        walls: rings(&|ring| ring <= battle.closed),
        threatened: rings(&|ring| ring == threat.ring && threat.share > 0.0),
        food: foods.iter().copied().map(spot_of).collect(),
        snakes: snakes.iter_many(lineup.iter()).map(body_of).collect(),
    };
    for (&seat, _, steering) in snakes.iter_many(lineup.iter()) {
        if let Some(skill) = start.rivals.at(seat) {
            // Dice of its own, because a replay does not think, and must get the same food.
            let mut dice =
                Dice::new(start.seed ^ (u64::from(log.ticks) << 34 | u64::from(seat.0) << 32));
            let way = match skill {
                Skill::Easy => greedy::easy(&sight, &mut dice),
                Skill::Normal => greedy::normal(&sight, &mut dice),
                Skill::Hard => search::hard(&sight, &mut dice),
            };
            decisions.extend((way != steering.heading).then_some((seat, Action::Move(way))));
        }
        sight.snakes.rotate_left(1);
    }
}
