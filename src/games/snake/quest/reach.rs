//! Checks that a snake can get to each food of a stage, and from there to its exit. It cannot turn
//! back, so a dead end is no way. Its body, and whatever moves, are left out of account.

use std::collections::{HashMap, HashSet};

use super::layout::{EXIT, LOCKS, Layout, SNAKE, WALL, is_wanted, way_of_gate};
use crate::{
    grid::{Cell, Direction},
    phrase::{Phrase, phrase},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Head {
    cell: Cell,
    heading: Direction,
    keys: [bool; LOCKS.len()],
    /// Of the numbers on the stage's stones, the place of the one whose turn it is.
    ripe: usize,
}

pub(super) fn checked(layout: Layout) -> Result<Layout, Phrase> {
    // Each place that can be reached, with those that lead to it.
    let mut sources = HashMap::<Head, Vec<Head>>::new();
    let stones = Vec::from_iter(('1'..='9').filter(|&it| layout.cells_of(it).next().is_some()));
    let head = |(cell, heading)| Head { cell, heading, keys: [false; _], ripe: 0 };
    let first = layout.nest(SNAKE).map(head);
    let mut waiting = Vec::from_iter(first);
    while let Some(head) = waiting.pop() {
        let ways = [head.heading, head.heading.clockwise(), head.heading.anticlockwise()];
        for next in ways.into_iter().filter_map(|way| step(head, way, &stones, &layout)) {
            let known = sources.entry(next).or_default();
            waiting.extend(known.is_empty().then_some(next));
            known.push(head);
        }
    }

    let mut lead_out = HashSet::new();
    waiting.extend(sources.keys().filter(|head| layout.marks[head.cell] == EXIT));
    while let Some(head) = waiting.pop() {
        if lead_out.insert(head) {
            waiting.extend(sources.get(&head).into_iter().flatten());
        }
    }
    let on_the_way = HashSet::<_>::from_iter(lead_out.iter().map(|head| head.cell));
    let foods = layout.marks.size().cells().filter(|&cell| is_wanted(layout.marks[cell]));
    let missed = layout.cells_of(EXIT).chain(foods).find(|cell| !on_the_way.contains(cell));
    let Some(cell) = missed else { return Ok(layout) };
    let cause = match layout.marks[cell] {
        EXIT => phrase!("quest-no-way-out"),
        _ if sources.keys().any(|head| head.cell == cell) => {
            phrase!("quest-dead-end", column = cell.x as u32 + 1)
        }
        _ => phrase!("quest-no-way-to-food", column = cell.x as u32 + 1),
    };
    Err(layout.fault(cell, cause))
}

fn step(head: Head, heading: Direction, stones: &[char], layout: &Layout) -> Option<Head> {
    let Head { cell, mut keys, mut ripe, .. } = head;
    let ahead = layout.marks.size().wrap(cell.step(heading));
    let mark = layout.marks[ahead];
    for (has_key, [key, door]) in keys.iter_mut().zip(LOCKS) {
        *has_key |= mark == key;
        if mark == door && !*has_key {
            return None;
        }
    }
    match stones.iter().position(|&it| it == mark) {
        Some(place) if place > ripe => return None,
        Some(place) if place == ripe => ripe += 1,
        _ => {}
    }
    let is_open = mark != WALL && way_of_gate(mark).is_none_or(|way| way == heading);
    is_open.then(|| Head { cell: layout.landing(ahead), heading, keys, ripe })
}
