//! The figures of a stage, and its stars.

use bevy::prelude::*;

use super::fixtures::{Finished, Goal, Racer, RivalFood, Wanted};
use crate::{
    phrase::{Phrase, phrase},
    round::{
        ActionLog, Field, Grade, Outcome, Readout, Readouts, Role, STARS, Score, Speed, Standing,
        Start, star_rating,
    },
};

const TIME: Field = Field { id: "Time", label: "field-time" };
const FOOD: Field = Field { id: "Food", label: "snake-food" };
const RIVAL: Field = Field { id: "Rival", label: "quest-rival" };
const PAR: Field = Field { id: "Par", label: "field-par" };

/// The whole seconds within which a win has three stars, and two. They grow as the snake slows.
fn limits(par: u32, start: &Start) -> [u64; 2] {
    let usual = Start { speed: Speed::Normal, ..start.clone() }.ms_after(1);
    let three = (u64::from(par) * start.ms_after(1)).div_ceil(usual);
    [three, (3 * three).div_ceil(2)]
}

pub(super) fn report(
    (start, log, outcome, goal): (Res<Start>, Res<ActionLog>, Res<Outcome>, Res<Goal>),
    (wanted, rival_food): (Query<(), With<Wanted>>, Query<(), With<RivalFood>>),
    racers: Query<Has<Finished>, With<Racer>>,
    (mut readouts, mut standing): (ResMut<Readouts>, ResMut<Standing>),
) {
    let (ms, is_running) = (start.ms_after(log.ticks), *outcome == Outcome::Unfinished);
    let eaten = |left: usize, all: usize| format!("{}/{all}", all - left);
    readouts.extend(Readout::of_stage(&start));
    readouts.push(Readout::clock(TIME, ms, is_running).with_role(Role::Main));
    readouts.push(Readout::new(FOOD, eaten(wanted.iter().count(), goal.foods)));
    if goal.has_rival {
        let rival = Readout::new(RIVAL, eaten(rival_food.iter().count(), goal.rival_foods));
        readouts.push(if racers.is_empty() { rival.shown_as("seat-out") } else { rival });
    }
    if racers.iter().any(|has_left| has_left) {
        readouts.push(Readout::unreported(RIVAL, "quest-rival-won").with_role(Role::Cause));
    }

    let limits = goal.par.map(|par| limits(par, &start));
    let stars = 3 - limits.iter().flatten().filter(|&&limit| ms > 1000 * limit).count() as u32;
    if let Some(limits) = limits {
        // While the clock runs it shows what can still be had.
        let within = if is_running { stars } else { 3 };
        let limit = limits
            .get(3 - within as usize)
            .map(|it| phrase!("score-seconds", score = it.to_string()));
        let text = Phrase::series([star_rating(within)].into_iter().chain(limit));
        readouts.push(Readout::new(PAR, limits[0]).shown_as(text));
    }
    if *outcome == Outcome::Won {
        let grade = Grade { moves: log.ticks, stars, counts: default() };
        *standing = Standing { score: Score::race(ms), grade: Some(grade) };
        readouts.push(Readout::new(STARS, stars).with_role(Role::Unlisted));
    }
}
