//! Queues the player's turns, and takes one on each tick.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{grid::Direction, round::Action};

const MOST_QUEUED_TURNS: usize = 3;

#[derive(Resource)]
pub(super) struct Steering {
    pub heading: Direction,
    turns: VecDeque<Direction>,
}

impl Steering {
    pub fn new(heading: Direction) -> Self {
        Self { heading, turns: VecDeque::new() }
    }

    pub fn next_heading(&self) -> Direction {
        *self.turns.front().unwrap_or(&self.heading)
    }
}

pub(super) fn queue_turns(mut actions: MessageReader<Action>, mut steering: ResMut<Steering>) {
    for action in actions.read() {
        // A turn is judged against the one before it, so two quick keys cannot reverse the snake.
        let before = *steering.turns.back().unwrap_or(&steering.heading);
        if let Action::Move(turn) = *action
            && turn != before
            && turn != before.opposite()
            && steering.turns.len() < MOST_QUEUED_TURNS
        {
            steering.turns.push_back(turn);
        }
    }
}

pub(super) fn take_turn(mut steering: ResMut<Steering>) {
    if let Some(turn) = steering.turns.pop_front() {
        steering.heading = turn;
    }
}
