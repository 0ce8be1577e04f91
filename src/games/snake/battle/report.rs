//! The figures of a battle, its scoreboard and its banner.

use bevy::prelude::*;

use super::{
    super::{SCORE, body::Snake},
    bout::{Battle, COUNTDOWN, Phase, WARNING, WINS_NEEDED},
};
use crate::{
    phrase::{Phrase, phrase},
    round::{
        ActionLog, Field, Outcome, Readout, Readouts, Role, Score, Seat, SeatOutcomes, Skill,
        Standing, Start,
    },
};

const ROUND: Field = Field { id: "Round", label: "field-round" };
const WINS: Field = Field { id: "Wins", label: "field-wins" };
const LENGTH: Field = Field { id: "Length", label: "field-length" };
const WALLS: Field = Field { id: "Walls", label: "field-walls" };

pub(super) fn report(
    (start, log, battle): (Res<Start>, Res<ActionLog>, Res<Battle>),
    (outcome, outcomes): (Res<Outcome>, Res<SeatOutcomes>),
    snakes: Query<(&Seat, &Snake)>,
    (mut readouts, mut standing): (ResMut<Readouts>, ResMut<Standing>),
) {
    let wins = |seat: Seat| battle.wins[seat.index()];
    let length =
        |seat| snakes.iter().find(|it| *it.0 == seat).map_or(0, |it| it.1.segments.len() as u32);
    let of_each = |field, figure: &dyn Fn(Seat) -> u32| {
        let figures = Vec::from_iter(start.seats().map(|seat| figure(seat).to_string()));
        Readout::new(field, figures.join("-")).with_role(Role::Unlisted)
    };
    readouts.push(Readout::new(ROUND, battle.bout).with_role(Role::Main));
    readouts.extend([of_each(WINS, &wins), of_each(LENGTH, &length)]);
    for seat in start.seats() {
        let marks =
            Vec::from_iter((0..WINS_NEEDED).map(|it| if it < wins(seat) { "●" } else { "○" }))
                .join(" ");
        let won = phrase!("battle-wins", marks = marks, count = wins(seat));
        let text = match length(seat) {
            _ if *outcome != Outcome::Unfinished => won,
            0 => Phrase::series([phrase!("seat-out"), won]),
            length => Phrase::series([phrase!("battle-length", count = length), won]),
        };
        readouts.push(Readout::of_seat(&start, seat, text));
    }

    let winner = outcomes.winner().filter(|_| *outcome == Outcome::Won);
    standing.score = Score::whole(winner.map_or(0, |seat| points(seat, &start, &battle)));
    let now = start.ms_after(log.ticks);
    match *outcome {
        Outcome::Unfinished => {
            let then = if battle.phase == Phase::Fight { now } else { battle.since };
            let next_ring = battle.closes + WARNING * battle.closed as u64;
            let seconds = next_ring.saturating_sub(then).div_ceil(1000).min(60);
            let walls = Readout::unreported(WALLS, seconds.to_string());
            readouts.push(walls.with_role(Role::Benchmark));
            let banner = banner(&start, &battle, now).map(|it| Readout::unreported(ROUND, it));
            readouts.extend(banner.map(|it| it.with_role(Role::Banner)));
        }
        Outcome::Won => readouts.push(Readout::new(SCORE, standing.score)),
        Outcome::Lost => {}
    }
}

/// More for stronger opponents, and less for each bout that got away.
fn points(winner: Seat, start: &Start, battle: &Battle) -> u64 {
    let worth = |seat| match start.rivals.at(seat) {
        Some(Skill::Easy) => 100,
        Some(Skill::Normal) | None => 200,
        Some(Skill::Hard) => 400,
    };
    let beaten: u64 = start.seats().filter(|&seat| seat != winner).map(worth).sum();
    beaten.saturating_sub(10 * u64::from(battle.bout - WINS_NEEDED)).max(10)
}

fn banner(start: &Start, battle: &Battle, now: u64) -> Option<Phrase> {
    Some(match battle.phase {
        Phase::Countdown => Phrase::verbatim(3 - 3 * (now - battle.since) / COUNTDOWN),
        Phase::Fight => return None,
        Phase::Break(None) => phrase!("contest-draw"),
        Phase::Break(Some(seat)) if start.people().eq([seat]) => phrase!("battle-your-round"),
        Phase::Break(Some(seat)) => phrase!("battle-round-won", name = start.name_of(seat)),
    })
}
