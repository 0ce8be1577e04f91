//! Packs the current game's sprites into one texture, at exactly the size that they are drawn.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;
use image::{RgbaImage, imageops};

use super::view::View;
use crate::{
    round::Start,
    shell::{
        awake::Awake,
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
    let count = art.game.sprites.len() as u32;
    let mut sheet = RgbaImage::new(COLUMNS * tile_px, count.div_ceil(COLUMNS) * tile_px);
    for index in 0..count {
        if let Some(sprite) = art.sprite(index as usize, tile_px) {
            let (x, y) = (index % COLUMNS * tile_px, index / COLUMNS * tile_px);
            imageops::replace(&mut sheet, &sprite, x.into(), y.into());
        }
    }
    sheet
}
