//! Describes how each snake's ends flow during the present tick, so that it can be drawn gliding.

use bevy::prelude::*;

use super::{body::Snake, segment::SnakeSegment, steering::Steering};
use crate::{
    grid::Cell,
    round::{
        ActionLog, Ribbon, Seat, SeatOutcomes, Stretch,
        Strip::{Empty, Moving, Still},
    },
};

pub(super) fn describe(
    mut snakes: Query<(&Seat, &Snake, &Steering, &mut Ribbon)>,
    segments: Query<(&Cell, &SnakeSegment)>,
    (outcomes, log): (Res<SeatOutcomes>, Res<ActionLog>),
) -> Result {
    for (&seat, snake, steering, mut ribbon) in &mut snakes {
        ribbon.0.clear();
        if !outcomes.is_playing(seat) || log.ticks == 0 {
            continue;
        }
        let stretch = |place: usize, behind, ahead| -> Result<Stretch> {
            let entity = snake.segments[place];
            let (&cell, &SnakeSegment { enters, leaves }) = segments.get(entity)?;
            Ok(Stretch { cell, replaces: Some(entity), enters, leaves, behind, ahead })
        };
        if let Some((cell, SnakeSegment { enters, leaves })) = snake.vacated {
            let (behind, ahead) = (Empty, Moving("tail"));
            ribbon.0.push(Stretch { cell, replaces: None, enters, leaves, behind, ahead });
            ribbon.0.push(stretch(snake.segments.len() - 1, Moving("tail"), Still("body"))?);
        }
        ribbon.0.push(stretch(1, Still("body"), Moving("head"))?);
        // The head bends into a queued turn at once, so the key never feels late.
        let leaves = steering.next_heading();
        ribbon.0.push(Stretch { leaves, ..stretch(0, Moving("head"), Empty)? });
    }
    Ok(())
}
