//! Decoration. It follows the rules, never delays input, and is off with reduced motion.

mod beat;
mod bursts;
mod glide;
mod hit;
mod ribbon;
mod slide;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Drawing,
    atlas::Atlas,
    sketch::Sketch,
    view::{View, centre_of},
};
use crate::{
    round::{Look, Start, Wash},
    shell::{runtime::awake::Awake, theme::Tile},
    store::Preferences,
};

pub(super) fn plugin(app: &mut App) {
    let moving = (glide::draw, ribbon::draw, beat::draw, slide::draw, bursts::draw).chain();
    let moving = moving.run_if(|preferences: Res<Preferences>| !preferences.reduced_motion);
    let all = (moving, draw_washes, hit::draw).chain().run_if(resource_exists::<Start>);
    app.add_systems(PostUpdate, all.in_set(Drawing::Decorate));
}

fn draw_washes(washes: Query<&Wash>, mut sketch: ResMut<Sketch>) {
    for &Wash { corners, colour: [red, green, blue, alpha] } in &washes {
        let corners = corners.map(|cell| centre_of(cell) - 0.5);
        sketch.fill(corners, Color::srgba_u8(red, green, blue, alpha));
    }
}

#[derive(SystemParam)]
struct Brush<'w> {
    sketch: ResMut<'w, Sketch>,
    atlas: Res<'w, Atlas>,
    view: Res<'w, View>,
    time: Res<'w, Time<Real>>,
    awake: ResMut<'w, Awake>,
}

impl Brush<'_> {
    fn now(&self) -> Duration {
        self.time.elapsed()
    }

    /// How far an effect has come, from 0 to 1, or `None` once it is over. Effects go by the
    /// clock, so they last equally long at any frame rate.
    fn progress(&mut self, began: Duration, length: Duration) -> Option<f32> {
        let progress = self.now().saturating_sub(began).div_duration_f32(length);
        (progress < 1.0).then(|| {
            self.awake.keep();
            progress
        })
    }

    fn tile(&self, look: Look) -> Option<Tile> {
        self.atlas.art.as_ref()?.tile(look)
    }

    /// Draws an entity at `centre` and `scale`, in place of its tile.
    fn lift(&mut self, entity: Entity, look: Look, centre: Vec2, scale: f32) {
        if let Some(tile) = self.tile(look) {
            let area = Rect::from_center_size(centre, Vec2::splat(scale));
            self.sketch.sprite(tile.index, self.view.turns_of(tile), area);
            self.sketch.lifted.insert(entity);
        }
    }
}
