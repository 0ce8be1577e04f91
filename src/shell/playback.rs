//! How fast a replay is shown, and whether it moves.

use std::time::Duration;

use bevy::prelude::*;

/// In quarters of real time.
const SPEEDS: [(u32, &str); 6] =
    [(1, "¼×"), (2, "½×"), (4, "1×"), (8, "2×"), (16, "4×"), (32, "8×")];
const USUAL_SPEED: usize = 2;

/// It exists while a replay is watched.
#[derive(Resource)]
pub struct Playback {
    speed: usize,
    pub motion: Motion,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Running,
    Paused,
    Ended,
}

impl Default for Playback {
    fn default() -> Self {
        Self { speed: USUAL_SPEED, motion: Motion::Running }
    }
}

impl Playback {
    pub fn is_in_real_time(&self) -> bool {
        self.motion == Motion::Running && self.speed == USUAL_SPEED
    }

    pub fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    /// How much of the round is shown in `real_time`.
    pub fn scale(&self, real_time: Duration) -> Duration {
        real_time * SPEEDS[self.speed].0 / 4
    }

    pub fn label(&self) -> &'static str {
        match self.motion {
            Motion::Running => SPEEDS[self.speed].1,
            Motion::Paused => "paused",
            Motion::Ended => "ended",
        }
    }
}
