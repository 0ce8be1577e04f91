//! The figures that both puzzles show.

use bevy::prelude::*;

use super::{Bomb, History};
use crate::{
    puzzle::{moves, stars},
    round::{ActionLog, Field, Grade, Outcome, Readout, Readouts, Role, STARS, Standing, Start},
};

const PUSHES: Field = Field { id: "Pushes", label: "field-pushes" };
const PAR: Field = Field { id: "Par", label: "field-par" };
const HINTS: Field = Field { id: "Hints", label: "field-hints" };
const SOLUTION: Field = Field { id: "Solution", label: "field-solution" };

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

pub fn effort(
    bombs: Query<(), With<Bomb>>,
    (history, start, log): (Res<History>, Res<Start>, Res<ActionLog>),
) -> Effort {
    let (moves, pushes) =
        (history.steps().len() as u32, moves::count_pushes(history.steps()) as u32);
    let stars = match start.rules {
        _ if log.shows_solution() => 0,
        // The first rules took a win without a par to be at par.
        1 => stars(pushes, par(&start).or(Some(pushes))),
        _ if moves == 0 => 0,
        _ => stars(pushes, par(&start)),
    };
    Effort { boxes: bombs.iter().len() as u32, moves, pushes, stars }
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
    readouts.push(Readout::new(PUSHES, effort.pushes).with_role(Role::Main));
    readouts.push(Readout::awaited(PAR, par(&start), "par-unknown").with_role(Role::Benchmark));
    if *outcome == Outcome::Won {
        readouts.push(Readout::new(STARS, effort.stars).with_role(Role::Unlisted));
    }
    let hints = (log.hints() > 0).then(|| Readout::new(HINTS, log.hints()));
    let shown =
        log.shows_solution().then(|| Readout::new(SOLUTION, "shown").shown_as("solution-shown"));
    readouts.extend(hints.into_iter().chain(shown).map(|it| it.with_role(Role::Remark)));
}
