//! Describes how the snake's ends flow during the present tick, so that it can be drawn gliding.

use bevy::prelude::*;

use super::{
    body::{Snake, SnakeSegment},
    steering::Steering,
};
use crate::{
    grid::Cell,
    round::{
        ActionLog, Outcome, Ribbon, Stretch,
        Strip::{Empty, Moving, Still},
    },
};

pub(super) fn describe(
    mut ribbon: Single<&mut Ribbon>,
    segments: Query<(&Cell, &SnakeSegment)>,
    (snake, steering): (Res<Snake>, Res<Steering>),
    (outcome, log): (Res<Outcome>, Res<ActionLog>),
) -> Result {
    ribbon.0.clear();
    if *outcome != Outcome::Unfinished || log.ticks == 0 {
        return Ok(());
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
    ribbon
        .0
        .push(Stretch { leaves: steering.next_heading(), ..stretch(0, Moving("head"), Empty)? });
    Ok(())
}
