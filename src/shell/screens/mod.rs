//! The screens. Each says what its [`Page`] holds and observes intents; `ui` does the drawing.

mod arrivals;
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
mod viewer;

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
    app.add_plugins((
        arrivals::plugin,
        hints::plugin,
        offer::plugin,
        records::plugin,
        viewer::plugin,
    ));
    app.add_systems(Startup, settle);
}
