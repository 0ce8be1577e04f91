//! The screens. Each says what its [`Page`] holds and observes intents; `ui` does the drawing.

mod dealing;
mod help;
pub mod hints;
mod keys;
mod levels;
mod library;
mod menu;
mod modes;
pub mod offer;
mod page;
mod pause;
mod playing;
mod records;
mod result;
mod settings;
pub mod viewer;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

pub use levels::PickerGrid;
pub use page::{Choice, Page, Selection, Shape};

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

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>();
    app.add_plugins((page::plugin, menu::plugin, playing::plugin, pause::plugin));
    app.add_plugins((
        levels::plugin,
        modes::plugin,
        help::plugin,
        settings::plugin,
        result::plugin,
    ));
    app.add_plugins((dealing::plugin, keys::plugin, library::plugin));
    app.add_plugins((offer::plugin, records::plugin, viewer::plugin));
    app.add_systems(Startup, settle);
}

/// Has a page of choices described again, after a change to what it lists.
pub fn refresh(world: &mut World) {
    let screen = **world.resource::<State<Screen>>();
    if !world.resource::<Page>().choices.is_empty() || screen == Screen::Records {
        world.resource_mut::<NextState<Screen>>().set(screen);
    }
}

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
