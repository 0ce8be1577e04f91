//! The rival of a stage. It eats food of its own by the shortest ways, and then makes for the exit.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    super::{
        body::{Bodies, Snake},
        food::Meals,
        steering::Steering,
    },
    fixtures::{Finished, Fixture, Hazard, Racer, RivalFood, Terrain},
};
use crate::{
    grid::{Cell, Direction, Grid},
    round::{CellIndex, Cue, Outcome, Seat, SeatOutcomes},
};

/// It keeps out of so many cells ahead of the player, who would have no time to turn.
const BERTH: i32 = 3;

type Racing = (Entity, &'static Seat, &'static mut Snake, &'static mut Steering);

pub(super) fn race(
    racer: Single<Racing, With<Racer>>,
    player: Single<(&Snake, &Steering), Without<Racer>>,
    (mut bodies, terrain, mut meals): (Bodies, Terrain, Meals),
    (hazards, own_food): (Res<CellIndex<Hazard>>, Query<(), With<RivalFood>>),
    mut outcomes: ResMut<SeatOutcomes>,
    (mut cues, mut commands): (MessageWriter<Cue>, Commands),
) -> Result {
    let (entity, &seat, mut snake, mut steering) = racer.into_inner();
    let ([head, _], [other, _]) = (bodies.ends_of(&snake)?, bodies.ends_of(player.0)?);
    let is_own = |cell| meals.at(cell).is_some_and(|food| own_food.contains(food));
    let is_open = |cell| {
        let is_players =
            meals.has(cell) && !is_own(cell) || matches!(terrain.at(cell), Some(Fixture::Key(_)));
        !(bodies.has(cell) || hazards.has(cell) || is_players)
    };
    let step = |from, way| {
        let (ahead, landing) = terrain.step(from, way);
        landing.filter(|&cell| is_open(ahead) && is_open(cell))
    };
    let is_polite = |&cell: &Cell| (1..=BERTH).all(|it| other.steps(player.1.heading, it) != cell);
    let is_exit = |cell| own_food.is_empty() && terrain.at(cell) == Some(Fixture::Exit);

    let way = first_step(
        (head, steering.heading),
        Grid::filled(**terrain.size, false),
        |from, way| step(from, way).filter(is_polite),
        |cell| is_own(cell) || is_exit(cell),
    );
    let mut ways = way.into_iter().chain(turns(steering.heading));
    let Some((way, cell)) = ways.find_map(|way| Some((way, step(head, way)?))) else {
        cues.write_batch(bodies.remove(entity, &snake).into_iter().map(Cue::Crumbs));
        return Ok(());
    };
    if is_exit(cell) {
        outcomes[Seat::FIRST] = Outcome::Lost;
        cues.write(Cue::Hit(cell));
        commands.entity(entity).insert(Finished);
    }
    let has_eaten = meals.eat(cell).is_some();
    cues.write_batch(has_eaten.then_some(Cue::Crumbs(cell)));
    steering.heading = way;
    bodies.advance((seat, &mut snake), way, cell, has_eaten)
}

/// Straight on comes first, so that its ways have few bends.
fn turns(heading: Direction) -> [Direction; 3] {
    [heading, heading.clockwise(), heading.anticlockwise()]
}

/// Of the shortest way to a goal.
fn first_step(
    (head, heading): (Cell, Direction),
    mut is_seen: Grid<bool>,
    step: impl Fn(Cell, Direction) -> Option<Cell>,
    is_goal: impl Fn(Cell) -> bool,
) -> Option<Direction> {
    let mut waiting = VecDeque::from([(head, heading, None)]);
    while let Some((from, heading, first)) = waiting.pop_front() {
        for way in turns(heading) {
            let Some(cell) = step(from, way).filter(|&cell| !is_seen[cell]) else { continue };
            if is_goal(cell) {
                return first.or(Some(way));
            }
            is_seen[cell] = true;
            waiting.push_back((cell, way, first.or(Some(way))));
        }
    }
    None
}
