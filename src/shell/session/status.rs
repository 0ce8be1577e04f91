//! Keeps the readouts and the status line, which scripts and screen readers follow.

use bevy::prelude::*;

use super::{
    entering::PendingRound,
    ghost::Ghost,
    playback::{Motion, Playback},
    results::BestOnBoard,
};
use crate::{
    phrase::Phrase,
    round::{self, BEST, Best, Outcome, Readout, Readouts, Role, Standing, Start, status_line},
    shell::{
        input::{Legend, Seating},
        state::{Activity, Overlay, Screen, Settle, Settled, in_front},
    },
};

#[derive(Resource, Default, Deref, PartialEq)]
pub struct Status(String);

/// The line of an activity that has a board and no round.
#[derive(Resource, Default)]
pub struct WorkbenchStatus(pub String);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Status>().init_resource::<WorkbenchStatus>();
    let is_watching = resource_exists::<Playback>;
    let own = (report_best.run_if(not(is_watching)), report_playback.run_if(is_watching));
    let is_racing = resource_exists::<Ghost>;
    let report = (
        round::report,
        report_ghost.run_if(is_racing),
        own,
        name_controllers.run_if(in_front(Activity::Ready)),
    )
        .chain();
    app.add_systems(Settled, report.run_if(resource_exists::<Start>).in_set(Settle::Measure));
    app.add_systems(Settled, update.in_set(Settle::Describe));
}

/// Rules know nothing of records, so the player's best is put beside their figures here.
fn report_best(
    (start, standing): (Res<Start>, Res<Standing>),
    (best, on_board): (Res<Best>, Res<BestOnBoard>),
    mut readouts: ResMut<Readouts>,
) {
    if start.is_turn_based() {
        return readouts
            .extend(on_board.0.map(|it| Readout::unreported(BEST, it.summary()).personal()));
    }
    if start.contest().is_none()
        && start.practice.is_none()
        && readouts.iter().all(|it| it.field != BEST)
    {
        readouts.push(
            Readout::unreported(BEST, Phrase::default()).with_role(Role::Benchmark).personal(),
        );
    }
    for readout in readouts.iter_mut().filter(|it| it.field == BEST) {
        readout.text = match best.0.is_zero() {
            true => "best-none".into(),
            false => Phrase::verbatim(best.0.max(standing.score)),
        };
        if !best.0.is_zero() && standing.score > best.0 {
            (readout.field.label, readout.is_news) = ("field-new-best", true);
        }
    }
}

fn report_ghost(
    (ghost, start, standing): (Res<Ghost>, Res<Start>, Res<Standing>),
    mut readouts: ResMut<Readouts>,
) {
    readouts.extend(start.target.as_ref().map(|target| ghost.readout(standing.score, target)));
}

/// Until a shared round begins, the scoreboard says who steers with what.
fn name_controllers(
    (start, seating, legend): (Res<Start>, Res<Seating>, Res<Legend>),
    mut readouts: ResMut<Readouts>,
) {
    for (person, seat) in start.people().enumerate().filter(|_| start.is_shared()) {
        for readout in readouts.iter_mut().filter(|it| it.field.label == start.name_of(seat)) {
            readout.text = legend.controller(&seating, person, start.controls());
        }
    }
}

fn report_playback(playback: Res<Playback>, mut readouts: ResMut<Readouts>) {
    readouts.push(playback.readout());
}

fn update(
    round: Option<(Res<Start>, Res<Outcome>)>,
    (screen, activity, workbench): (Res<State<Screen>>, Res<State<Activity>>, Res<WorkbenchStatus>),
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
        (None, None) if Screen::from(**activity).is_workbench() => workbench.0.clone(),
        (None, None) => "Menu".to_owned(),
    };
    status.set_if_neq(Status(line));
}
