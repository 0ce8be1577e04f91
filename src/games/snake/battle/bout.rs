//! Runs a match: a countdown, a bout and a break, until one snake has won three bouts.

use bevy::prelude::*;

use super::{
    super::{
        body::{Bodies, Lineup, Snake},
        steering::Steering,
    },
    turned,
};
use crate::{
    grid::{Cell, Direction},
    round::{
        Acting, ActionLog, BoardCommands, Hurry, NameTag, Outcome, Seat, SeatOutcomes, Start,
        Threat,
    },
};

pub(super) const WINS_NEEDED: u32 = 3;
/// So many in a row end the match, or one that nobody steers would never end.
const MOST_DRAWS: u32 = 5;

// In milliseconds.
pub(super) const COUNTDOWN: u64 = 1_800;
const BREAK: u64 = 1_800;
const UNTIL_CLOSING: u64 = 60_000;
/// Each ring of wall is announced for this long, and follows the one before by as much.
pub(super) const WARNING: u64 = 2_500;
/// A name tag stays for this long after the snakes have set off.
const TAGGED: u64 = 900;

/// The first snake's tail. It heads up, and the others start alike from the other corners.
const NEST: Cell = Cell::new(4, 19);

#[derive(Resource)]
pub(super) struct Battle {
    pub wins: [u32; Seat::MOST],
    /// Counted from 1.
    pub bout: u32,
    pub phase: Phase,
    /// When the phase began, and when the walls first close, in milliseconds of the match.
    pub since: u64,
    pub closes: u64,
    /// How many rings inside the border have closed.
    pub closed: i32,
    draws_in_a_row: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Countdown,
    Fight,
    /// With the winner of the bout.
    Break(Option<Seat>),
}

pub(super) fn is_fight(battle: Option<Res<Battle>>) -> bool {
    battle.is_some_and(|battle| battle.phase == Phase::Fight)
}

pub(super) fn has_just_begun(
    battle: Option<Res<Battle>>,
    start: Res<Start>,
    log: Res<ActionLog>,
) -> bool {
    battle.is_some_and(|it| it.phase == Phase::Countdown && it.since == start.ms_after(log.ticks))
}

pub(super) fn open_match(mut commands: BoardCommands) {
    commands.spawn(Threat::default());
    commands.insert_resource(Battle {
        wins: [0; Seat::MOST],
        bout: 1,
        phase: Phase::Countdown,
        since: 0,
        closes: COUNTDOWN + UNTIL_CLOSING,
        closed: 0,
        draws_in_a_row: 0,
    });
}

/// Counted clockwise. The first two face each other, on their own halves of a touch screen. Of
/// three snakes one has two neighbours, so they take turns at that.
fn corner_of(seat: Seat, start: &Start, bout: u32) -> usize {
    match start.seats {
        3 => (u32::from(seat.0) + (start.seed % 3) as u32 + bout) as usize % 3,
        _ => [0, 2, 1, 3][seat.index()],
    }
}

pub(super) fn line_up(
    (start, log, battle): (Res<Start>, Res<ActionLog>, Res<Battle>),
    (mut lineup, snakes): (ResMut<Lineup>, Query<&Snake>),
    mut bodies: Bodies,
) -> Result {
    for survivor in lineup.drain(..) {
        bodies.remove(survivor, snakes.get(survivor)?);
    }
    let tagged_until = log.ticks + ((COUNTDOWN + TAGGED) / start.ms_after(1)) as u32;
    for seat in start.seats() {
        let corner = corner_of(seat, &start, battle.bout);
        let mut snake = bodies.hatch(seat, turned(NEST, corner), Direction::Up.turned(corner));
        if start.rivals.at(seat).is_none() {
            snake.insert(NameTag(tagged_until));
        }
        lineup.push(snake.id());
    }
    Ok(())
}

/// During the countdown only a player's last key counts, so trying the keys out does no harm.
pub(super) fn aim(
    acting: Res<Acting>,
    battle: Res<Battle>,
    mut snakes: Query<(&Seat, &mut Steering)>,
) {
    for (&seat, mut steering) in &mut snakes {
        if seat == acting.seat && battle.phase == Phase::Countdown {
            steering.forget_turns();
        }
    }
}

pub(super) fn judge(
    (start, log): (Res<Start>, Res<ActionLog>),
    mut snakes: Query<(&Seat, &mut Snake)>,
    (mut battle, mut outcomes): (ResMut<Battle>, ResMut<SeatOutcomes>),
    mut commands: Commands,
) {
    let now = start.ms_after(log.ticks);
    if snakes.iter().len() > 1 {
        let has_person = snakes.iter().any(|(&seat, _)| start.rivals.at(seat).is_none());
        if !has_person && start.people().next().is_some() {
            battle.closes = battle.closes.min(now + WARNING);
            commands.insert_resource(Hurry);
        }
        return;
    }
    commands.remove_resource::<Hurry>();
    let mut winner = None;
    for (&seat, mut snake) in &mut snakes {
        (winner, snake.is_moving) = (Some(seat), false);
        battle.wins[seat.index()] += 1;
    }
    (battle.phase, battle.since) = (Phase::Break(winner), now);
    battle.draws_in_a_row = if winner.is_some() { 0 } else { battle.draws_in_a_row + 1 };
    match winner {
        Some(seat) if battle.wins[seat.index()] == WINS_NEEDED => outcomes[seat] = Outcome::Won,
        _ if battle.draws_in_a_row == MOST_DRAWS => {
            start.seats().for_each(|seat| outcomes[seat] = Outcome::Lost);
        }
        _ => {}
    }
}

pub(super) fn follow_clock(start: Res<Start>, log: Res<ActionLog>, mut battle: ResMut<Battle>) {
    let now = start.ms_after(log.ticks);
    match (battle.phase, now - battle.since) {
        (Phase::Countdown, COUNTDOWN..) => (battle.phase, battle.since) = (Phase::Fight, now),
        (Phase::Break(_), BREAK..) => {
            let (bout, closes) = (battle.bout + 1, now + COUNTDOWN + UNTIL_CLOSING);
            *battle =
                Battle { bout, phase: Phase::Countdown, since: now, closes, closed: 0, ..*battle };
        }
        _ => {}
    }
}
