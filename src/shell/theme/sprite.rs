//! Decodes one picture, and scales it to a tile. The GPU then draws it pixel for pixel.

use std::io::Cursor;

use bevy::{
    asset::RenderAssetUsages,
    image::Image,
    math::{UVec2, Vec4},
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use image::{
    DynamicImage, ImageDecoder, RgbaImage,
    codecs::png::{PngDecoder, PngEncoder},
    imageops::{self, FilterType},
};
use zune_bmp::{
    BmpDecoder,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace},
};

use super::style::Scaling;
use crate::phrase::{Phrase, phrase};

const LONGEST_SIDE: u32 = 4096;
/// Larger pictures are shrunk once as they load, to keep memory and resizing in check.
const LONGEST_SIDE_KEPT: u32 = 512;
const LONGEST_TITLE_KEPT: u32 = 2048;
/// A sprite this small is taken for pixel art, unless its theme says otherwise.
const LARGEST_PIXEL_ART: u32 = 64;
const DAMAGED: &str = "asset-damaged-image";

/// Reads a PNG or a BMP.
pub fn decode(bytes: &[u8]) -> Result<RgbaImage, Phrase> {
    if zune_bmp::probe_bmp(bytes) {
        return decode_bmp(bytes);
    }
    let decoder = PngDecoder::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    check_size(decoder.dimensions())?;
    Ok(DynamicImage::from_decoder(decoder).map_err(|_| DAMAGED)?.into_rgba8())
}

/// `image` could do this too, but only by a feature that would reach all of Bevy.
fn decode_bmp(bytes: &[u8]) -> Result<RgbaImage, Phrase> {
    let mut decoder = BmpDecoder::new(ZCursor::new(bytes));
    decoder.decode_headers().map_err(|_| DAMAGED)?;
    let (width, height) =
        decoder.dimensions().map(|it| (it.0 as u32, it.1 as u32)).ok_or(DAMAGED)?;
    check_size((width, height))?;
    let samples = decoder.decode().map_err(|_| DAMAGED)?;
    let image: Option<DynamicImage> = match decoder.colorspace() {
        Some(ColorSpace::RGBA) => RgbaImage::from_raw(width, height, samples).map(Into::into),
        Some(ColorSpace::RGB) => image::RgbImage::from_raw(width, height, samples).map(Into::into),
        _ => image::GrayImage::from_raw(width, height, samples).map(Into::into),
    };
    Ok(image.ok_or(DAMAGED)?.into_rgba8())
}

fn check_size((width, height): (u32, u32)) -> Result<(), Phrase> {
    if width.min(height) == 0 {
        return Err(DAMAGED.into());
    }
    let refusal =
        || phrase!("asset-large-image", width = width, height = height, limit = LONGEST_SIDE);
    (width.max(height) <= LONGEST_SIDE).then_some(()).ok_or_else(refusal)
}

pub fn decode_title(bytes: &[u8]) -> Result<RgbaImage, Phrase> {
    decode(bytes).map(|image| within(image, LONGEST_TITLE_KEPT))
}

pub fn shrunk(sprite: RgbaImage) -> RgbaImage {
    within(sprite, LONGEST_SIDE_KEPT)
}

pub fn within(image: RgbaImage, side: u32) -> RgbaImage {
    match image.width().max(image.height()) > side {
        true => DynamicImage::from(image).thumbnail(side, side).into_rgba8(),
        false => image,
    }
}

pub fn encode(image: &RgbaImage) -> Vec<u8> {
    let mut png = Vec::new();
    image.write_with_encoder(PngEncoder::new(&mut png)).expect("memory takes any image");
    png
}

pub fn is_crisp(sprite: &RgbaImage, scaling: Option<Scaling>) -> bool {
    let is_small = sprite.width().max(sprite.height()) <= LARGEST_PIXEL_ART;
    scaling.map_or(is_small, |it| it == Scaling::Crisp)
}

/// Fits `sprite` into the middle of a frame of `size`, without stretching it.
pub fn fit(sprite: &RgbaImage, size: UVec2, is_crisp: bool) -> RgbaImage {
    let own = UVec2::from(sprite.dimensions()).as_vec2();
    let scale = (size.as_vec2() / own).min_element();
    let UVec2 { x: width, y: height } = (own * scale).round().as_uvec2().clamp(UVec2::ONE, size);
    // Shrinking by dropping pixels would lose whole features, so that is always smooth.
    let scaled = match is_crisp && scale >= 1.0 {
        true => enlarge_crisply(sprite, width, height),
        false => resize_smoothly(sprite, width, height),
    };
    if scaled.dimensions() == size.into() {
        return scaled;
    }
    let mut frame = RgbaImage::new(size.x, size.y);
    imageops::replace(
        &mut frame,
        &scaled,
        ((size.x - width) / 2).into(),
        ((size.y - height) / 2).into(),
    );
    frame
}

/// Every pixel of the art comes out equally large, at any scale: a pixel of the screen that lies
/// across two of them takes its share of each.
fn enlarge_crisply(sprite: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    let shares = |at: u32, from: u32, to: u32| {
        let first = at * from / to;
        let share = ((first + 1) * to - at * from).min(from) as f32 / from as f32;
        [(first, share), ((first + 1).min(from - 1), 1.0 - share)]
    };
    let columns = Vec::from_iter((0..width).map(|x| shares(x, sprite.width(), width)));
    let mut enlarged = Vec::with_capacity(4 * (width * height) as usize);
    // Neighbours that lie in the same pixel of the art are blended once, and then repeated.
    let rows = Vec::from_iter((0..height).map(|y| shares(y, sprite.height(), height)));
    for like_rows in rows.chunk_by(PartialEq::eq) {
        let mut row = Vec::with_capacity(width as usize);
        for like in columns.chunk_by(PartialEq::eq) {
            row.resize(row.len() + like.len(), blend(sprite, like[0], like_rows[0]));
        }
        like_rows.iter().for_each(|_| enlarged.extend_from_slice(row.as_flattened()));
    }
    RgbaImage::from_raw(width, height, enlarged).expect("every row is there")
}

/// Two neighbouring columns or rows of a sprite, each with its share of one pixel of the screen.
type Shares = [(u32, f32); 2];

fn blend(sprite: &RgbaImage, columns: Shares, rows: Shares) -> [u8; 4] {
    let mut sum = Vec4::ZERO;
    for (y, down) in rows {
        for (x, across) in columns {
            let [red, green, blue, alpha] = sprite[(x, y)].0.map(f32::from);
            sum += Vec4::new(red, green, blue, 1.0) * alpha * across * down;
        }
    }
    let colour = (sum.truncate() / sum.w.max(f32::EPSILON)).extend(sum.w);
    colour.round().to_array().map(|it| it as u8)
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
