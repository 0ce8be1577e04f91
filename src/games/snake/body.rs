//! Moves each snake one cell on every tick. Only its ends change, so length costs nothing.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    food::Meals,
    segment::{SPRITES, SnakeSegment, Sprites},
    steering::Steering,
};
use crate::{
    grid::{Cell, Direction},
    round::{
        BoardCommands, BoardSize, CellIndex, Cue, Focus, Look, Outcome, Ribbon, Seat, SeatOutcomes,
        Wall,
    },
};

pub(super) const STARTING_LENGTH: i32 = 4;

/// A snake as a whole. Its entity also has its `Seat` and its `Steering`, and has no cell.
#[derive(Component, Default)]
pub(super) struct Snake {
    /// From the head to the tail.
    pub segments: VecDeque<Entity>,
    /// Where the tail was before the last step, unless the snake grew.
    pub vacated: Option<(Cell, SnakeSegment)>,
    /// Whether it has set off, and has not been stopped.
    pub is_moving: bool,
}

/// The living snakes in the order of their seats, for rules that must not depend on that of a query.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Lineup(pub Vec<Entity>);

/// The length at which a snake fills the board.
#[derive(Resource)]
pub(super) struct FullLength(pub usize);

#[derive(SystemParam)]
pub(super) struct Bodies<'w, 's> {
    commands: BoardCommands<'w, 's>,
    index: ResMut<'w, CellIndex<SnakeSegment>>,
    segments: Query<'w, 's, (&'static mut Cell, &'static mut SnakeSegment)>,
}

impl Bodies<'_, '_> {
    pub fn has(&self, cell: Cell) -> bool {
        self.index.has(cell)
    }

    /// Where its head and its tail are.
    pub fn ends_of(&self, snake: &Snake) -> Result<[Cell; 2]> {
        let ends = [snake.segments[0], snake.segments[snake.segments.len() - 1]];
        Ok(self.segments.get_many(ends)?.map(|(&cell, _)| cell))
    }

    /// It stretches from `tail` the way that it is heading.
    pub fn hatch(&mut self, seat: Seat, tail: Cell, heading: Direction) -> EntityCommands<'_> {
        let (mut snake, segment) = (Snake::default(), SnakeSegment::straight(heading));
        for place in 0..STARTING_LENGTH {
            let (cell, look) = (
                tail.steps(heading, place),
                segment.look(seat, place == STARTING_LENGTH - 1, place == 0),
            );
            snake.segments.push_front(self.commands.spawn((segment, cell, look)).id());
            self.index.insert(cell, snake.segments[0]);
        }
        let ribbon = undescribed(seat, tail.steps(heading, STARTING_LENGTH - 1));
        self.commands.spawn((snake, seat, Steering::new(heading), ribbon))
    }

    /// Moves the head to `cell`. Unless the snake grows, its tail's entity becomes the new head.
    pub fn advance(
        &mut self,
        (seat, snake): (Seat, &mut Snake),
        heading: Direction,
        cell: Cell,
        grows: bool,
    ) -> Result {
        self.segments.get_mut(snake.segments[0])?.1.leaves = heading;
        let segment = SnakeSegment::straight(heading);
        if grows {
            let head = self.commands.spawn((cell, segment, segment.look(seat, true, false))).id();
            snake.segments.push_front(head);
            snake.vacated = None;
        } else {
            snake.segments.rotate_right(1);
            let (mut tail_cell, mut tail_segment) = self.segments.get_mut(snake.segments[0])?;
            // Another head may have come there already, on this same tick.
            if self.index.get(*tail_cell) == Some(snake.segments[0]) {
                self.index.remove(*tail_cell);
            }
            snake.vacated = Some((*tail_cell, *tail_segment));
            (*tail_cell, *tail_segment) = (cell, segment);
        }
        self.index.insert(cell, snake.segments[0]);
        snake.is_moving = true;
        Ok(())
    }

    /// Takes it off the field, and returns the cells that it lay on.
    pub fn remove(&mut self, entity: Entity, snake: &Snake) -> Vec<Cell> {
        let cells = Vec::from_iter(self.segments.iter_many(&snake.segments).map(|it| *it.0));
        cells.iter().for_each(|&cell| _ = self.index.remove(cell));
        snake.segments.iter().chain([&entity]).for_each(|&it| self.commands.entity(it).despawn());
        cells
    }
}

/// What a snake needs to be drawn by. `ribbon.rs` fills it in.
fn undescribed(seat: Seat, place: Cell) -> impl Bundle {
    let Sprites { head, body, tail, .. } = SPRITES[seat.index()];
    let ribbon = Ribbon {
        stretches: Vec::new(),
        vacated: None,
        is_moving: false,
        sprites: [head, body, tail],
        face: Look::of("face"),
    };
    (ribbon, Focus(place))
}

pub(super) fn step(
    (lineup, mut snakes): (Res<Lineup>, Query<(&Seat, &mut Snake, &Steering)>),
    mut bodies: Bodies,
    (size, walls, full): (Res<BoardSize>, Res<CellIndex<Wall>>, Res<FullLength>),
    mut meals: Meals,
    mut outcomes: ResMut<SeatOutcomes>,
    mut cues: MessageWriter<Cue>,
) -> Result {
    for &entity in lineup.iter() {
        let (&seat, mut snake, steering) = snakes.get_mut(entity)?;
        if !outcomes.is_playing(seat) {
            continue;
        }
        let [head, tail] = bodies.ends_of(&snake)?;
        let ahead = size.wrap(head.step(steering.heading));
        if walls.has(ahead) || bodies.has(ahead) && ahead != tail {
            outcomes[seat] = Outcome::Lost;
            cues.write(Cue::Hit(ahead));
            continue;
        }

        let exit = meals.eat(ahead);
        bodies.advance(
            (seat, &mut snake),
            steering.heading,
            exit.unwrap_or(ahead),
            exit.is_some(),
        )?;
        cues.write_batch(exit.map(|_| Cue::Eat(ahead)));
        if snake.segments.len() == full.0 {
            outcomes[seat] = Outcome::Won;
        }
    }
    Ok(())
}

pub(super) fn dress(
    snakes: Query<(&Seat, &Snake)>,
    mut segments: Query<(&SnakeSegment, &mut Look)>,
) -> Result {
    for (&seat, snake) in &snakes {
        let last = snake.segments.len() - 1;
        for place in [0, 1, last] {
            let (segment, mut look) = segments.get_mut(snake.segments[place])?;
            look.set_if_neq(segment.look(seat, place == 0, place == last));
        }
    }
    Ok(())
}
