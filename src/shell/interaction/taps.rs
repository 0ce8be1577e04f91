//! Keeps a finger that is still tapping from pressing whatever has appeared under it. A run of taps
//! on one spot is meant for what was there when it began.

use std::time::Duration;

use bevy::prelude::*;

use super::targets::{Target, Targets};
use crate::shell::{
    runtime::Phase,
    screens::{Page, Shape},
};

/// Taps this close, in logical pixels and in time, are one run.
const SAME_SPOT: f32 = 48.0;
const SAME_RUN: Duration = Duration::from_millis(450);
/// A press is timed by the frame that sees it, so slow frames must not break a run.
const FRAMES_OF_ONE_RUN: u64 = 2;
/// A finger that leaves a piece sooner than this is swiping, and not dragging it.
const LONGEST_FLICK: Duration = Duration::from_millis(220);
/// Nobody can have aimed at a result's buttons sooner than this after they appear.
const TIME_TO_AIM: Duration = Duration::from_millis(350);

#[derive(Clone, Copy, Default)]
pub(super) struct Moment {
    time: Duration,
    frame: u64,
}

struct Tap {
    place: Vec2,
    target: Target,
    moment: Moment,
}

#[derive(Resource, Default)]
pub struct Taps {
    now: Moment,
    recent: Vec<Tap>,
    deaf_until: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Taps>().add_systems(Update, follow_time.in_set(Phase::Receive));
    let has_verdict = |page: Res<Page>| page.is_changed() && page.shape == Shape::Verdict;
    let wait = |mut taps: ResMut<Taps>| taps.deaf_until = taps.now.time + TIME_TO_AIM;
    app.add_systems(Update, wait.run_if(has_verdict).in_set(Phase::Present));
}

fn follow_time(mut taps: ResMut<Taps>, time: Res<Time<Real>>) {
    let now = Moment { time: time.elapsed(), frame: taps.now.frame + 1 };
    taps.now = now;
    taps.recent.retain(|Tap { moment, .. }| {
        now.time - moment.time < SAME_RUN || now.frame - moment.frame <= FRAMES_OF_ONE_RUN
    });
}

impl Taps {
    /// What a press on `place` is meant for, unless that is no longer there.
    pub(super) fn aim(&mut self, place: Vec2, targets: &Targets) -> Option<Target> {
        let (target, now) = (targets.at(place), self.now);
        let is_stale = |tap: &&mut Tap| {
            tap.place.distance(place) < SAME_SPOT && targets.at(tap.place) != tap.target
        };
        if let Some(first) = self.recent.iter_mut().find(is_stale) {
            // Somebody who steers must not be shut out for as long as they keep trying.
            if target != Target::Board {
                first.moment = now;
            }
            return None;
        }
        if now.time < self.deaf_until && target != Target::Board {
            self.note(place, Target::Nothing);
            return None;
        }
        self.note(place, target.clone());
        Some(target)
    }

    pub(super) fn now(&self) -> Moment {
        self.now
    }

    pub(super) fn is_flick(&self, began: Moment) -> bool {
        self.now.time - began.time < LONGEST_FLICK
            || self.now.frame - began.frame <= 2 * FRAMES_OF_ONE_RUN
    }

    pub(super) fn note(&mut self, place: Vec2, target: Target) {
        self.recent.push(Tap { place, target, moment: self.now });
    }
}
