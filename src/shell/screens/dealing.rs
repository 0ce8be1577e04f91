//! The wait for a map that is not ready yet.

use bevy::prelude::*;

use super::{Page, Screen, hints, page};
use crate::shell::{
    input::Intent,
    session::{self, Dealing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Dealing), describe.pipe(page::show));
    app.add_observer(respond.run_if(in_state(Screen::Dealing)));
}

fn describe(dealing: Res<Dealing>) -> Page {
    Page {
        game: Some(dealing.start.game),
        hints: vec![hints::BACK],
        ..Page::dialog("Making a map…")
    }
}

fn respond(intent: On<Intent>, mut commands: Commands) {
    if matches!(*intent, Intent::Back | Intent::Leave) {
        commands.queue(session::leave);
    }
}
