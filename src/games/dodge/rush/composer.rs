//! Chooses the next pattern, and lets its walls in as their time comes.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    super::{
        TICKS_PER_BEAT,
        arena::{RUSH, Side},
        fairness::{self, Reflexes},
        walls::Incoming,
    },
    pattern::{Pattern, Placing},
    ranks,
};
use crate::{
    dice::Dice,
    round::{ActionLog, BoardCommands, RoundDice, Start},
};

/// The difficulty curve: at each speed, the seconds from which patterns follow one another with no
/// rest, and from which walls are twice as thick. `docs/performance.md` has how it was tuned.
const NO_REST_FROM: [u32; 3] = [60, 10, 0];
const THICK_FROM: [u32; 3] = [55, 20, 8];

#[derive(Resource)]
pub(super) struct Composer {
    patterns: Vec<Pattern>,
    last: Option<usize>,
    /// Chosen, and waiting until it is fair.
    next: Option<(usize, Placing)>,
    /// The first tick on which another pattern may appear.
    free_from: u32,
    waiting_walls: VecDeque<Incoming>,
}

pub(super) fn reset(mut commands: Commands, start: Res<Start>) {
    commands.insert_resource(Composer {
        patterns: start.data.iter().flat_map(|file| Pattern::read(file.as_bytes())).collect(),
        last: None,
        next: None,
        free_from: 0,
        waiting_walls: VecDeque::new(),
    });
}

pub(super) fn compose(
    mut composer: ResMut<Composer>,
    walls: Query<&Incoming>,
    (start, log): (Res<Start>, Res<ActionLog>),
    mut dice: ResMut<RoundDice>,
) {
    let now = log.ticks;
    if now < composer.free_from || !now.is_multiple_of(TICKS_PER_BEAT) {
        return;
    }
    let seconds = (start.ms_after(now) / 1000) as u32;
    let chosen = composer
        .next
        .or_else(|| choose(&composer.patterns, composer.last, ranks::at(seconds), &mut dice));
    let (Some((index, placing)), Some(tick_ms)) = (chosen, start.tick_ms()) else { return };
    let pattern = &composer.patterns[index];
    let old: Vec<Incoming> = walls.iter().cloned().collect();
    let thickest = if seconds >= THICK_FROM[start.speed as usize] { 2 } else { 1 };
    let fair = (1..=thickest)
        .rev()
        .map(|thickness| pattern.walls(Placing { thickness, ..placing }, now))
        .find(|new| fairness::first_unfair(&old, new, Reflexes::at(tick_ms)).is_none());
    let rest = if seconds >= NO_REST_FROM[start.speed as usize] { 0 } else { TICKS_PER_BEAT };
    let end = now + pattern.beats() * TICKS_PER_BEAT + rest;
    // Every pattern is fair in an empty arena, so waiting for another beat always ends.
    composer.next = chosen.filter(|_| fair.is_none());
    if let Some(walls) = fair {
        composer.waiting_walls.extend(walls);
        (composer.last, composer.free_from) = (Some(index), end);
    }
}

/// One that `rank` allows, and if there is a choice, not the `last`.
pub fn choose(
    patterns: &[Pattern],
    last: Option<usize>,
    rank: usize,
    dice: &mut Dice,
) -> Option<(usize, Placing)> {
    let rank = rank.max(patterns.iter().map(|pattern| pattern.rank).min()?);
    let is_allowed = |&it: &usize| patterns[it].rank <= rank && Some(it) != last;
    let index = dice.pick(&Vec::from_iter((0..patterns.len()).filter(is_allowed))).or(last)?;
    let first_side = Side::Up.turned(dice.below(4) as usize);
    Some((index, Placing { first_side, is_mirrored: dice.one_in(2), ..Placing::PLAIN }))
}

pub(super) fn release_walls(
    mut commands: BoardCommands,
    mut composer: ResMut<Composer>,
    log: Res<ActionLog>,
) {
    let now = log.ticks;
    while let Some(wall) = composer.waiting_walls.pop_front_if(|wall| wall.appears <= now) {
        commands.spawn((wall.approach(), wall.into_wall(&RUSH, now)));
    }
}
