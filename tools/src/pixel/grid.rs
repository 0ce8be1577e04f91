//! Turns grids of letters into pictures.

use anyhow::{Context, Result, ensure};

use crate::colour::Colour;
use crate::picture::Picture;

const SIDE: u32 = 16;
const CLEAR: char = '.';

pub type Grid = [&'static str; SIDE as usize];
pub type Palette = &'static [(char, Colour)];

pub struct Sprite {
    pub name: &'static str,
    /// Bottom first.
    layers: &'static [Grid],
    is_mirrored: bool,
}

impl Sprite {
    pub const fn new(name: &'static str, layers: &'static [Grid]) -> Self {
        Self { name, layers, is_mirrored: false }
    }

    pub const fn mirrored(self) -> Self {
        Self { is_mirrored: true, ..self }
    }

    pub fn draw(&self, palette: Palette) -> Result<Picture> {
        let mut picture = Picture::filled(SIDE, SIDE, Colour::hex(0).with_alpha(0));
        for (y, row) in self.layers.iter().flat_map(|grid| (0..).zip(grid)) {
            ensure!(row.len() == SIDE as usize, "{row:?} is not {SIDE} letters long");
            for (x, letter) in (0..).zip(row.chars()).filter(|&(_, letter)| letter != CLEAR) {
                let entry = palette.iter().find(|&&(key, _)| key == letter);
                let &(_, colour) = entry.with_context(|| format!("{letter:?} has no colour"))?;
                picture.paint_pixel(if self.is_mirrored { SIDE - 1 - x } else { x }, y, colour);
            }
        }
        Ok(picture)
    }
}
