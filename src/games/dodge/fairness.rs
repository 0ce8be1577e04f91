//! Decides whether a new wall could doom a player, without looking at where the player is.
//!
//! A position is a side, plus the ticks until the next press is possible. Working backwards from
//! the last wall gives the positions that can still be survived. A wall is fair if it takes none
//! of them away, at the moment when a person has had time to react to it.

use super::{arena::Arena, walls::Incoming};

const REACTION_MS: u32 = 280;
const MS_BETWEEN_PRESSES: u32 = 120;

/// A set of sides, one bit each, clockwise.
type Sides = u8;
const ALL_SIDES: Sides = 0b1111;

/// The first of the `new` walls, which are in order of appearance, that is not fair.
pub(super) fn first_unfair<'a>(
    old: &[Incoming],
    new: &'a [Incoming],
    arena: &Arena,
    tick_ms: u32,
) -> Option<&'a Incoming> {
    let all = [old, new].concat();
    let mut in_turn = new.iter().zip(old.len()..);
    in_turn.find(|&(wall, earlier)| !is_fair(&all[..earlier], wall, arena, tick_ms)).map(|it| it.0)
}

/// Whether `new` leaves a way out to everyone who had one among `old`.
pub(super) fn is_fair(old: &[Incoming], new: &Incoming, arena: &Arena, tick_ms: u32) -> bool {
    let noticed = new.appears(arena) + REACTION_MS.div_ceil(tick_ms);
    let press_ticks = MS_BETWEEN_PRESSES.div_ceil(tick_ms) as usize;
    new.at_box.start > noticed
        && survivable(old.iter(), noticed, press_ticks)
            == survivable(old.iter().chain([new]), noticed, press_ticks)
}

/// For each wait until the next press, the sides from which all `walls` can be survived, as things
/// stand after tick `from`.
fn survivable<'a>(
    walls: impl Iterator<Item = &'a Incoming>,
    from: u32,
    press_ticks: usize,
) -> Vec<Sides> {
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
        let by_pressing = neighbours(safe[press_ticks - 1] & open);
        for wait in (1..press_ticks).rev() {
            safe[wait] = safe[wait - 1] & open;
        }
        safe[0] = (safe[0] | by_pressing) & open;
    }
    safe
}

fn neighbours(sides: Sides) -> Sides {
    (sides << 1 | sides >> 3 | sides >> 1 | sides << 3) & ALL_SIDES
}
