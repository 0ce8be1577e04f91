//! The rules without a window: for the commands, the tests and the benchmarks.

#[cfg(test)]
pub mod testing;

use std::error::Error;

use bevy::prelude::*;

use crate::{
    games::{self, STAGE_GAME, sokoban},
    request::Request,
    round::{self, Action, ActionLog, Board, Outcome, Readouts, Seat, Stage, Start},
    stages::Stages,
};

/// One round of one game, run by the same systems that the window runs.
pub struct Simulation {
    world: World,
}

impl Simulation {
    /// A round at normal speed of a game that deals its boards from a seed, or of the first stage
    /// of a journey.
    pub fn new(game: &str, mode: &str, seed: u64) -> Result<Self, Box<dyn Error>> {
        let request = Request::new(games::find_game(game)?);
        let request = Request { mode: Some(mode.to_owned()), seed: Some(seed), ..request };
        Ok(Self::of(request.start_now(Stages::built_in_journey)?))
    }

    pub(crate) fn of(start: Start) -> Self {
        Self::replaying(sokoban::with_map(start), &ActionLog::default())
    }

    /// The round as it stands at the end of `log`.
    pub(crate) fn replaying(start: Start, log: &ActionLog) -> Self {
        let mut app = App::empty();
        games::plugin(&mut app);
        let mut world = std::mem::take(app.world_mut());
        round::replay(&mut world, start, log);
        round::report(&mut world);
        Self { world }
    }

    pub(crate) fn of_stage(stage: (Stage, Board)) -> Self {
        Self::of(Start::new(STAGE_GAME, &STAGE_GAME.modes[0], 0).with_stage(stage))
    }

    /// Does what a key press does. A finished round ignores it.
    pub fn act(&mut self, action: Action) {
        self.act_as(Seat::FIRST, action);
    }

    pub(crate) fn act_as(&mut self, seat: Seat, action: Action) {
        round::drop_cues(&mut self.world);
        round::act(&mut self.world, seat, action);
    }

    /// Lets any rivals act, and one tick pass. A puzzle, or a finished round, ignores it.
    pub fn tick(&mut self) {
        round::drop_cues(&mut self.world);
        round::think(&mut self.world);
        round::tick(&mut self.world);
    }

    /// Takes the round along `log`, which it has followed so far, until so many `ticks` have passed.
    pub(crate) fn follow(&mut self, log: &ActionLog, ticks: u32) {
        while self.resource::<ActionLog>().ticks < ticks && round::play_next(&mut self.world, log) {
            round::drop_cues(&mut self.world);
        }
        round::report(&mut self.world);
    }

    pub fn outcome(&self) -> Outcome {
        *self.resource()
    }

    /// The status line, such as `Snake | lost | Score 9 | Seed 7`.
    pub fn status(&mut self) -> String {
        round::report(&mut self.world);
        let game = self.resource::<Start>().game;
        round::status_line(game, self.outcome().state(), self.resource::<Readouts>())
    }

    pub(crate) fn straight_log(&self) -> ActionLog {
        round::straight_log(&self.world)
    }

    pub(crate) fn world(&mut self) -> &mut World {
        &mut self.world
    }

    pub(crate) fn resource<R: Resource>(&self) -> &R {
        self.world.resource()
    }
}
