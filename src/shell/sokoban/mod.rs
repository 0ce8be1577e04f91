//! What only Sokoban needs of the shell: its maps and pars, hints, shortening, clicks on the
//! board, marks on stuck boxes, copying, and its words for a screen reader. It changes a round only
//! through ordinary actions.

mod coach;
mod copying;
mod current;
mod guide;
mod long_hint;
mod maps;
mod marks;
mod narration;
mod par;
mod pointing;
mod scenery;
mod shortening;
mod stuck;
mod trip;

use bevy::prelude::*;

#[cfg(test)]
pub use {current::CurrentLevel, marks::Marks};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((current::plugin, marks::plugin, stuck::plugin, trip::plugin));
    app.add_plugins((pointing::plugin, coach::plugin, copying::plugin, maps::plugin, par::plugin));
    app.add_plugins((long_hint::plugin, shortening::plugin, narration::plugin));
}
