//! Crumbs for a bite, and confetti for a win.

use std::time::Duration;

use bevy::prelude::*;

use super::{Brush, centre_of};
use crate::{
    games::GAMES,
    round::{Cue, Outcome},
    shell::board::sketch::corners_of,
};

/// Turning by this between sparks spreads any number of them evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

pub(super) struct Burst {
    origin: Vec2,
    /// How far the sparks fly, in cells.
    reach: f32,
    sparks: u32,
    began: Duration,
    length: Duration,
}

pub(super) fn draw(
    mut cues: MessageReader<Cue>,
    outcome: Res<Outcome>,
    mut bursts: Local<Vec<Burst>>,
    mut brush: Brush,
) {
    let began = brush.now();
    for cue in cues.read() {
        if let Cue::Eat(cell) = *cue {
            let length = Duration::from_millis(320);
            bursts.push(Burst { origin: centre_of(cell), reach: 1.5, sparks: 10, began, length });
        }
    }
    if outcome.is_changed() && *outcome == Outcome::Won {
        let (board, length) = (brush.view.cells(), Duration::from_millis(1400));
        let reach = board.max_element() * 0.6;
        bursts.push(Burst { origin: board / 2.0, reach, sparks: 110, began, length });
    }
    bursts.retain(|burst| {
        let progress = brush.progress(burst.began, burst.length);
        progress.map(|progress| burst.draw(progress, &mut brush)).is_some()
    });
}

impl Burst {
    fn draw(&self, progress: f32, brush: &mut Brush) {
        let flown = 1.0 - (1.0 - progress).powi(3);
        let fall = Vec2::Y * progress * progress * 0.3;
        let side = (self.reach * 0.03).max(0.16) * (1.0 - progress.powi(4));
        for spark in 0..self.sparks {
            let strength = ((spark + 1) as f32 / self.sparks as f32).sqrt();
            let flight = Vec2::from_angle(spark as f32 * GOLDEN_ANGLE) * strength * flown;
            let centre = self.origin + (flight + fall) * self.reach;
            let [red, green, blue] = GAMES[spark as usize % GAMES.len()].accent;
            let area = Rect::from_center_size(centre, Vec2::splat(side));
            brush.sketch.fill(corners_of(area), Color::srgb_u8(red, green, blue));
        }
    }
}
