//! The figures that both puzzles show.

use bevy::prelude::*;

use super::{Bomb, History};
use crate::{
    puzzle::{moves, stars},
    round::{ActionLog, Field, Grade, Outcome, Readout, Readouts, Standing, Start},
};

const PUSHES: Field = Field { id: "Pushes", label: "Pushes" };
const PAR: Field = Field { id: "Par", label: "Par" };
const STARS: Field = Field { id: "Stars", label: "Stars" };
const HINTS: Field = Field { id: "Hints", label: "Hints" };

/// What a Sokoban has taken.
#[derive(Clone, Copy)]
pub struct Effort {
    pub boxes: u32,
    pub moves: u32,
    pub pushes: u32,
    pub stars: u32,
}

impl From<Effort> for Grade {
    fn from(Effort { boxes, moves, pushes, stars }: Effort) -> Self {
        Self { moves, stars, counts: [("boxes".into(), boxes), ("pushes".into(), pushes)].into() }
    }
}

impl From<&Grade> for Effort {
    fn from(grade: &Grade) -> Self {
        let [boxes, pushes] = ["boxes", "pushes"].map(|id| *grade.counts.get(id).unwrap_or(&0));
        Self { boxes, moves: grade.moves, pushes, stars: grade.stars }
    }
}

pub fn effort(bombs: Query<(), With<Bomb>>, history: Res<History>, start: Res<Start>) -> Effort {
    let (moves, pushes) =
        (history.steps().len() as u32, moves::count_pushes(history.steps()) as u32);
    Effort { boxes: bombs.iter().len() as u32, moves, pushes, stars: stars(pushes, par(&start)) }
}

fn par(start: &Start) -> Option<u32> {
    start.board.as_ref()?.par
}

/// Follows the game's own report, which has set the score.
pub fn report_effort(
    In(effort): In<Effort>,
    (start, log, outcome): (Res<Start>, Res<ActionLog>, Res<Outcome>),
    mut standing: ResMut<Standing>,
    mut readouts: ResMut<Readouts>,
) {
    standing.grade = Some(effort.into());
    readouts.push(Readout::new(PUSHES, effort.pushes));
    readouts.extend(par(&start).map(|par| Readout::new(PAR, par)));
    if *outcome == Outcome::Won {
        readouts.push(Readout::new(STARS, effort.stars).aside());
    }
    if let hints @ 1.. = log.hints() {
        readouts.push(Readout::new(HINTS, hints).aside());
    }
}
