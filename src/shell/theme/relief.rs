//! Walls that join their neighbours, and the shadows that they cast. Both are put together from
//! quarters of sprites, as in a Sokoban skin, so five sprites make every shape.

use std::collections::HashMap;

use bevy::prelude::*;
use image::{Rgba, RgbaImage, imageops};

use super::{
    slots::{Slots, Tile},
    sprite,
    style::HexColour,
};
use crate::grid::Cell;

/// Where each quarter is in its cell.
pub const QUARTERS: [UVec2; 4] = [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE];

pub struct Relief {
    /// The slots of a wall that is alone, joined across, joined upright, joined both ways, and solid.
    walls: Option<[usize; 5]>,
    shadow: Option<usize>,
    /// Whether joined walls hide the floor under them.
    pub is_opaque: bool,
}

impl Relief {
    pub(super) fn new(
        sprites: &HashMap<&str, Tile>,
        shadow: Option<HexColour>,
        slots: &mut Slots,
    ) -> Self {
        let slot_of = |name| sprites.get(name).map(|tile| tile.first);
        let joined = ["wall_across", "wall_upright", "wall_cross"].map(slot_of);
        let walls = slot_of("wall").filter(|_| joined != [None; 3]).map(|alone| {
            let [across, upright, cross] = joined.map(|slot| slot.unwrap_or(alone));
            let solid = slot_of("wall_cap").map_or(cross, |cap| add_capped(cross, cap, slots));
            [alone, across, upright, cross, solid]
        });
        Self {
            is_opaque: walls.is_some_and(|walls| walls.iter().all(|&slot| slots[slot].is_opaque)),
            shadow: shadow.map(|colour| slots.add(shadow_of(colour), true)),
            walls,
        }
    }

    pub fn joins_walls(&self) -> bool {
        self.walls.is_some()
    }

    pub fn is_flat(&self) -> bool {
        self.walls.is_none() && self.shadow.is_none()
    }

    /// For each of the [`QUARTERS`] of `cell`, a slot and which quarter of that to draw.
    pub fn quarters(
        &self,
        cell: Cell,
        is_wall: impl Fn(Cell) -> bool,
    ) -> [Option<(usize, UVec2)>; 4] {
        let has = |x, y| is_wall(Cell::new(cell.x + x, cell.y + y));
        if is_wall(cell) {
            return QUARTERS.map(|quarter| {
                let IVec2 { x, y } = quarter.as_ivec2() * 2 - 1;
                let shape = usize::from(has(x, 0)) + 2 * usize::from(has(0, y));
                Some((self.walls?[shape + usize::from(shape == 3 && has(x, y))], quarter))
            });
        }
        let Some(shadow) = self.shadow else { return [None; 4] };
        let (above, beside) = (has(0, -1), has(-1, 0));
        let corner =
            (above || beside || has(-1, -1)).then(|| UVec2::new((!beside).into(), (!above).into()));
        [corner, above.then_some(UVec2::X), beside.then_some(UVec2::Y), None]
            .map(|it| Some((shadow, it?)))
    }
}

/// The cap covers the point where four walls meet, so each corner of a cell gets a quarter of it.
fn add_capped(cross: usize, cap: usize, slots: &mut Slots) -> usize {
    let is_crisp = slots[cross].is_crisp;
    let side = slots[cross].pixels.width().max(slots[cross].pixels.height());
    let [mut solid, cap] =
        [cross, cap].map(|it| sprite::fit(&slots[it].pixels, UVec2::splat(side), is_crisp));
    for quarter in QUARTERS {
        let corner = (quarter * side).as_i64vec2() - i64::from(side / 2);
        imageops::overlay(&mut solid, &cap, corner.x, corner.y);
    }
    slots.add(solid, is_crisp)
}

/// The shadow of a wall above and one to the left. Its last quarter holds that of a corner alone.
fn shadow_of(colour: HexColour) -> RgbaImage {
    RgbaImage::from_fn(16, 16, |x, y| {
        let is_shaded = x < 2 || y < 3 || (8..10).contains(&x) && (8..11).contains(&y);
        Rgba(if is_shaded { colour.0.to_u8_array() } else { [0; 4] })
    })
}
