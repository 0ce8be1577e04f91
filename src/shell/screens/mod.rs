//! The screens. Each describes its [`Page`], and observes intents. `ui` draws them.

mod ending;
mod find;
mod gallery;
pub mod heading;
mod help;
mod join;
mod keys;
mod layout;
mod levels;
mod library;
mod loading;
mod menu;
mod modes;
mod opened;
pub mod page;
mod pause;
mod playing;
mod practice;
mod preview;
mod progress;
pub mod prompts;
mod records;
mod result;
mod saved;
mod scoreboard;
mod settings;
mod stars;
mod subject;
mod typing;
mod viewer;

use bevy::prelude::*;

pub use layout::{CardGrid, Layout};
pub use page::{
    Card, Choice, Dress, Page, SeatCard, Selection, Shape, ShownPrompts, Tool, Verdict, turned,
};
pub use preview::{Preview, watch_at_once};
pub use stars::FallingStars;
pub use subject::{Subject, WorkbenchDress};
pub use typing::{AskForText, TextGiven};
#[cfg(target_arch = "wasm32")]
pub use typing::{EndTyping, Line};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WorkbenchDress>();
    app.add_plugins((layout::plugin, page::plugin, opened::plugin));
    app.add_plugins((menu::plugin, loading::plugin, playing::plugin, result::plugin));
    app.add_plugins((modes::plugin, library::plugin, records::plugin, preview::plugin));
    app.add_plugins((viewer::plugin, pause::plugin, levels::plugin, help::plugin));
    app.add_plugins((settings::plugin, keys::plugin, saved::plugin, ending::plugin));
    app.add_plugins(practice::plugin);
    app.add_plugins((gallery::plugin, stars::plugin, join::plugin, typing::plugin, find::plugin));
}
