//! The level editor. The solver watches what is drawn, and the generator helps.

mod furnishing;
mod marks;
mod menu;
mod opening;
mod own_levels;
mod screen;
mod tools;
mod watch;
mod work;

use bevy::prelude::*;
pub use opening::EditLevel;
#[cfg(test)]
pub use work::Work;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, screen::plugin, menu::plugin, own_levels::plugin));
    app.add_plugins((
        work::plugin,
        tools::plugin,
        watch::plugin,
        furnishing::plugin,
        marks::plugin,
    ));
}
