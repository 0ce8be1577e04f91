//! Chooses a stage's next pattern, and lets its walls in so that they arrive on the beat. A pattern
//! keeps the speed that it was chosen at.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    super::{
        arena::RUSH,
        fairness,
        rush::{composer::choose, pattern::Placing, ranks},
        walls::Incoming,
    },
    course::{Course, Twist},
};
use crate::round::{ActionLog, Approach, BoardCommands, RoundDice, Spin, Start};

#[derive(Resource)]
pub(super) struct Composer {
    course: Course,
    last: Option<usize>,
    /// Chosen, and waiting until it is fair.
    next: Option<(usize, Placing)>,
    /// The first tick on which another pattern may arrive.
    free_from: u32,
    waiting_walls: VecDeque<(Incoming, Approach)>,
    /// Whether the spin turns round before the next pattern, and the tick on which it does.
    is_reversing: bool,
    reversal: Option<u32>,
}

impl Composer {
    pub fn new(course: Course) -> Self {
        let waiting_walls = VecDeque::new();
        Self {
            course,
            last: None,
            next: None,
            free_from: 0,
            waiting_walls,
            is_reversing: false,
            reversal: None,
        }
    }
}

pub(super) fn compose(
    mut composer: ResMut<Composer>,
    walls: Query<&Incoming>,
    (start, log): (Res<Start>, Res<ActionLog>),
    mut dice: ResMut<RoundDice>,
) {
    let (composer, now, rank) = (&mut *composer, log.ticks, ranks::after(log.ticks, &start));
    let (course, beat) = (&composer.course, composer.course.ticks_per_beat);
    let arrival = now + course.placing(Placing::PLAIN, rank).travel;
    if arrival < composer.free_from || !arrival.is_multiple_of(beat) {
        return;
    }
    composer.next =
        composer.next.or_else(|| choose(&course.patterns, composer.last, rank, &mut dice));
    let Some((index, placing)) = composer.next else { return };
    let has_reached = |from: Option<usize>| from.is_some_and(|from| rank >= from);
    let (old, reflexes) = (Vec::from_iter(walls.iter().cloned()), course.reflexes());
    let is_fair = |new: &Vec<(Incoming, _)>| {
        fairness::first_unfair(&old, &Vec::from_iter(new.iter().map(|it| it.0.clone())), reflexes)
            .is_none()
    };
    let thicknesses = (1..=1 + u32::from(has_reached(course.thick_from))).rev();
    let placings =
        thicknesses.map(|thickness| course.placing(Placing { thickness, ..placing }, rank));
    // Every pattern is fair in an empty arena, so waiting for another beat always ends.
    let Some(new) = placings.map(|it| course.walls(index, it, now)).find(is_fair) else { return };

    if composer.is_reversing {
        composer.reversal = Some(arrival - reflexes.recovery());
    }
    composer.is_reversing = course.twist == Some(Twist::Reverse) && !composer.is_reversing;
    let rest = u32::from(!has_reached(course.tight_from));
    let recovered = new.iter().map(|it| it.0.at_box.end + reflexes.recovery()).max();
    composer.free_from = (arrival + (course.patterns[index].beats() + rest) * beat)
        .max(recovered.filter(|_| composer.is_reversing).unwrap_or(0));
    composer.waiting_walls.extend(new);
    (composer.last, composer.next) = (Some(index), None);
}

pub(super) fn release_walls(
    mut commands: BoardCommands,
    mut composer: ResMut<Composer>,
    log: Res<ActionLog>,
) {
    let now = log.ticks;
    while let Some((wall, approach)) =
        composer.waiting_walls.pop_front_if(|it| it.1.ticks.start <= now)
    {
        let span = wall.span(Some(&approach), &RUSH, now);
        commands.spawn((wall.into_wall(&RUSH, now), approach)).insert(span);
    }
}

pub(super) fn reverse_spin(
    composer: Res<Composer>,
    (start, log): (Res<Start>, Res<ActionLog>),
    mut spin: Single<&mut Spin>,
) {
    if composer.reversal == Some(log.ticks) {
        spin.reverse(start.ms_after(log.ticks));
    }
}
