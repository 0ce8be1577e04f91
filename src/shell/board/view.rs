//! Fits the board into the window, at a whole number of physical pixels a tile.

use bevy::{prelude::*, window::PrimaryWindow};

use super::BoardRoot;
use crate::{grid::Size, round::BoardSize};

const LARGEST_TILE_PX: u32 = 256;
/// Exactly on the pixel grid, rounding decides which texel the tilemap takes at a tile's edge.
const NUDGE: f32 = 1.0 / 16.0;

/// The node that the panel leaves empty for the board.
#[derive(Component)]
pub struct BoardArea;

#[derive(Resource, PartialEq)]
pub struct View {
    pub size: Size,
    pub tile_px: u32,
}

impl Default for View {
    fn default() -> Self {
        Self { size: Size::new(1, 1), tile_px: 1 }
    }
}

pub(super) fn fit(
    area: Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut root: Single<&mut Transform, With<BoardRoot>>,
    size: If<Res<BoardSize>>,
    mut view: ResMut<View>,
) {
    let cells = Vec2::new(size.width as f32, size.height as f32);
    let tile_px = ((area.0.size() / cells).min_element() as u32).clamp(1, LARGEST_TILE_PX);
    view.set_if_neq(View { size: ***size, tile_px });

    let half = cells * tile_px as f32 / 2.0;
    let centre = (area.1.translation - half).round() + half + NUDGE;
    let from_middle = (centre - window.physical_size().as_vec2() / 2.0) * Vec2::new(1.0, -1.0);
    // The camera's units are logical pixels.
    let pixel = window.scale_factor().recip();
    let place = Transform::from_translation((from_middle * pixel).extend(0.0));
    root.set_if_neq(place.with_scale(Vec3::new(pixel, pixel, 1.0)));
}
