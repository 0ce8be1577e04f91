//! Which screen is up, and how a change of screen takes effect.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use crate::round::{self, Outcome, Start};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    Modes,
    Library,
    Records,
    /// A replay, to be watched or played.
    Offer,
    Watching,
    /// A map is being made.
    Dealing,
    /// An action game, waiting for the first key.
    Ready,
    Playing,
    Paused,
    Levels,
    Help,
    Settings,
    Keys,
    Result,
}

/// Runs whenever the screen and the readouts have caught up with an intent or with ticks.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Settled;

/// Changes the screen at once, without waiting for the next frame.
pub fn settle(world: &mut World) {
    world.run_schedule(StateTransition);
    if world.contains_resource::<Start>() {
        round::report(world);
        let is_over = *world.resource::<Outcome>() != Outcome::Unfinished;
        if is_over && *world.resource::<State<Screen>>() == Screen::Playing {
            world.resource_mut::<NextState<Screen>>().set(Screen::Result);
            world.run_schedule(StateTransition);
        }
    }
    world.run_schedule(Settled);
}
