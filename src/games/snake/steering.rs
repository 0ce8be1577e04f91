//! Queues each player's turns, and takes one on each tick.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    grid::Direction,
    round::{Acting, Action, Seat},
};

const MOST_QUEUED_TURNS: usize = 3;

#[derive(Component)]
pub(super) struct Steering {
    pub heading: Direction,
    turns: VecDeque<Direction>,
}

impl Steering {
    pub fn new(heading: Direction) -> Self {
        Self { heading, turns: VecDeque::new() }
    }

    pub fn forget_turns(&mut self) {
        self.turns.clear();
    }

    pub fn next_heading(&self) -> Direction {
        *self.turns.front().unwrap_or(&self.heading)
    }
}

pub(super) fn queue_turn(acting: Res<Acting>, mut snakes: Query<(&Seat, &mut Steering)>) {
    let Action::Move(turn) = acting.action else { return };
    for (_, mut steering) in snakes.iter_mut().filter(|(seat, _)| **seat == acting.seat) {
        // A turn is judged against the one before it, so two quick keys cannot reverse the snake.
        let before = *steering.turns.back().unwrap_or(&steering.heading);
        if turn != before && turn != before.opposite() && steering.turns.len() < MOST_QUEUED_TURNS {
            steering.turns.push_back(turn);
        }
    }
}

pub(super) fn take_turn(mut snakes: Query<&mut Steering>) {
    for mut steering in &mut snakes {
        if let Some(turn) = steering.turns.pop_front() {
            steering.heading = turn;
        }
    }
}
