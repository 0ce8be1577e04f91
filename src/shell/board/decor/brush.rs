//! What every decoration draws with.

use std::{sync::Arc, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    round::Look,
    shell::{
        board::{
            atlas::Atlas,
            sketch::{Sketch, square},
            view::{Placement, View},
        },
        runtime::awake::Awake,
        theme::{Art, HALO_WIDTH, Tile},
    },
    store::Preferences,
};

/// In logical pixels. A player who orbits a huge board is enlarged to this.
const SMALLEST_PLAYER: f32 = 28.0;

#[derive(SystemParam)]
pub(super) struct Brush<'w> {
    pub sketch: ResMut<'w, Sketch>,
    pub view: Res<'w, View>,
    pub placement: Res<'w, Placement>,
    atlas: Res<'w, Atlas>,
    time: Res<'w, Time<Real>>,
    preferences: Res<'w, Preferences>,
    awake: ResMut<'w, Awake>,
}

impl Brush<'_> {
    pub fn now(&self) -> Duration {
        self.time.elapsed()
    }

    pub fn may_move(&self) -> bool {
        !self.preferences.reduced_motion
    }

    /// How far an effect has come, from 0 to 1, or `None` once it is over, and with reduced motion.
    /// Effects go by the clock, so they last equally long at any frame rate.
    pub fn progress(&mut self, began: Duration, length: Duration) -> Option<f32> {
        let progress = self.now().saturating_sub(began).div_duration_f32(length);
        (progress < 1.0 && self.may_move()).then(|| {
            self.awake.keep();
            progress
        })
    }

    /// Whether `moment` has come. Until then it asks for frames, even with reduced motion.
    pub fn has_reached(&mut self, moment: Duration) -> bool {
        if self.now() < moment {
            self.awake.keep();
        }
        self.now() >= moment
    }

    pub fn art(&self) -> Arc<Art> {
        self.atlas.art.clone().expect("the atlas is made before anything is drawn")
    }

    pub fn tile(&self, look: Look) -> Option<Tile> {
        self.atlas.art.as_ref()?.tile(look)
    }

    pub fn colour_of(&self, look: Look) -> Color {
        self.tile(look).map_or(Color::WHITE, |tile| self.art().slots[tile.first].colour)
    }

    /// So many logical pixels, in cells.
    pub fn pixels(&self, count: f32) -> f32 {
        count * self.placement.pixel_ratio / self.view.tile_px as f32
    }

    /// The way on the board that is up on the screen.
    pub fn up(&self) -> Vec2 {
        if self.view.turns == 1 { Vec2::NEG_X } else { Vec2::NEG_Y }
    }

    /// In cells.
    pub fn player_size(&self) -> f32 {
        self.pixels(SMALLEST_PLAYER).max(1.0)
    }

    /// Where a piece of this size stands, so that it is clear of what it orbits.
    pub fn clear_of_middle(&self, place: Vec2, size: f32) -> Vec2 {
        let way = place - self.view.cells() / 2.0;
        let axis = if way.x.abs() > way.y.abs() { Vec2::X } else { Vec2::Y };
        place + axis * way.signum() * (size - 1.0) / 2.0
    }

    /// Draws a frame of `tile` in `area`, with its light.
    pub fn piece(&mut self, tile: Tile, frame: usize, area: Rect) {
        self.shine(tile, area.center(), area.size().min_element());
        let (slot, turns) = (tile.first + frame % tile.frames, self.view.turns_of(tile));
        self.sketch.sprite(slot, turns, area, Color::WHITE);
    }

    /// Draws an entity at `centre` and `scale`, in place of its tile.
    pub fn lift(&mut self, entity: Entity, look: Look, centre: Vec2, scale: f32) {
        if let Some(tile) = self.tile(look) {
            self.piece(tile, 0, square(centre, scale));
            self.sketch.lifted.insert(entity);
        }
    }

    /// Lights the floor round a piece, if its theme glows.
    pub fn shine(&mut self, tile: Tile, centre: Vec2, scale: f32) {
        if tile.glow > 0.0 {
            let colour = self.art().slots[tile.first].colour.with_alpha(tile.glow);
            self.halo(centre, HALO_WIDTH * scale, colour);
        }
    }

    pub fn halo(&mut self, centre: Vec2, width: f32, colour: Color) {
        let slot = self.art().halo;
        self.sketch.under.sprite(slot, 0, square(centre, width), colour);
    }

    /// A line along a circle, between two angles.
    pub fn arc(
        &mut self,
        centre: Vec2,
        radius: f32,
        angles: [f32; 2],
        half_width: f32,
        colour: Color,
    ) {
        const PIECES: u32 = 24;
        let at =
            |piece: u32| Vec2::from_angle(angles[0].lerp(angles[1], piece as f32 / PIECES as f32));
        let (soft, clear) = (self.pixels(1.0), colour.with_alpha(0.0));
        let rings = [
            (-half_width - soft, clear),
            (-half_width, colour),
            (half_width, colour),
            (half_width + soft, clear),
        ];
        for (from, to) in (0..PIECES).map(|piece| (at(piece), at(piece + 1))) {
            for pair in rings.windows(2) {
                let [(inner, near), (outer, far)] =
                    [pair[0], pair[1]].map(|(out, it)| (radius + out, it));
                let corners = [from * inner, to * inner, to * outer, from * outer];
                self.sketch.shade(corners.map(|it| centre + it), [near, near, far, far]);
            }
        }
    }
}
