//! Decodes one sprite, and scales it to a tile. The GPU then draws it pixel for pixel.

use std::io::Cursor;

use bevy::{
    asset::RenderAssetUsages,
    image::Image,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use image::{
    DynamicImage, ImageDecoder, RgbaImage,
    codecs::png::PngDecoder,
    imageops::{self, FilterType},
};

use super::style::Scaling;
use crate::phrase::{Phrase, phrase};

const LONGEST_SIDE: u32 = 4096;
/// Larger sprites are shrunk once as they load, to keep memory and resizing in check.
const LONGEST_SIDE_KEPT: u32 = 512;
/// A sprite this small is taken for pixel art, unless its theme says otherwise.
const LARGEST_PIXEL_ART: u32 = 64;

pub fn decode(bytes: &[u8]) -> Result<RgbaImage, Phrase> {
    let damaged = |_| phrase!("asset-damaged-image");
    let decoder = PngDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > LONGEST_SIDE {
        return Err(phrase!(
            "asset-large-image",
            width = width,
            height = height,
            limit = LONGEST_SIDE
        ));
    }
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if width.max(height) > LONGEST_SIDE_KEPT {
        image = image.thumbnail(LONGEST_SIDE_KEPT, LONGEST_SIDE_KEPT);
    }
    Ok(image.into_rgba8())
}

/// Fits `sprite` into the middle of a square tile, without stretching it.
pub fn fit(sprite: &RgbaImage, tile_px: u32, scaling: Option<Scaling>) -> RgbaImage {
    let side = sprite.width().max(sprite.height());
    let scaled = |length: u32| ((length * tile_px + side / 2) / side).max(1);
    let (width, height) = (scaled(sprite.width()), scaled(sprite.height()));
    let is_crisp = scaling.map_or(side <= LARGEST_PIXEL_ART, |it| it == Scaling::Crisp);
    // Shrinking by dropping pixels would lose whole features, so that is always smooth.
    let scaled = if is_crisp && tile_px >= side {
        imageops::resize(sprite, width, height, FilterType::Nearest)
    } else {
        resize_smoothly(sprite, width, height)
    };
    let mut tile = RgbaImage::new(tile_px, tile_px);
    let (x, y) = ((tile_px - width) / 2, (tile_px - height) / 2);
    imageops::replace(&mut tile, &scaled, x.into(), y.into());
    tile
}

/// Weighs colours by their opacity, or transparent pixels would leave a dark fringe.
fn resize_smoothly(sprite: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    let mut weighted = DynamicImage::from(sprite.clone()).into_rgba32f();
    for pixel in weighted.pixels_mut() {
        let [red, green, blue, alpha] = pixel.0;
        pixel.0 = [red * alpha, green * alpha, blue * alpha, alpha];
    }
    let resized = DynamicImage::from(weighted).resize_exact(width, height, FilterType::CatmullRom);
    let mut resized = resized.into_rgba32f();
    for pixel in resized.pixels_mut().filter(|pixel| pixel.0[3] > 0.0) {
        let [red, green, blue, alpha] = pixel.0;
        pixel.0 = [red / alpha, green / alpha, blue / alpha, alpha];
    }
    DynamicImage::from(resized).into_rgba8()
}

pub fn to_texture(picture: RgbaImage) -> Image {
    let (width, height) = picture.dimensions();
    Image::new(
        Extent3d { width, height, depth_or_array_layers: 1 },
        TextureDimension::D2,
        picture.into_raw(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
