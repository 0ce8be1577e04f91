//! Everything that decides how a round begins.

use bevy::prelude::*;

use super::{Game, Mode, Speed};
use crate::puzzle::Level;

#[derive(Resource, Clone)]
pub struct Start {
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub speed: Speed,
    pub seed: u64,
    /// The board, in games whose supply is stages.
    pub stage: Option<Stage>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    /// Counted from 1.
    pub number: usize,
    /// How many stages there are in all.
    pub count: usize,
    pub title: Option<String>,
    pub level: Level,
}

impl Start {
    /// A round of the game's first mode at normal speed.
    pub fn new(game: &'static Game, seed: u64) -> Self {
        Self { game, mode: &game.modes[0], speed: Speed::Normal, seed, stage: None }
    }

    /// The length of a tick, or `None` in a puzzle, where time stands still.
    pub fn tick_ms(&self) -> Option<u32> {
        self.mode.tick_ms.map(|by_speed| by_speed[self.speed as usize])
    }

    pub fn is_puzzle(&self) -> bool {
        self.tick_ms().is_none()
    }
}
