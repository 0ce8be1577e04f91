//! Lays out the field and the snakes.

use bevy::prelude::*;

use super::{
    body::{Bodies, FullLength, Lineup},
    food::{Food, FoodTimer},
    maze,
    segment::SnakeSegment,
    variant::Variant,
};
use crate::{
    dice::Dice,
    grid::{Cell, Direction, Size},
    round::{BoardCommands, BoardSize, CellIndex, Extent, Layer, Look, Seat, Start, Wall},
};

/// It is square, so that four snakes start alike.
pub(super) const BATTLE_SIZE: Size = Size::new(23, 23);

pub(super) struct FieldLayout {
    pub size: Size,
    pub has_border: bool,
    pub obstacles: Vec<Cell>,
    /// The cells that have no floor.
    pub outside: Vec<Cell>,
    /// A lone snake starts here and stretches to the right.
    pub tail: Cell,
}

#[derive(Resource)]
pub(super) struct Nest(Cell);

impl FieldLayout {
    pub fn walled(size: Size, tail: Cell) -> Self {
        Self { size, has_border: true, obstacles: Vec::new(), outside: Vec::new(), tail }
    }
}

pub(super) fn lay_out(start: &Start, dice: &mut Dice) -> FieldLayout {
    let small = FieldLayout::walled(Size::new(22, 18), Cell::new(3, 9));
    match Variant::of(start) {
        Variant::Classic => FieldLayout::walled(Size::new(95, 27), Cell::new(4, 4)),
        Variant::Arcade | Variant::Portal | Variant::Quest => small,
        Variant::Battle => FieldLayout { size: BATTLE_SIZE, ..small },
        Variant::Wrap => FieldLayout { size: Size::new(20, 16), has_border: false, ..small },
        Variant::Maze => {
            FieldLayout { obstacles: maze::obstacles(small.size, small.tail.y, dice), ..small }
        }
    }
}

pub(super) fn spawn(
    In(FieldLayout { size, has_border, obstacles, outside, tail }): In<FieldLayout>,
    mut commands: BoardCommands,
) {
    let floor = (Look::of("floor"), Layer::Floor);
    if outside.is_empty() {
        commands.spawn((Cell::default(), Extent(size), floor));
    } else {
        size.cells()
            .filter(|it| !outside.contains(it))
            .for_each(|it| _ = commands.spawn((it, floor)));
    }
    let mut walls = CellIndex::<Wall>::new(size);
    let border = size.cells().filter(|&cell| has_border && size.is_border(cell));
    for cell in border.chain(obstacles) {
        let sprite = match cell.y {
            _ if !has_border => "wall",
            0 => "wall_top",
            y if y == size.height - 1 => "wall_bottom",
            _ if size.is_border(cell) => "wall_side",
            _ => "wall",
        };
        walls.insert(cell, commands.spawn((Wall, cell, Look::of(sprite))).id());
    }

    commands.insert_resource(BoardSize(size));
    commands.insert_resource(FullLength(size.cells().filter(|&cell| !walls.has(cell)).count()));
    commands.insert_resource(walls);
    commands.insert_resource(CellIndex::<SnakeSegment>::new(size));
    commands.insert_resource(Lineup::default());
    commands.insert_resource(CellIndex::<Food>::new(size));
    commands.insert_resource(FoodTimer::default());
    commands.insert_resource(Nest(tail));
}

pub(super) fn hatch(nest: Res<Nest>, mut bodies: Bodies, mut lineup: ResMut<Lineup>) {
    lineup.push(bodies.hatch(Seat::FIRST, nest.0, Direction::Right).id());
}
