//! The figures that both puzzles show.

use bevy::prelude::*;

use super::{Bomb, History};
use crate::{
    puzzle::{moves, stars},
    round::{ActionLog, Effort, Field, Outcome, Readout, Readouts, Standing, Start},
};

const PUSHES: Field = Field { id: "Pushes", label: "Pushes" };
const PAR: Field = Field { id: "Par", label: "Par" };
const STARS: Field = Field { id: "Stars", label: "Stars" };
const HINTS: Field = Field { id: "Hints", label: "Hints" };

pub fn effort(bombs: Query<(), With<Bomb>>, history: Res<History>, start: Res<Start>) -> Effort {
    let (moves, pushes) =
        (history.steps().len() as u32, moves::count_pushes(history.steps()) as u32);
    Effort { boxes: bombs.iter().len() as u32, moves, pushes, stars: stars(pushes, par(&start)) }
}

fn par(start: &Start) -> Option<u32> {
    start.puzzle.as_ref()?.par
}

/// Follows the game's own report, which has filled in the [`Standing`].
pub fn report_effort(
    (start, log, standing): (Res<Start>, Res<ActionLog>, Res<Standing>),
    outcome: Res<Outcome>,
    mut readouts: ResMut<Readouts>,
) {
    let Some(effort) = standing.effort else { return };
    readouts.push(Readout::new(PUSHES, effort.pushes));
    readouts.extend(par(&start).map(|par| Readout::new(PAR, par)));
    if *outcome == Outcome::Won {
        readouts.push(Readout::new(STARS, effort.stars).aside());
    }
    if let hints @ 1.. = log.hints() {
        readouts.push(Readout::new(HINTS, hints).aside());
    }
}
