//! Lays out the field and the snake.

use bevy::prelude::*;

use super::{
    body::{Snake, SnakeSegment},
    food::{Food, FoodTimer},
    steering::Steering,
};
use crate::{
    grid::{Cell, Direction, Size},
    round::{BoardSize, CellIndex, Extent, Layer, Look, Wall},
};

const STARTING_LENGTH: i32 = 4;

pub(super) struct Plan {
    pub size: Size,
    /// The snake starts here and stretches to the right.
    pub tail: Cell,
}

pub(super) fn plan() -> Plan {
    Plan { size: Size::new(95, 27), tail: Cell::new(4, 4) }
}

pub(super) fn spawn(In(Plan { size, tail }): In<Plan>, mut commands: Commands) {
    commands.spawn((Cell::default(), Extent(size), Look::of("floor"), Layer::Floor));
    let mut walls = CellIndex::<Wall>::new(size);
    for cell in size.cells().filter(|&cell| size.is_border(cell)) {
        let sprite = match cell.y {
            0 => "wall_top",
            y if y == size.height - 1 => "wall_bottom",
            _ => "wall_side",
        };
        walls.insert(cell, commands.spawn((Wall, cell, Look::of(sprite))).id());
    }

    let room = size.cells().filter(|&cell| !walls.has(cell)).count();
    let mut snake = Snake { segments: default(), room };
    let mut body = CellIndex::<SnakeSegment>::new(size);
    for place in 0..STARTING_LENGTH {
        let cell = tail.steps(Direction::Right, place);
        let segment = SnakeSegment::straight(Direction::Right);
        let look = segment.look(place == STARTING_LENGTH - 1, place == 0);
        let entity = commands.spawn((segment, cell, look)).id();
        snake.segments.push_front(entity);
        body.insert(cell, entity);
    }

    commands.insert_resource(BoardSize(size));
    commands.insert_resource(walls);
    commands.insert_resource(body);
    commands.insert_resource(snake);
    commands.insert_resource(CellIndex::<Food>::new(size));
    commands.insert_resource(FoodTimer::default());
    commands.insert_resource(Steering::new(Direction::Right));
}
