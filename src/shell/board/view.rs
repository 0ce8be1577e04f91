//! Fits the board into the window, at a whole number of physical pixels a tile.

use std::f32::consts::FRAC_PI_2;

use bevy::{prelude::*, window::PrimaryWindow};

use super::{BoardAnchor, zoom::Zoom};
use crate::{
    grid::{Cell, Size},
    round::{BoardSize, Player, Spin, Start},
    shell::{session::RoundClock, theme::Tile, ui::BoardArea},
    store::Preferences,
};

const LARGEST_TILE_PX: f32 = 256.0;
/// Exactly on the pixel grid, rounding decides which texel the tilemap takes at a tile's edge.
const NUDGE: f32 = 1.0 / 16.0;

/// Where the board was last drawn, for input that follows what is seen.
#[derive(Resource, Default)]
pub struct Placement {
    /// Quarter turns clockwise.
    pub turns: usize,
    /// Its top left, in physical pixels like the rest.
    pub corner: Vec2,
    pub tile_px: f32,
    /// The part of the window that shows it.
    pub area: Rect,
    /// Whether zoom or spin takes it outside that part.
    pub overflows: bool,
}

#[derive(Resource, PartialEq)]
pub struct View {
    pub size: Size,
    pub tile_px: u32,
    /// Quarter turns clockwise. A wide board turns to fill an upright screen.
    pub turns: usize,
}

impl Default for View {
    fn default() -> Self {
        Self { size: Size::new(1, 1), tile_px: 1, turns: 0 }
    }
}

impl View {
    pub fn cells(&self) -> Vec2 {
        Vec2::new(self.size.width as f32, self.size.height as f32)
    }

    /// Where a place on the board, in cells from its top left, is in the units of the root.
    pub fn position(&self, place: Vec2) -> Vec2 {
        (place - self.cells() / 2.0) * self.tile_px as f32 * Vec2::new(1.0, -1.0)
    }

    /// The quarter turns to draw `tile` with. An upright one undoes those of the board.
    pub fn turns_of(&self, tile: Tile) -> usize {
        tile.turns.unwrap_or((4 - self.turns) % 4)
    }
}

pub fn centre_of(cell: Cell) -> Vec2 {
    Vec2::new(cell.x as f32, cell.y as f32) + 0.5
}

pub(super) fn fit(
    area: Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut root: Single<&mut Transform, With<BoardAnchor>>,
    (size, start): (If<Res<BoardSize>>, If<Res<Start>>),
    players: Query<&Cell, With<Player>>,
    (mut zoom, mut view): (ResMut<Zoom>, ResMut<View>),
    mut placement: ResMut<Placement>,
) {
    let room = area.0.size();
    // A board with a pace must be seen whole, so it turns to fit. The others can be zoomed.
    let can_zoom = start.is_turn_based();
    let turns = usize::from(!can_zoom && size.is_wide() && room.y > room.x);
    let cells = Vec2::new(size.width as f32, size.height as f32);
    let cells = if turns == 1 { cells.yx() } else { cells };
    let mut tile = (room / cells).min_element();
    if can_zoom {
        tile = zoom.tile_px(tile, LARGEST_TILE_PX, window.scale_factor());
    }
    let tile = tile.floor().clamp(1.0, LARGEST_TILE_PX);
    view.set_if_neq(View { size: ***size, tile_px: tile as u32, turns });

    let half = cells * tile / 2.0;
    let focus = zoom.looked_at.or(players.iter().next().copied()).filter(|_| can_zoom);
    zoom.centre = area.1.translation;
    let follow = |focus| zoom.follow(focus, centre_of(focus) * tile - half, half * 2.0, room);
    let corner = (area.1.translation + focus.map_or(Vec2::ZERO, follow) - half).round();
    *placement = Placement {
        turns,
        corner,
        tile_px: tile,
        area: Rect::from_center_size(area.1.translation, room),
        overflows: (half * 2.0).cmpgt(room).any(),
    };

    let centre = corner + half + NUDGE;
    let from_middle = (centre - window.physical_size().as_vec2() / 2.0) * Vec2::new(1.0, -1.0);
    // The camera's units are logical pixels.
    let pixel = window.scale_factor().recip();
    let place = Transform::from_translation((from_middle * pixel).extend(0.0));
    let place = place.with_rotation(Quat::from_rotation_z(-FRAC_PI_2 * turns as f32));
    root.set_if_neq(place.with_scale(Vec3::new(pixel, pixel, 1.0)));
}

/// It adds to the turn that `fit` has just set.
pub(super) fn spin(
    spin: Single<&Spin>,
    mut root: Single<&mut Transform, With<BoardAnchor>>,
    (clock, preferences): (RoundClock, Res<Preferences>),
    mut placement: ResMut<Placement>,
) {
    if !preferences.reduced_motion && spin.0 != 0 {
        placement.overflows = true;
        root.rotate_z(-(spin.0 as f32 * clock.elapsed().as_secs_f32()).to_radians());
    }
}
