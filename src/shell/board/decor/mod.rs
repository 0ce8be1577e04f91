//! Decoration. It follows the rules and never delays input. With reduced motion, only what informs
//! is left, and that stands still.

mod arrows;
mod beacons;
mod beat;
mod brush;
mod depth;
mod ghost;
mod hit;
mod light;
mod particles;
mod ribbon;
mod slab;
mod slide;
mod spread;
mod streak;
mod tags;
mod threat;
mod tunnel;

use std::time::Duration;

use bevy::prelude::*;

use self::brush::Brush;
use super::{
    Drawing,
    view::{centre_of, vector_of},
};
use crate::{round::Start, store::Preferences};

/// How long the board stands still after a death.
const FREEZE: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((particles::plugin, hit::plugin, ribbon::plugin));
    let moves = |preferences: Res<Preferences>| !preferences.reduced_motion;
    let pieces = (
        (|hits: Res<hit::LastHits>| hits.began).pipe(tunnel::draw),
        depth::draw,
        threat::draw,
        ghost::draw,
        spread::draw,
        ribbon::draw,
        beat::draw.run_if(moves),
        slide::draw,
        streak::draw,
        beacons::draw,
        tags::draw,
    );
    let sparks = (particles::follow_cues, particles::draw).chain().run_if(moves);
    let all = (hit::note, pieces.chain(), light::draw, arrows::draw, hit::draw, sparks).chain();
    app.add_systems(PostUpdate, all.run_if(resource_exists::<Start>).in_set(Drawing::Decorate));
}
