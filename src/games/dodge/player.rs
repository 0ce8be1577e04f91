//! Moves the player round the box, and ends the round when a wall reaches them.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    arena::{Arena, Side},
    walls::Incoming,
};
use crate::{
    grid::{Cell, Direction},
    round::{
        Acting, Action, ActionLog, BoardCommands, Controls, Cue, Look, Orbits, Outcome, Player,
        RoundDice, Seat, SeatOutcomes, Slides, Start,
    },
};

#[derive(Component)]
pub(super) struct Runner {
    pub side: Side,
    /// Each is a way round the box: `Side::clockwise`, `Side::anticlockwise` or `Side::opposite`.
    presses: VecDeque<fn(Side) -> Side>,
    /// The tick on which a wall has reached them.
    pub fell: Option<u32>,
}

pub(super) fn spawn(
    mut commands: BoardCommands,
    (arena, start): (Res<Arena>, Res<Start>),
    mut dice: ResMut<RoundDice>,
) {
    // All start on one side, so that they have the same walls to get round.
    let side = Side::Up.turned(dice.below(4) as usize);
    for seat in start.seats() {
        let sprite = start.contest().map_or("player", |contest| contest.sprites[seat.index()]);
        let runner = Runner { side, presses: VecDeque::new(), fell: None };
        let shown = (Look::of(sprite), Slides, Orbits);
        commands.spawn((Player, seat, runner, arena.lane(side).stand, shown));
    }
}

pub(super) fn queue_press(
    (acting, start): (Res<Acting>, Res<Start>),
    mut runners: Query<(&Seat, &mut Runner)>,
) {
    let press = match acting.action {
        Action::Move(Direction::Right) => Side::clockwise,
        Action::Move(Direction::Left) => Side::anticlockwise,
        Action::Move(_) if start.controls() == Controls::TwoWayAndAcross => Side::opposite,
        _ => return,
    };
    for (_, mut runner) in runners.iter_mut().filter(|(seat, _)| **seat == acting.seat) {
        runner.presses.push_back(press);
    }
}

pub(super) fn take_press(
    mut runners: Query<(&mut Runner, &mut Cell)>,
    walls: Query<&Incoming>,
    arena: Res<Arena>,
    log: Res<ActionLog>,
    mut cues: MessageWriter<Cue>,
) {
    for (mut runner, mut cell) in &mut runners {
        let Some(press) = runner.presses.pop_front() else { continue };
        let target = press(runner.side);
        // The walls have not moved yet, so they stand where the last tick left them.
        if walls.iter().any(|wall| wall.occupies(target, log.ticks - 1)) {
            cues.write(Cue::Blocked);
        } else {
            cues.write(Cue::Step);
            runner.side = target;
            *cell = arena.lane(target).stand;
        }
    }
}

pub(super) fn check_hit(
    mut runners: Query<(&Seat, &mut Runner, &Cell, &mut Look)>,
    walls: Query<&Incoming>,
    log: Res<ActionLog>,
    mut outcomes: ResMut<SeatOutcomes>,
    mut cues: MessageWriter<Cue>,
) {
    for (&seat, mut runner, &cell, mut look) in &mut runners {
        let is_hit = walls.iter().any(|wall| wall.occupies(runner.side, log.ticks));
        if is_hit && outcomes.is_playing(seat) {
            outcomes[seat] = Outcome::Lost;
            runner.fell = Some(log.ticks);
            runner.presses.clear();
            if *look == Look::of("player") {
                *look = Look::of("player_hit");
            }
            cues.write(Cue::Hit(cell));
        }
    }
}
