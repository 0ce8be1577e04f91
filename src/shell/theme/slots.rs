//! The pictures of an art, each in a numbered slot, and the tiles that point into them.

use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use crate::{grid::Cell, round::SpriteSpec};

#[derive(Default, Deref)]
pub struct Slots(Vec<Slot>);

pub struct Slot {
    pub(super) pixels: RgbaImage,
    pub(super) is_crisp: bool,
    pub is_opaque: bool,
    /// Whether it is one colour all over.
    pub is_flat: bool,
    /// The mean of its colours, in which bright ones count for more.
    pub colour: Color,
}

/// How to draw a look.
#[derive(Clone, Copy)]
pub struct Tile {
    pub spec: &'static SpriteSpec,
    /// The slot of its first frame. The others follow it.
    pub first: usize,
    pub frames: usize,
    /// Quarter turns clockwise on the board. Without any, it stays upright when the board turns.
    pub turns: Option<usize>,
    /// The opacity of its halo.
    pub glow: f32,
    /// How many of the theme's layers lie above its own.
    pub depth: usize,
    pub may_turn: bool,
}

/// A number that looks random, and is always the same for a cell.
pub fn scatter(cell: Cell, salt: u32) -> usize {
    let mixed = (cell.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (cell.y as u32).wrapping_mul(0x85eb_ca77)
        ^ salt.wrapping_mul(0xc2b2_ae3d);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 12) as usize
}

impl Tile {
    pub fn is_animated(self) -> bool {
        self.frames > 1 && !self.spec.is_varied
    }

    /// The slot to draw on `cell`, after so many beats of animation.
    pub fn slot(self, cell: Cell, beat: Option<usize>) -> usize {
        let chance = scatter(cell, 1);
        let frame = match beat {
            // Half of a floor is plain, or it would be restless.
            _ if self.spec.name.starts_with("floor") && chance.is_multiple_of(2) => 0,
            _ if self.spec.is_varied => chance / 2,
            // Neighbours are out of step.
            Some(beat) => beat + chance,
            None => 0,
        };
        self.first + frame % self.frames
    }
}

impl Slots {
    pub(super) fn add(&mut self, pixels: RgbaImage, is_crisp: bool) -> usize {
        let weigh = |pixel: &Rgba<u8>| {
            let [red, green, blue, alpha] = pixel.0.map(|it| f32::from(it) / 255.0);
            Vec4::new(red, green, blue, 1.0) * alpha * (red.max(green).max(blue).powi(2) + 0.001)
        };
        let sum: Vec4 = pixels.pixels().map(weigh).sum();
        let mean = sum.truncate() / sum.w.max(f32::EPSILON);
        self.0.push(Slot {
            is_opaque: pixels.width() == pixels.height()
                && pixels.pixels().all(|it| it[3] == u8::MAX),
            is_flat: pixels.pixels().all(|pixel| *pixel == pixels[(0, 0)]),
            colour: Color::srgb(mean.x, mean.y, mean.z),
            pixels,
            is_crisp,
        });
        self.len() - 1
    }
}
