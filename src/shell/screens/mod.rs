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

use bevy::prelude::*;

pub use levels::PickerGrid;
pub use page::{Choice, Lines, Page, Selection, Shape};

use super::state::{Screen, Settled, settle};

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
    if screen == Screen::Records {
        records::open(world);
    } else if !world.resource::<Page>().choices.is_empty() {
        world.resource_mut::<NextState<Screen>>().set(screen);
    }
}
