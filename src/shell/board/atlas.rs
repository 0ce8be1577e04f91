//! Packs the current art into two textures: one at exactly the size of a tile, for the tilemaps,
//! and one that can be scaled and turned smoothly, for the sketch.

use std::{mem, sync::Arc};

use bevy::{asset::RenderAssetUsages, image::ImageSampler, prelude::*};
use image::RgbaImage;

use super::{
    packing::{place_of, size_of},
    view::View,
};
use crate::{
    round::{BoardSize, Start},
    shell::{
        runtime::awake::Awake,
        screens::Dress,
        theme::{Art, CurrentDress, Themes, to_texture},
    },
};

/// Up to this size the sketch gets sprites twice as large, because it often enlarges them.
const LARGEST_SMALL_TILE: u32 = 40;

#[derive(Resource, Default)]
pub struct Atlas {
    pub art: Option<Arc<Art>>,
    pub for_tiles: Handle<Image>,
    pub for_sketch: Handle<Image>,
    /// The side of a sprite in the sketch's texture.
    sketch_px: u32,
    has_board: bool,
    /// The tilemap never forgets a texture, so this and `for_tiles` take turns.
    spare: Handle<Image>,
}

impl Atlas {
    /// Where a place in a sprite is in the sketch's texture. Without a slot it is plain white.
    pub fn uv(&self, slot: Option<usize>, place: Vec2) -> Vec2 {
        let Some(art) = &self.art else { return Vec2::ZERO };
        let (side, pitch) = (self.sketch_px as f32, self.sketch_px as f32 + 2.0);
        let corner = place_of(slot.unwrap_or(art.white), art).as_vec2() * pitch + 1.0;
        (corner + place.clamp(Vec2::ZERO, Vec2::ONE) * side) / (size_of(art).as_vec2() * pitch)
    }
}

pub(super) fn reserve_textures(mut atlas: ResMut<Atlas>, mut images: ResMut<Assets<Image>>) {
    (atlas.for_tiles, atlas.spare) = (images.add(Image::default()), images.add(Image::default()));
}

/// The tilemap hears of a changed texture a frame late, and would draw new tiles from the old
/// pictures once. So the spare, a single pixel, changes in every frame, and is always expected to.
pub(super) fn touch_spare(atlas: Res<Atlas>, mut images: ResMut<Assets<Image>>) -> Result {
    Ok(images.insert(&atlas.spare, Image::default())?)
}

pub(super) fn rebuild(
    (start, size): (Option<Res<Start>>, Option<Res<BoardSize>>),
    (view, dress): (Res<View>, Res<CurrentDress>),
    mut themes: Themes,
    mut atlas: ResMut<Atlas>,
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<Awake>,
) -> Result {
    let has_board = size.is_some();
    let art = themes.art(&start.map_or_else(|| dress.clone(), |start| Dress::from(&*start)));
    let is_same_art = atlas.art.as_ref().is_some_and(|old| Arc::ptr_eq(old, &art));
    if is_same_art && !view.is_changed() && atlas.has_board == has_board {
        return Ok(());
    }
    let scenery = ["backdrop", "prop"].map(|name| art.sprite(name)).into_iter().flatten();
    let slots = match has_board {
        true => Vec::from_iter(0..art.slots.len()),
        false => scenery.flat_map(|tile| tile.first..tile.first + tile.frames).collect(),
    };
    if has_board {
        let Atlas { for_tiles, spare, .. } = &mut *atlas;
        mem::swap(for_tiles, spare);
        images.insert(&*for_tiles, to_texture(pack(&art, &slots, view.tile_px, 0)))?;
    }
    let sketch_px = view.tile_px * if view.tile_px <= LARGEST_SMALL_TILE { 2 } else { 1 };
    let smooth = to_texture(pack(&art, &slots, sketch_px, 1));
    let (sampler, asset_usage) = (ImageSampler::linear(), RenderAssetUsages::RENDER_WORLD);
    atlas.for_sketch = images.add(Image { sampler, asset_usage, ..smooth });
    (atlas.art, atlas.sketch_px, atlas.has_board) = (Some(art), sketch_px, has_board);
    awake.keep();
    Ok(())
}

/// A `gutter` repeats the edge of each sprite, so that smoothing never reaches the one next door.
fn pack(art: &Art, slots: &[usize], side: u32, gutter: u32) -> RgbaImage {
    let pitch = side + 2 * gutter;
    let mut sheet = RgbaImage::new(size_of(art).x * pitch, size_of(art).y * pitch);
    let sheet_width = sheet.width();
    let pixels = sheet.as_chunks_mut::<4>().0;
    for &slot in slots {
        let (sprite, corner) = (art.scaled(slot, side), place_of(slot, art) * pitch);
        for y in 0..pitch {
            let inside = y.saturating_sub(gutter).min(side - 1);
            let from = &sprite.as_chunks().0[(inside * side) as usize..][..side as usize];
            let row = &mut pixels[((corner.y + y) * sheet_width + corner.x) as usize..];
            let (left, rest) = row[..pitch as usize].split_at_mut(gutter as usize);
            let (middle, right) = rest.split_at_mut(from.len());
            left.fill(from[0]);
            middle.copy_from_slice(from);
            right.fill(from[from.len() - 1]);
        }
    }
    sheet
}
