//! Moves the player round the box, and ends the round when a wall reaches them.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    arena::{Arena, Side},
    walls::Incoming,
};
use crate::{
    grid::{Cell, Direction},
    round::{Action, ActionLog, Cue, Look, Outcome, Player, RoundDice, Slides},
};

#[derive(Component)]
pub(super) struct Runner {
    pub side: Side,
    /// Each is a way round the box: `Side::clockwise` or `Side::anticlockwise`.
    presses: VecDeque<fn(Side) -> Side>,
}

pub(super) fn spawn(mut commands: Commands, arena: Res<Arena>, mut dice: ResMut<RoundDice>) {
    let side = Side::Up.turned(dice.below(4) as usize);
    let runner = Runner { side, presses: VecDeque::new() };
    commands.spawn((Player, Slides, runner, arena.lane(side).stand, Look::of("player")));
}

pub(super) fn queue_presses(mut actions: MessageReader<Action>, mut runner: Single<&mut Runner>) {
    for action in actions.read() {
        match action {
            Action::Move(Direction::Right) => runner.presses.push_back(Side::clockwise),
            Action::Move(Direction::Left) => runner.presses.push_back(Side::anticlockwise),
            _ => {}
        }
    }
}

pub(super) fn take_press(
    player: Single<(&mut Runner, &mut Cell)>,
    walls: Query<&Incoming>,
    arena: Res<Arena>,
    log: Res<ActionLog>,
    mut cues: MessageWriter<Cue>,
) {
    let (mut runner, mut cell) = player.into_inner();
    let Some(press) = runner.presses.pop_front() else { return };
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

pub(super) fn check_hit(
    player: Single<(&Runner, &Cell)>,
    walls: Query<&Incoming>,
    log: Res<ActionLog>,
    mut outcome: ResMut<Outcome>,
    mut cues: MessageWriter<Cue>,
) {
    let (runner, &cell) = *player;
    if walls.iter().any(|wall| wall.occupies(runner.side, log.ticks)) {
        *outcome = Outcome::Lost;
        cues.write(Cue::Hit(cell));
    }
}
