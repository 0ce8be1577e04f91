//! Turns grids of letters into pictures.

use std::path::Path;

use anyhow::{Context, Result};

use crate::colour::Colour;
use crate::picture::Picture;

pub const SIDE: u32 = 16;
const CLEAR: char = '.';

pub type Grid = &'static [&'static str];
pub type Palette = &'static [(char, Colour)];
/// A grid, and where its top left goes.
pub type Layer = (Grid, i32, i32);
/// A name and its frames. Each frame is its layers, bottom first.
pub type Sprite = (&'static str, &'static [&'static [Layer]]);

fn colour_of(letter: char, palette: &[(char, Colour)]) -> Result<Colour> {
    let entry = palette.iter().find(|&&(key, _)| key == letter);
    Ok(entry.with_context(|| format!("{letter:?} has no colour"))?.1)
}

pub fn draw(layers: &[Layer], palette: Palette) -> Result<Picture> {
    let mut picture = Picture::filled(SIDE, SIDE, Colour::CLEAR);
    for &(grid, left, top) in layers {
        for (y, row) in (top..).zip(grid) {
            for (x, letter) in (left..).zip(row.chars()).filter(|&(_, letter)| letter != CLEAR) {
                if [x, y].iter().all(|at| (0..SIDE as i32).contains(at)) {
                    picture.paint_pixel(x as u32, y as u32, colour_of(letter, palette)?);
                }
            }
        }
    }
    Ok(picture)
}

pub fn write(folder: &Path, sprites: &[Sprite], palette: Palette) -> Result<()> {
    for (name, frames) in sprites {
        let frames = frames.iter().map(|layers| draw(layers, palette)).collect::<Result<Vec<_>>>();
        Picture::save_frames(
            &frames.with_context(|| format!("cannot draw {name}"))?,
            folder,
            name,
        )?;
    }
    Ok(())
}
