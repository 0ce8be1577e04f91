//! Moves the snake one cell on every tick. Only its ends change, so length costs nothing.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{food::Meals, steering::Steering};
use crate::{
    grid::{Cell, Direction},
    round::{BoardSize, CellIndex, Cue, Look, Outcome, Wall},
};

#[derive(Resource)]
pub(super) struct Snake {
    /// From the head to the tail.
    pub segments: VecDeque<Entity>,
    /// The length at which the board is full.
    pub room: usize,
    /// Where the tail was before the last step, unless the snake grew.
    pub vacated: Option<(Cell, SnakeSegment)>,
}

/// The way that the snake was heading as it entered this cell, and as it left.
#[derive(Component, Clone, Copy)]
pub struct SnakeSegment {
    pub(super) enters: Direction,
    pub(super) leaves: Direction,
}

impl SnakeSegment {
    pub(super) fn straight(heading: Direction) -> Self {
        Self { enters: heading, leaves: heading }
    }

    pub(super) fn look(self, is_head: bool, is_tail: bool) -> Look {
        let (sprite, facing) = match self.leaves {
            _ if is_head => ("head", self.enters),
            leaves if is_tail => ("tail", leaves),
            leaves if leaves == self.enters => ("body", leaves),
            // The bend sprite is a right turn. A left turn is one travelled backwards.
            leaves if leaves == self.enters.clockwise() => ("bend", self.enters),
            leaves => ("bend", leaves.opposite()),
        };
        Look::of(sprite).facing(facing)
    }
}

#[derive(SystemParam)]
pub(super) struct Body<'w, 's> {
    commands: Commands<'w, 's>,
    snake: ResMut<'w, Snake>,
    index: ResMut<'w, CellIndex<SnakeSegment>>,
    segments: Query<'w, 's, (&'static mut Cell, &'static mut SnakeSegment)>,
}

impl Body<'_, '_> {
    fn grow(&mut self, cell: Cell, segment: SnakeSegment) {
        let head = self.commands.spawn((cell, segment, segment.look(true, false))).id();
        self.snake.segments.push_front(head);
        self.snake.vacated = None;
        self.index.insert(cell, head);
    }

    /// The tail's entity becomes the new head.
    fn crawl(&mut self, tail: Entity, cell: Cell, segment: SnakeSegment) -> Result {
        let (mut tail_cell, mut tail_segment) = self.segments.get_mut(tail)?;
        self.index.remove(*tail_cell);
        self.snake.vacated = Some((*tail_cell, *tail_segment));
        (*tail_cell, *tail_segment) = (cell, segment);
        self.snake.segments.rotate_right(1);
        self.index.insert(cell, tail);
        Ok(())
    }
}

pub(super) fn step(
    mut body: Body,
    steering: Res<Steering>,
    (size, walls): (Res<BoardSize>, Res<CellIndex<Wall>>),
    mut meals: Meals,
    mut outcome: ResMut<Outcome>,
    mut cues: MessageWriter<Cue>,
) -> Result {
    let head = body.snake.segments[0];
    let tail = body.snake.segments[body.snake.segments.len() - 1];
    let tail_cell = *body.segments.get(tail)?.0;
    let (head_cell, mut old_head) = body.segments.get_mut(head)?;
    let ahead = size.wrap(head_cell.step(steering.heading));
    if walls.has(ahead) || body.index.has(ahead) && ahead != tail_cell {
        *outcome = Outcome::Lost;
        cues.write(Cue::Hit(ahead));
        return Ok(());
    }

    old_head.leaves = steering.heading;
    let new_head = SnakeSegment::straight(steering.heading);
    if let Some(exit) = meals.eat(ahead) {
        body.grow(exit, new_head);
        cues.write(Cue::Eat(ahead));
    } else {
        body.crawl(tail, ahead, new_head)?;
    }
    if body.snake.segments.len() == body.snake.room {
        *outcome = Outcome::Won;
    }
    Ok(())
}

pub(super) fn dress(snake: Res<Snake>, mut segments: Query<(&SnakeSegment, &mut Look)>) -> Result {
    let last = snake.segments.len() - 1;
    for place in [0, 1, last] {
        let (segment, mut look) = segments.get_mut(snake.segments[place])?;
        look.set_if_neq(segment.look(place == 0, place == last));
    }
    Ok(())
}
