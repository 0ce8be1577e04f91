//! What only Sokoban needs of the shell: its maps and pars, hints, solutions, clicks and marks on the
//! board, the editor, play in reverse, and its words for a screen reader. It changes a round only
//! through ordinary actions.

mod coach;
mod copying;
mod current;
mod editor;
mod exhibit;
mod guide;
mod long_hint;
mod maps;
mod marks;
mod narration;
mod overview;
mod par;
mod pasted_moves;
mod pointing;
mod reversing;
mod scenery;
mod shortening;
mod solution_files;
mod stuck;
mod toolbox;
mod trip;

use bevy::prelude::*;

pub use editor::EditLevel;
#[cfg(test)]
pub use {current::CurrentLevel, editor::Work, marks::Marks};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((current::plugin, marks::plugin, stuck::plugin, trip::plugin));
    app.add_plugins((pointing::plugin, coach::plugin, copying::plugin, maps::plugin, par::plugin));
    app.add_plugins((long_hint::plugin, shortening::plugin, narration::plugin));
    app.add_plugins((
        toolbox::plugin,
        solution_files::plugin,
        pasted_moves::plugin,
        overview::plugin,
    ));
    app.add_plugins((exhibit::plugin, reversing::plugin, editor::plugin));
}
