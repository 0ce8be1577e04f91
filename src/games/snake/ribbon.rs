//! Describes each snake's path and face, so that it can be drawn gliding.

use bevy::prelude::*;

use super::{body::Snake, food::Food, segment::SnakeSegment, steering::Steering};
use crate::{
    grid::{Cell, Direction},
    round::{Focus, Look, Outcome, Ribbon, Seat, SeatOutcomes, Stretch},
};

/// In cells. It opens its mouth for food that is no farther ahead than this.
const WITHIN_A_BITE: i32 = 2;

pub(super) fn describe(
    mut snakes: Query<(&Seat, &Snake, &Steering, &mut Ribbon, Option<&mut Focus>)>,
    segments: Query<(&Cell, &SnakeSegment)>,
    foods: Query<&Cell, With<Food>>,
    outcomes: Res<SeatOutcomes>,
) -> Result {
    let stretch = |cell, SnakeSegment { enters, leaves }, replaces| Stretch {
        cell,
        replaces,
        enters,
        leaves,
    };
    for (&seat, snake, steering, mut ribbon, focus) in &mut snakes {
        // A stage's rival has no seat of its own, and stops when the player does.
        let is_rival = focus.is_none();
        let is_playing = outcomes.is_playing(if is_rival { Seat::FIRST } else { seat });
        ribbon.stretches.clear();
        for &entity in &snake.segments {
            let (&cell, &segment) = segments.get(entity)?;
            ribbon.stretches.push(stretch(cell, segment, Some(entity)));
        }
        ribbon.vacated = snake.vacated.map(|(cell, segment)| stretch(cell, segment, None));
        ribbon.is_moving = is_playing && snake.is_moving;
        // The head bends into a queued turn at once, so the key never feels late.
        let (head, heading) = (ribbon.stretches[0].cell, steering.next_heading());
        ribbon.stretches[0].leaves = heading;
        let nearest = foods.iter().min_by_key(|food| (food.distance(head), food.y, food.x));
        let face = match nearest {
            _ if !is_rival && outcomes[seat] == Outcome::Lost => "face_dazed",
            Some(&food) => face_towards(food, head, heading),
            None => "face",
        };
        ribbon.face = Look::of(face).facing(ribbon.stretches[0].enters);
        focus.into_iter().for_each(|mut focus| focus.0 = head);
    }
    Ok(())
}

fn face_towards(food: Cell, head: Cell, heading: Direction) -> &'static str {
    let along =
        |way: Direction| (food.x - head.x) * way.offset().0 + (food.y - head.y) * way.offset().1;
    match (along(heading), along(heading.clockwise())) {
        (1..=WITHIN_A_BITE, 0) => "face_open",
        (ahead, aside) if ahead > 2 * aside.abs() => "face",
        (_, ..0) => "face_glance_left",
        _ => "face_glance_right",
    }
}
