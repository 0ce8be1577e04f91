//! Keeps the readouts and the status line, which scripts and screen readers follow.

use bevy::prelude::*;

use super::{
    entering::PendingRound,
    playback::{Motion, Playback},
};
use crate::{
    round::{self, Outcome, Readouts, Start, status_line},
    shell::state::{Activity, Overlay, Screen, Settle, Settled},
};

#[derive(Resource, Default, Deref, PartialEq)]
pub struct Status(String);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Status>();
    let report = (round::report, report_playback.run_if(resource_exists::<Playback>)).chain();
    app.add_systems(Settled, report.run_if(resource_exists::<Start>).in_set(Settle::Measure));
    app.add_systems(Settled, update.in_set(Settle::Describe));
}

fn report_playback(playback: Res<Playback>, mut readouts: ResMut<Readouts>) {
    readouts.push(playback.readout());
}

fn update(
    round: Option<(Res<Start>, Res<Outcome>)>,
    screen: Res<State<Screen>>,
    (pending, playback): (Option<Res<PendingRound>>, Option<Res<Playback>>),
    readouts: Res<Readouts>,
    mut status: ResMut<Status>,
) {
    let line = match (round, pending) {
        (Some((start, outcome)), _) => {
            let is_moving = playback.is_some_and(|playback| playback.motion != Motion::Paused);
            let state = match **screen {
                Screen::Activity(Activity::Ready) => "ready",
                Screen::Activity(_) => outcome.state(),
                Screen::Overlay(Overlay::Viewer) if is_moving => outcome.state(),
                Screen::Overlay(_) => "paused",
            };
            status_line(start.game, state, &readouts)
        }
        (None, Some(pending)) => status_line(pending.start.game, "loading", &[]),
        (None, None) => "Menu".to_owned(),
    };
    status.set_if_neq(Status(line));
}
