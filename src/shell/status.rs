//! Keeps the status line, which scripts and screen readers follow.

use bevy::prelude::*;

use super::{
    playback::{Motion, Playback},
    session::Dealing,
    state::{Screen, Settled},
};
use crate::round::{Outcome, Readouts, Start, status_line};

#[derive(Resource, Default, Deref, PartialEq)]
pub struct Status(String);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Status>();
    app.add_systems(Settled, update);
}

pub(super) fn update(
    round: Option<(Res<Start>, Res<Outcome>)>,
    screen: Res<State<Screen>>,
    (dealing, playback): (Option<Res<Dealing>>, Option<Res<Playback>>),
    readouts: Res<Readouts>,
    mut status: ResMut<Status>,
) {
    let no_round =
        dealing.map_or("Menu".to_owned(), |it| status_line(it.start.game, "loading", &[]));
    let line = round.map_or(no_round, |(start, outcome)| {
        let state = match **screen {
            Screen::Ready => "ready",
            Screen::Playing | Screen::Result => outcome.state(),
            Screen::Watching if playback.is_some_and(|it| it.motion != Motion::Paused) => {
                outcome.state()
            }
            _ => "paused",
        };
        status_line(start.game, state, &readouts)
    });
    status.set_if_neq(Status(line));
}
