//! Hides the board where it spills under the panel.

use bevy::prelude::*;

use super::view::Placement;
use crate::shell::ui::{BACKGROUND, Backdrop};

/// Mostly there is nothing to hide, and without a graphics card those pixels are dear.
pub(super) fn fill(
    mut backdrops: Query<&mut BackgroundColor, With<Backdrop>>,
    (board, behind): (Res<Placement>, Res<ClearColor>),
) {
    let fill = if board.overflows || behind.0 != BACKGROUND { BACKGROUND } else { Color::NONE };
    for mut backdrop in &mut backdrops {
        backdrop.set_if_neq(BackgroundColor(fill));
    }
}
