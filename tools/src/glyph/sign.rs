//! The title, as a lit sign in which every lamp is one of the games' characters.

use anyhow::{Context, Result};
use tiny_skia::Transform;

use super::INK;
use crate::colour::Colour;
use crate::font::Font;
use crate::picture::Picture;
use crate::title::{self, COLOURS, COLUMNS, ROWS};

const LAMP: u32 = 16;
/// In lamps. The glow needs room.
const MARGIN: u32 = 2;
const CHARACTERS: [char; 4] = ['●', '#', '*', '@'];

pub fn draw() -> Result<Picture> {
    let (width, height) = ((COLUMNS + 2 * MARGIN) * LAMP, (ROWS + 2 * MARGIN) * LAMP);
    let mut sign = Picture::filled(width, height, Colour::CLEAR);
    let mut glow = vec![(0.0_f32, 0.0_f32, 0); (width * height) as usize];
    let reach = MARGIN * LAMP;
    for (column, row, game) in title::dots() {
        let (left, top) = (column * LAMP + LAMP / 2, row * LAMP + LAMP / 2);
        for (x, y) in (0..2 * reach).flat_map(|y| (0..2 * reach).map(move |x| (x, y))) {
            let distance = (x as f32 - reach as f32).hypot(y as f32 - reach as f32) / reach as f32;
            let light = (1.0 - distance).max(0.0).powi(2);
            let (sum, strongest, owner) = &mut glow[((top + y) * width + left + x) as usize];
            *sum += light;
            if light > *strongest {
                (*strongest, *owner) = (light, game);
            }
        }
    }
    for (index, (light, _, game)) in (0..).zip(glow).filter(|it| it.1.0 > 0.02) {
        let alpha = (light * 26.0).min(30.0) as u8;
        sign.paint_pixel(index % width, index / width, COLOURS[game].with_alpha(alpha));
    }
    for (column, row, game) in title::dots() {
        let (left, top) = ((column + MARGIN) * LAMP, (row + MARGIN) * LAMP);
        let colour = COLOURS[game].mixed(Colour::hex(0xffffff), if row < 3 { 22 } else { 0 });
        sign.paint_bar([left, top, LAMP - 1, LAMP - 1], colour);
        let outline = Font::SansBold.outline(CHARACTERS[game])?;
        let bounds = outline.compute_tight_bounds().context("the character is empty")?;
        let scale = (LAMP as f32 - 5.0) / bounds.width().max(bounds.height());
        let place =
            Transform::from_translate(-bounds.left(), -bounds.top()).post_scale(scale, scale);
        sign.fill(
            &outline,
            place.post_translate(left as f32 + 2.0, top as f32 + 2.0),
            colour.mixed(INK, 42),
        )?;
    }
    Ok(sign)
}
