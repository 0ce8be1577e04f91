//! Input whose meaning depends on what is drawn, and so comes after `ui` and `board`.

mod arrows;
mod highlight;
mod pointer;
mod receding;
mod steering;
mod taps;
mod targets;

use bevy::prelude::*;

#[cfg(test)]
pub use taps::Taps;

use super::{board::Placement, ui::Scroll};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Placement>().init_resource::<Scroll>();
    app.add_plugins((
        arrows::plugin,
        highlight::plugin,
        pointer::plugin,
        receding::plugin,
        steering::plugin,
        taps::plugin,
    ));
}
