//! Decides whether a new wall could doom a player, without looking at where the player is.
//!
//! A position is a side, plus the ticks until the next press is possible. Working backwards from
//! the last wall gives the positions that can still be survived. A wall is fair if it takes none
//! of them away, at the moment when a person has had time to react to it.

use super::walls::Incoming;

const REACTION_MS: u32 = 280;
const MS_BETWEEN_PRESSES: u32 = 120;

/// A set of sides, one bit each, clockwise.
type Sides = u8;
const ALL_SIDES: Sides = 0b1111;

/// How quickly a player can act, in ticks.
#[derive(Clone, Copy)]
pub(super) struct Reflexes {
    reaction: u32,
    between_presses: u32,
    /// Whether one press can lead to the opposite side.
    pub can_leap: bool,
}

impl Reflexes {
    pub fn at(tick_ms: u32) -> Self {
        let [reaction, between_presses] =
            [REACTION_MS, MS_BETWEEN_PRESSES].map(|ms| ms.div_ceil(tick_ms));
        Self { reaction, between_presses, can_leap: false }
    }

    /// In this time a player who has been startled can get to any side, and be ready to go on.
    pub fn recovery(self) -> u32 {
        self.reaction + 2 * self.between_presses + 1
    }
}

/// The first of the `new` walls, which are in order of appearance, that is not fair.
pub(super) fn first_unfair<'a>(
    old: &[Incoming],
    new: &'a [Incoming],
    reflexes: Reflexes,
) -> Option<&'a Incoming> {
    let all = [old, new].concat();
    let mut in_turn = new.iter().zip(old.len()..);
    in_turn.find(|&(wall, earlier)| !is_fair(&all[..earlier], wall, reflexes)).map(|it| it.0)
}

/// Whether `new` leaves a way out to everyone who had one among `old`.
pub(super) fn is_fair(old: &[Incoming], new: &Incoming, reflexes: Reflexes) -> bool {
    let noticed = new.appears + reflexes.reaction;
    new.at_box.start > noticed
        && survivable(old.iter(), noticed, reflexes)
            == survivable(old.iter().chain([new]), noticed, reflexes)
}

/// For each wait until the next press, the sides from which all `walls` can be survived, as things
/// stand after tick `from`.
fn survivable<'a>(
    walls: impl Iterator<Item = &'a Incoming>,
    from: u32,
    reflexes: Reflexes,
) -> Vec<Sides> {
    let press_ticks = reflexes.between_presses as usize;
    let mut open_by_tick = vec![ALL_SIDES];
    for wall in walls {
        for tick in wall.at_box.clone().filter(|&tick| tick >= from) {
            let index = (tick - from) as usize;
            open_by_tick.resize(open_by_tick.len().max(index + 2), ALL_SIDES);
            open_by_tick[index] &= !(1 << wall.side as u8);
        }
    }
    let mut safe = vec![ALL_SIDES; press_ticks];
    for &open in open_by_tick.iter().rev() {
        let by_pressing = one_press_from(safe[press_ticks - 1] & open, reflexes.can_leap);
        for wait in (1..press_ticks).rev() {
            safe[wait] = safe[wait - 1] & open;
        }
        safe[0] = (safe[0] | by_pressing) & open;
    }
    safe
}

fn one_press_from(sides: Sides, can_leap: bool) -> Sides {
    let turned = |quarters: u8| (sides << quarters | sides >> (4 - quarters)) & ALL_SIDES;
    turned(1) | turned(3) | if can_leap { turned(2) } else { 0 }
}
