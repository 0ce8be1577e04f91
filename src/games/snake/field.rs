//! Lays out the field and the snake.

use bevy::prelude::*;

use super::{
    body::{Snake, SnakeSegment},
    food::{Food, FoodTimer},
    maze,
    steering::Steering,
    variant::Variant,
};
use crate::{
    grid::{Cell, Direction, Size},
    round::{BoardSize, CellIndex, Extent, Layer, Look, Ribbon, RoundDice, Start, Wall},
};

const STARTING_LENGTH: i32 = 4;

pub(super) struct Plan {
    pub size: Size,
    pub has_border: bool,
    pub obstacles: Vec<Cell>,
    /// The snake starts here and stretches to the right.
    pub tail: Cell,
}

impl Plan {
    pub fn walled(size: Size, tail: Cell) -> Self {
        Self { size, has_border: true, obstacles: Vec::new(), tail }
    }
}

pub(super) fn plan(start: Res<Start>, mut dice: ResMut<RoundDice>) -> Plan {
    let small = Plan::walled(Size::new(22, 18), Cell::new(3, 9));
    match Variant::of(&start) {
        Variant::Classic => Plan::walled(Size::new(95, 27), Cell::new(4, 4)),
        Variant::Arcade | Variant::Portal => small,
        Variant::Wrap => Plan { size: Size::new(20, 16), has_border: false, ..small },
        Variant::Maze => {
            Plan { obstacles: maze::obstacles(small.size, small.tail.y, &mut dice), ..small }
        }
    }
}

pub(super) fn spawn(
    In(Plan { size, has_border, obstacles, tail }): In<Plan>,
    mut commands: Commands,
) {
    commands.spawn((Cell::default(), Extent(size), Look::of("floor"), Layer::Floor));
    commands.spawn((Cell::default(), Ribbon::default()));
    let mut walls = CellIndex::<Wall>::new(size);
    let border = size.cells().filter(|&cell| has_border && size.is_border(cell));
    for cell in border.chain(obstacles) {
        let sprite = match cell.y {
            0 => "wall_top",
            y if y == size.height - 1 => "wall_bottom",
            _ if size.is_border(cell) => "wall_side",
            _ => "wall",
        };
        walls.insert(cell, commands.spawn((Wall, cell, Look::of(sprite))).id());
    }

    let room = size.cells().filter(|&cell| !walls.has(cell)).count();
    let mut snake = Snake { segments: default(), room, vacated: None };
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
