//! Moves each snake one cell on every tick. Only its ends change, so length costs nothing.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{food::Meals, segment::SnakeSegment, steering::Steering};
use crate::{
    grid::Cell,
    round::{BoardCommands, BoardSize, CellIndex, Cue, Look, Outcome, Seat, SeatOutcomes, Wall},
};

/// A snake as a whole. Its entity also has its `Seat` and its `Steering`, and has no cell.
#[derive(Component, Default)]
pub(super) struct Snake {
    /// From the head to the tail.
    pub segments: VecDeque<Entity>,
    /// Where the tail was before the last step, unless the snake grew.
    pub vacated: Option<(Cell, SnakeSegment)>,
}

/// The snakes in the order of their seats, for rules that must not depend on that of a query.
#[derive(Resource, Deref)]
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
    fn grow(&mut self, snake: &mut Snake, cell: Cell, segment: SnakeSegment) {
        let head = self.commands.spawn((cell, segment, segment.look(true, false))).id();
        snake.segments.push_front(head);
        snake.vacated = None;
        self.index.insert(cell, head);
    }

    /// The tail's entity becomes the new head.
    fn crawl(&mut self, snake: &mut Snake, cell: Cell, segment: SnakeSegment) -> Result {
        snake.segments.rotate_right(1);
        let (mut tail_cell, mut tail_segment) = self.segments.get_mut(snake.segments[0])?;
        self.index.remove(*tail_cell);
        snake.vacated = Some((*tail_cell, *tail_segment));
        (*tail_cell, *tail_segment) = (cell, segment);
        self.index.insert(cell, snake.segments[0]);
        Ok(())
    }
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
        let tail_cell = *bodies.segments.get(snake.segments[snake.segments.len() - 1])?.0;
        let (head_cell, mut old_head) = bodies.segments.get_mut(snake.segments[0])?;
        let ahead = size.wrap(head_cell.step(steering.heading));
        if walls.has(ahead) || bodies.index.has(ahead) && ahead != tail_cell {
            outcomes[seat] = Outcome::Lost;
            cues.write(Cue::Hit(ahead));
            continue;
        }

        old_head.leaves = steering.heading;
        let new_head = SnakeSegment::straight(steering.heading);
        if let Some(exit) = meals.eat(ahead) {
            bodies.grow(&mut snake, exit, new_head);
            cues.write(Cue::Eat(ahead));
        } else {
            bodies.crawl(&mut snake, ahead, new_head)?;
        }
        if snake.segments.len() == full.0 {
            outcomes[seat] = Outcome::Won;
        }
    }
    Ok(())
}

pub(super) fn dress(
    snakes: Query<&Snake>,
    mut segments: Query<(&SnakeSegment, &mut Look)>,
) -> Result {
    for snake in &snakes {
        let last = snake.segments.len() - 1;
        for place in [0, 1, last] {
            let (segment, mut look) = segments.get_mut(snake.segments[place])?;
            look.set_if_neq(segment.look(place == 0, place == last));
        }
    }
    Ok(())
}
