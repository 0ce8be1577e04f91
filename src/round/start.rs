//! Everything that decides how a round begins.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Game, Mode, Speed};
use crate::{built_in::BUILT_IN, puzzle::Level};

#[derive(Resource, Clone)]
pub struct Start {
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub speed: Speed,
    pub seed: u64,
    /// The board, in games whose supply is stages.
    pub stage: Option<Stage>,
    /// The contents of the game's data files.
    pub data: Vec<Arc<[u8]>>,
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
    /// A round of the game's first mode at normal speed, with the built-in data.
    pub fn new(game: &'static Game, seed: u64) -> Self {
        let is_data = |path: &str| game.data.as_ref().is_some_and(|it| path.starts_with(it.folder));
        let data =
            BUILT_IN.iter().filter(|file| is_data(file.0)).map(|file| Arc::from(*file.1)).collect();
        Self { game, mode: &game.modes[0], speed: Speed::Normal, seed, stage: None, data }
    }

    /// The length of a tick, or `None` in a puzzle, where time stands still.
    pub fn tick_ms(&self) -> Option<u32> {
        self.mode.tick_ms.map(|by_speed| by_speed[self.speed as usize])
    }

    pub fn ms_after(&self, ticks: u32) -> u64 {
        u64::from(ticks) * u64::from(self.tick_ms().unwrap_or(0))
    }

    pub fn is_puzzle(&self) -> bool {
        self.tick_ms().is_none()
    }
}
