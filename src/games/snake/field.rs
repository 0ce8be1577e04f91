//! Lays out the field and the snakes.

use bevy::prelude::*;

use super::{
    body::{FullLength, Lineup, Snake},
    food::{Food, FoodTimer},
    maze, ribbon,
    segment::SnakeSegment,
    steering::Steering,
    variant::Variant,
};
use crate::{
    grid::{Cell, Direction, Size},
    round::{
        BoardCommands, BoardSize, CellIndex, Extent, Layer, Look, RoundDice, Seat, Start, Wall,
    },
};

const STARTING_LENGTH: i32 = 4;

pub(super) struct FieldLayout {
    pub size: Size,
    pub has_border: bool,
    pub obstacles: Vec<Cell>,
    /// The first snake starts here and stretches to the right. Any others lie below it.
    pub tail: Cell,
}

impl FieldLayout {
    pub fn walled(size: Size, tail: Cell) -> Self {
        Self { size, has_border: true, obstacles: Vec::new(), tail }
    }
}

pub(super) fn lay_out(start: Res<Start>, mut dice: ResMut<RoundDice>) -> FieldLayout {
    let small = FieldLayout::walled(Size::new(22, 18), Cell::new(3, 9));
    match Variant::of(&start) {
        Variant::Classic => FieldLayout::walled(Size::new(95, 27), Cell::new(4, 4)),
        Variant::Arcade | Variant::Portal => small,
        Variant::Wrap => FieldLayout { size: Size::new(20, 16), has_border: false, ..small },
        Variant::Maze => {
            FieldLayout { obstacles: maze::obstacles(small.size, small.tail.y, &mut dice), ..small }
        }
    }
}

pub(super) fn spawn(
    In(FieldLayout { size, has_border, obstacles, tail }): In<FieldLayout>,
    start: Res<Start>,
    mut commands: BoardCommands,
) {
    commands.spawn((Cell::default(), Extent(size), Look::of("floor"), Layer::Floor));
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

    let mut bodies = CellIndex::<SnakeSegment>::new(size);
    let lineup = Lineup(Vec::from_iter(start.seats().map(|seat| {
        let tail = tail.steps(Direction::Down, 2 * i32::from(seat.0));
        spawn_snake(&mut commands, &mut bodies, seat, tail)
    })));

    commands.insert_resource(BoardSize(size));
    commands.insert_resource(FullLength(size.cells().filter(|&cell| !walls.has(cell)).count()));
    commands.insert_resource(walls);
    commands.insert_resource(bodies);
    commands.insert_resource(lineup);
    commands.insert_resource(CellIndex::<Food>::new(size));
    commands.insert_resource(FoodTimer::default());
}

fn spawn_snake(
    commands: &mut BoardCommands,
    bodies: &mut CellIndex<SnakeSegment>,
    seat: Seat,
    tail: Cell,
) -> Entity {
    let mut snake = Snake::default();
    for place in 0..STARTING_LENGTH {
        let cell = tail.steps(Direction::Right, place);
        let segment = SnakeSegment::straight(Direction::Right);
        let look = segment.look(place == STARTING_LENGTH - 1, place == 0);
        let entity = commands.spawn((segment, cell, look)).id();
        snake.segments.push_front(entity);
        bodies.insert(cell, entity);
    }
    let head = tail.steps(Direction::Right, STARTING_LENGTH - 1);
    commands.spawn((snake, seat, Steering::new(Direction::Right), ribbon::undescribed(head))).id()
}
