//! The wait for a map that is not ready yet.

use bevy::prelude::*;

use super::{
    page::{self, Page},
    prompts,
};
use crate::shell::{
    input::Intent,
    session::{Leave, PendingRound},
    state::{Activity, in_front},
};

pub(super) fn plugin(app: &mut App) {
    page::add(app, Activity::Loading, describe);
    app.add_observer(respond.run_if(in_front(Activity::Loading)));
}

fn describe(pending: Res<PendingRound>) -> Page {
    Page {
        game: Some(pending.start.game),
        prompts: vec![prompts::BACK],
        ..Page::dialog("loading-title")
    }
}

fn respond(intent: On<Intent>, mut commands: Commands) {
    if matches!(*intent, Intent::Back | Intent::Leave) {
        commands.trigger(Leave);
    }
}
