//! The shape of the arena: a box in the centre, and a lane leading to each of its sides.

use bevy::prelude::*;

use super::variant::is_classic;
use crate::{
    grid::{Cell, Direction, Size},
    round::{Beats, BoardCommands, BoardSize, Extent, FillsWindow, Layer, Look, Start, Tunnel},
};

/// A side of the box, named by the direction in which it lies from the centre.
pub(super) type Side = Direction;

#[derive(Resource, Clone, Copy)]
pub(super) struct Arena {
    size: Size,
    box_corner: Cell,
    box_width: i32,
    lanes: [Lane; 4],
    /// Whether a wall spans the whole side of its ring, and not only the width of the box.
    has_rings: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Lane {
    /// Where the player stands on this side.
    pub stand: Cell,
    /// How many cells away from there a wall appears.
    pub length: u32,
    pub ticks_per_cell: u32,
}

const fn lane(x: i32, y: i32, length: u32, ticks_per_cell: u32) -> Lane {
    Lane { stand: Cell::new(x, y), length, ticks_per_cell }
}

/// The original's console had two characters to a cell, so walls from the sides take two ticks.
const CLASSIC: Arena = Arena {
    size: Size::new(100, 50),
    box_corner: Cell::new(48, 23),
    box_width: 4,
    lanes: [lane(49, 22, 21, 1), lane(52, 25, 45, 2), lane(50, 27, 21, 1), lane(47, 24, 45, 2)],
    has_rings: false,
};

/// A wall takes three beats to cross a lane, so one that appears on a beat arrives on one.
pub(super) const RUSH: Arena = Arena {
    size: Size::new(29, 29),
    box_corner: Cell::new(13, 13),
    box_width: 3,
    lanes: [lane(14, 12, 12, 3), lane(16, 14, 12, 3), lane(14, 16, 12, 3), lane(12, 14, 12, 3)],
    has_rings: true,
};

impl Arena {
    pub fn lane(&self, side: Side) -> Lane {
        self.lanes[side as usize]
    }

    /// The cells of a wall on `side` that has `distance` cells to go.
    pub fn span(&self, side: Side, distance: u32) -> (Cell, Extent) {
        let middle = self.lane(side).stand.steps(side, distance as i32);
        let overhang = if self.has_rings { distance as i32 + 1 } else { 0 };
        let (left, top) = (self.box_corner.x - overhang, self.box_corner.y - overhang);
        let length = self.box_width + 2 * overhang;
        let (corner, size) = match side {
            Side::Up | Side::Down => (Cell::new(left, middle.y), Size::new(length, 1)),
            Side::Left | Side::Right => (Cell::new(middle.x, top), Size::new(1, length)),
        };
        (corner, Extent(size))
    }
}

pub(super) fn spawn(mut commands: BoardCommands, start: Res<Start>) {
    let arena = if is_classic(start) { CLASSIC } else { RUSH };
    commands.spawn((Cell::default(), Extent(arena.size), Look::of("floor"), Layer::Floor));
    if arena.has_rings {
        commands.spawn(Tunnel { lane: "lane", wall: "ring" });
    } else {
        commands.spawn(FillsWindow);
        for side in Side::ALL {
            let is_on_board = |&it: &u32| arena.size.contains(arena.span(side, it).0);
            for distance in (0..).take_while(is_on_board) {
                commands.spawn((arena.span(side, distance), Look::of("track"), Layer::Mark));
            }
        }
    }
    let centre = Size::new(arena.box_width, arena.box_width);
    let is_end = |place| place == 0 || place == arena.box_width - 1;
    for (inner, cell) in centre.cells().zip(centre.cells_from(arena.box_corner)) {
        let sprite = match (is_end(inner.x), is_end(inner.y)) {
            (true, true) => "centre",
            (true, false) => "centre_side",
            (false, true) => "centre_top",
            (false, false) => continue,
        };
        commands.spawn((cell, Look::of(sprite), Beats));
    }
    commands.insert_resource(BoardSize(arena.size));
    commands.insert_resource(arena);
}
