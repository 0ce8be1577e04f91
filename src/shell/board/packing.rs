//! Where each sprite of an art lies in its textures.

use bevy::prelude::*;

use crate::shell::theme::Art;

/// Every graphics device in use can hold a texture of this side.
const LONGEST_SIDE: u32 = 4096;

pub(super) fn largest_tile_px(art: &Art) -> u32 {
    LONGEST_SIDE / columns(art) - 2
}

fn columns(art: &Art) -> u32 {
    (art.slots.len() as u32).isqrt() + 1
}

pub(super) fn place_of(slot: usize, art: &Art) -> UVec2 {
    UVec2::new(slot as u32 % columns(art), slot as u32 / columns(art))
}

/// In sprites.
pub(super) fn size_of(art: &Art) -> UVec2 {
    UVec2::new(columns(art), place_of(art.slots.len() - 1, art).y + 1)
}

/// The number that a tilemap with tiles of half the size knows a quarter of a sprite by.
pub(super) fn quarter_index(slot: usize, quarter: UVec2, art: &Art) -> u32 {
    let place = place_of(slot, art) * 2 + quarter;
    place.y * 2 * columns(art) + place.x
}
