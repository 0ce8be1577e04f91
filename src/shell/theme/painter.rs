//! Paints a scene on the processor, as the board would draw it, for the pictures in the interface.

use bevy::prelude::*;
use image::{Rgba, RgbaImage, imageops};

use super::{art::Art, relief::QUARTERS, slots::Tile};
use crate::{
    grid::{Cell, Grid},
    round::Scene,
};

/// In cells.
pub const HALO_WIDTH: f32 = 2.3;
/// On smaller tiles a halo would not be seen.
const SMALLEST_GLOWING_TILE: u32 = 6;

impl Art {
    pub fn paint(&self, scene: &Scene, tile_px: u32) -> RgbaImage {
        let size = scene.marks.size();
        let mut canvas = RgbaImage::new(size.width as u32 * tile_px, size.height as u32 * tile_px);
        let scaled = Vec::from_iter((0..self.slots.len()).map(|_| std::cell::OnceCell::new()));
        let sprite = |slot: usize| &**scaled[slot].get_or_init(|| self.scaled(slot, tile_px));
        let corner_of = |cell: Cell| IVec2::new(cell.x, cell.y) * tile_px as i32;
        let whole = URect::new(0, 0, tile_px, tile_px);
        let tiles_at = |cell| scene.looks_at(cell).filter_map(|look| self.tile(look));
        let mut walls = Grid::filled(size, false);
        for cell in size.cells() {
            walls[cell] = tiles_at(cell).any(|tile| tile.spec.name == "wall");
            if let Some(floor) = self.floor(cell).filter(|_| scene.has_floor(cell)) {
                lay(&mut canvas, sprite(floor.slot(cell, None)), whole, corner_of(cell), Vec4::ONE);
            }
        }
        let halo_px = (tile_px as f32 * HALO_WIDTH) as u32;
        for cell in size.cells().filter(|_| tile_px >= SMALLEST_GLOWING_TILE) {
            if let Some(tile) = tiles_at(cell).find(|tile| tile.glow > 0.0) {
                let light =
                    self.slots[tile.first].colour.with_alpha(tile.glow).to_srgba().to_vec4();
                let corner = corner_of(cell) - (halo_px - tile_px) as i32 / 2;
                let halo = self.scaled(self.halo, halo_px);
                lay(&mut canvas, &halo, URect::new(0, 0, halo_px, halo_px), corner, light);
            }
        }
        for cell in size.cells().filter(|&cell| scene.has_floor(cell)) {
            let quarters = self.relief.quarters(cell, |it| walls.get(it) == Some(&true));
            for (place, (slot, quarter)) in
                QUARTERS.into_iter().zip(quarters).filter_map(|it| Some((it.0, it.1?)))
            {
                let part = URect::from_corners(quarter * tile_px / 2, (quarter + 1) * tile_px / 2);
                let corner = corner_of(cell) + (place * tile_px / 2).as_ivec2();
                lay(&mut canvas, sprite(slot), part, corner, Vec4::ONE);
            }
            let is_joined = walls[cell] && self.relief.joins_walls();
            let ornament = self.ornament(cell).filter(|_| is_joined);
            for tile in tiles_at(cell).filter(|_| !is_joined).chain(ornament) {
                let turned = turned(sprite(tile.slot(cell, None)), tile);
                let tint = scene.tint.filter(|it| it.0 == tile.spec.name);
                let tint = tint.map_or(Srgba::WHITE, |it| Srgba::from_u8_array_no_alpha(it.1));
                lay(&mut canvas, &turned, whole, corner_of(cell), tint.to_vec4());
            }
        }
        canvas
    }
}

fn turned(sprite: &RgbaImage, tile: Tile) -> RgbaImage {
    (0..tile.turns.unwrap_or(0)).fold(sprite.clone(), |sprite, _| imageops::rotate90(&sprite))
}

/// Lays `part` of `sprite` over the canvas. Like the graphics card, it mixes light and not paint.
fn lay(canvas: &mut RgbaImage, sprite: &RgbaImage, part: URect, corner: IVec2, tint: Vec4) {
    let to_vector = |pixel: Rgba<u8>| Vec4::from(pixel.0.map(f32::from)) / 255.0;
    // A square is close enough to the curve of sRGB.
    let light = |colour: Vec4| (colour.truncate() * colour.truncate()).extend(1.0) * colour.w;
    for (x, y) in (0..part.height()).flat_map(|y| (0..part.width()).map(move |x| (x, y))) {
        let place = (corner + UVec2::new(x, y).as_ivec2()).as_uvec2();
        let over = sprite[(part.min.x + x, part.min.y + y)];
        let Some(under) = canvas.get_pixel_mut_checked(place.x, place.y) else { continue };
        if over[3] == u8::MAX && tint == Vec4::ONE {
            *under = over;
        } else if over[3] > 0 {
            let over = light(to_vector(over) * tint);
            let sum = over + light(to_vector(*under)) * (1.0 - over.w);
            let colour = (sum.truncate() / sum.w).map(f32::sqrt).extend(sum.w);
            *under = Rgba((colour * 255.0).round().to_array().map(|it| it as u8));
        }
    }
}
