//! Classic: sends walls from random sides, more and more often.

use bevy::prelude::*;

use super::{
    arena::{Arena, Side},
    fairness::{self, Reflexes},
    walls::Incoming,
};
use crate::round::{ActionLog, BoardCommands, RoundDice, Start};

/// At normal speed, a second and a minute.
const TICKS_PER_WALL_AT_FIRST: u32 = 25;
const TICKS_TO_FULL_RATE: u32 = 1500;
const FULL_RATE: u32 = 4;

const COST_OF_A_WALL: u32 = TICKS_PER_WALL_AT_FIRST * TICKS_TO_FULL_RATE;

/// Grows on every tick, and each wall spends some. That gives a smooth rate in whole numbers.
#[derive(Resource)]
pub(super) struct Credit(u32);

pub(super) fn reset(mut commands: Commands) {
    commands.insert_resource(Credit(COST_OF_A_WALL));
}

pub(super) fn spawn_walls(
    mut commands: BoardCommands,
    walls: Query<&Incoming>,
    (arena, start, log): (Res<Arena>, Res<Start>, Res<ActionLog>),
    mut credit: ResMut<Credit>,
    mut dice: ResMut<RoundDice>,
) {
    let now = log.ticks;
    if credit.0 >= COST_OF_A_WALL {
        let old: Vec<Incoming> = walls.iter().cloned().collect();
        let new = Incoming::new(&arena, Side::Up.turned(dice.below(4) as usize), now);
        if !start.tick_ms().is_some_and(|ms| fairness::is_fair(&old, &new, Reflexes::at(ms))) {
            return;
        }
        commands.spawn(new.into_wall(&arena, now));
        credit.0 -= COST_OF_A_WALL;
    }
    credit.0 += TICKS_TO_FULL_RATE + (FULL_RATE - 1) * now.min(TICKS_TO_FULL_RATE);
}
