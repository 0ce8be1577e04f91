//! Packs the current game's sprites into one texture, at exactly the size that they are drawn.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;
use image::{RgbaImage, imageops};

use super::view::View;
use crate::{
    round::Start,
    shell::{
        runtime::awake::Awake,
        theme::{Art, Gallery, to_texture},
    },
};

const COLUMNS: u32 = 4;

#[derive(Resource, Default)]
pub struct Atlas {
    /// It is `None` outside a round.
    pub art: Option<Arc<Art>>,
    pub texture: Handle<Image>,
    /// The tilemap never forgets a texture, so each game keeps to one.
    textures: HashMap<&'static str, Handle<Image>>,
}

impl Atlas {
    /// The texture coordinates of a place in a sprite, or in the white square if there is none.
    pub fn uv(&self, sprite: Option<usize>, place: Vec2) -> Vec2 {
        let count = self.art.as_ref().map_or(0, |art| art.game.sprites.len());
        let slot = slot_of(sprite.unwrap_or(count)).as_vec2();
        // A hair inside the edge, so that the sprite next door never shows.
        (slot + place.clamp(Vec2::splat(0.002), Vec2::splat(0.998))) / slots(count).as_vec2()
    }
}

fn slot_of(index: usize) -> UVec2 {
    UVec2::new(index as u32 % COLUMNS, index as u32 / COLUMNS)
}

/// The columns and rows for `count` sprites and the white square after them.
fn slots(count: usize) -> UVec2 {
    UVec2::new(COLUMNS, slot_of(count).y + 1)
}

pub(super) fn rebuild(
    (start, view): (Option<Res<Start>>, Res<View>),
    mut gallery: Gallery,
    mut atlas: ResMut<Atlas>,
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<Awake>,
) -> Result {
    let art = start.map(|start| gallery.art(start.game));
    if !view.is_changed() && art.as_ref().map(Arc::as_ptr) == atlas.art.as_ref().map(Arc::as_ptr) {
        return Ok(());
    }
    if let Some(art) = &art {
        let texture = atlas.textures.entry(art.game.id).or_insert_with(|| images.reserve_handle());
        images.insert(&*texture, to_texture(pack(art, view.tile_px)))?;
        atlas.texture = texture.clone();
    }
    atlas.art = art;
    awake.keep();
    Ok(())
}

fn pack(art: &Art, tile_px: u32) -> RgbaImage {
    let count = art.game.sprites.len();
    let white = RgbaImage::from_pixel(tile_px, tile_px, [u8::MAX; 4].into());
    let sprites = (0..count).map(|index| art.sprite(index, tile_px)).chain([Some(white)]);
    let mut sheet = RgbaImage::new(slots(count).x * tile_px, slots(count).y * tile_px);
    for (index, sprite) in sprites.enumerate() {
        if let Some(sprite) = sprite {
            let corner = slot_of(index) * tile_px;
            imageops::replace(&mut sheet, &sprite, corner.x.into(), corner.y.into());
        }
    }
    sheet
}
