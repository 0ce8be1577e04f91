//! What every part of the shell may read or ask to change: where the player is, their settings,
//! and the notices that they are shown.

mod navigation;
mod notices;
mod preferences;

use bevy::prelude::*;

pub use navigation::{
    Activity, Navigator, Overlay, Overlays, Screen, Settle, Settled, in_front, is_on_board, settle,
};
pub use notices::Notices;
pub use preferences::{NoFullScreen, Overrides};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((navigation::plugin, notices::plugin, preferences::plugin));
}
