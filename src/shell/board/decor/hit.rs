//! Frames the place where a round was lost. It informs, so reduced motion only stills it.

use std::time::Duration;

use bevy::prelude::*;

use super::{Brush, centre_of};
use crate::{
    grid::Cell,
    round::{Cue, Outcome},
    shell::board::sketch::corners_of,
    store::Preferences,
};

const CLOSING_IN: Duration = Duration::from_millis(300);
const RED: Color = Color::srgb(1.0, 0.27, 0.23);

pub(super) fn draw(
    mut cues: MessageReader<Cue>,
    (outcome, preferences): (Res<Outcome>, Res<Preferences>),
    mut hit: Local<Option<(Cell, Duration)>>,
    mut brush: Brush,
) {
    for cue in cues.read() {
        if let Cue::Hit(cell) = *cue {
            *hit = Some((cell, brush.now()));
        }
    }
    let Some((cell, began)) = hit.filter(|_| *outcome == Outcome::Lost) else { return };
    let progress = brush.progress(began, CLOSING_IN).filter(|_| !preferences.reduced_motion);
    let side = 2.2 + 6.0 * (1.0 - progress.unwrap_or(1.0)).powi(2);
    let corners = corners_of(Rect::from_center_size(centre_of(cell), Vec2::splat(side)));
    let half_line = (1.0 / brush.view.tile_px as f32).max(0.07);
    for edge in 0..4 {
        brush.sketch.line(corners[edge], corners[(edge + 1) % 4], half_line, RED);
    }
}
