//! Pieces slide between cells, and a box pulses as it is placed.

use std::{f32::consts::PI, time::Duration};

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use super::{Brush, centre_of};
use crate::{
    grid::Cell,
    round::{Cue, Look, Slides},
};

const SLIDE: Duration = Duration::from_millis(80);
const PULSE: Duration = Duration::from_millis(260);
const SWELL: f32 = 0.28;

pub(super) struct Slide {
    from: Cell,
    to: Cell,
    began: Duration,
    ends_in_a_pulse: bool,
}

pub(super) fn draw(
    pieces: Query<(Entity, &Cell, &Look), With<Slides>>,
    mut cues: MessageReader<Cue>,
    mut slides: Local<EntityHashMap<Slide>>,
    mut brush: Brush,
) {
    let cues: Vec<_> = cues.read().collect();
    slides.retain(|&entity, _| pieces.contains(entity));
    for (entity, &to, &look) in &pieces {
        let at_rest = Slide { from: to, to, began: Duration::ZERO, ends_in_a_pulse: false };
        let slide = slides.entry(entity).or_insert(at_rest);
        if slide.to != to {
            // It starts from where the last slide was going, so quick keys never leave it behind.
            let ends_in_a_pulse = cues.contains(&&Cue::Placed(to));
            *slide = Slide { from: slide.to, to, began: brush.now(), ends_in_a_pulse };
        }
        if slide.from != to
            && let Some(progress) = brush.progress(slide.began, SLIDE)
        {
            // It is already under way on its first frame, so that a key shows at once.
            let eased = 1.0 - 0.85 * (1.0 - progress).powi(2);
            brush.lift(entity, look, centre_of(slide.from).lerp(centre_of(to), eased), 1.0);
        } else if slide.ends_in_a_pulse
            && let Some(progress) = brush.progress(slide.began + SLIDE, PULSE)
        {
            brush.lift(entity, look, centre_of(to), 1.0 + SWELL * (progress * PI).sin());
        }
    }
}
