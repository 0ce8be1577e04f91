//! Takes the player to the levels, replay or backup that has just been opened.

use bevy::prelude::*;

use super::{preview::ShowPreview, records::Records, saved::ShowSaved};
use crate::{
    games::STAGE_GAME,
    phrase::phrase,
    request::Request,
    shell::{
        files::Dropped,
        input::Interruption,
        runtime::awake::Awake,
        session::{CurrentRound, Open, Playback, exchange::Opened},
        state::{Activity, Navigator, Notices, Overlay, Overrides},
    },
    store::{Backup, Incoming, Preferences, Store},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(receive);
}

/// Whatever is being played stays, unless there is something to play or watch instead.
fn receive(
    opened: On<Opened>,
    (mut notices, mut awake): (ResMut<Notices>, ResMut<Awake>),
    (activity, overlay): (Res<State<Activity>>, Res<State<Overlay>>),
    mut commands: Commands,
) {
    awake.keep();
    commands.trigger(Interruption);
    match opened.0.clone() {
        // The editor takes one board as its own, and an import wants only the solutions.
        Ok(Incoming::Levels(stages))
            if *activity == Activity::Editing && stages.count() == 1
                || *overlay == Overlay::Import => {}
        Ok(Incoming::Levels(stages)) => {
            if let count @ 2.. = stages.count() {
                notices.echo(phrase!("notice-levels", count = count));
            }
            commands.trigger(Open(Request { file: Some(stages), ..Request::new(STAGE_GAME) }));
        }
        Ok(Incoming::Replay(recording)) => {
            commands.trigger(ShowPreview { recording: *recording, is_from_outside: true });
        }
        Ok(Incoming::Backup(backup)) => commands.run_system_cached_with(import, backup),
        // The theme answers the one, and the toolbox the other.
        Ok(Incoming::Picture(..) | Incoming::Moves(_)) => {}
        Ok(Incoming::Unfinished(..)) if *activity == Activity::Editing => {}
        Ok(Incoming::Unfinished(_, error)) | Err(error) => notices.echo(error.sentence()),
    }
}

fn import(
    In(backup): In<Backup>,
    (store, round, playback): (Res<Store>, Option<CurrentRound>, Option<Res<Playback>>),
    (mut overrides, mut records, mut dropped): (Overrides, ResMut<Records>, ResMut<Dropped>),
    (mut notices, mut navigator): (ResMut<Notices>, Navigator),
    mut commands: Commands,
) {
    let round = round.filter(|_| playback.is_none()).map(|round| round.recording());
    let other_positions = || {
        let others = round.iter().flat_map(|round| store.other_positions(round));
        Vec::from_iter(others.map(|other| other.log))
    };
    let before = other_positions();
    let (Ok(report) | Err(report)) = store.import(&backup);
    notices.echo(report.sentence());
    overrides.impose(|now| {
        let imported = backup.settings_over(now);
        // A page's links lead to that page, whatever a desktop has remembered.
        let site = if now.site.is_empty() { &imported.site } else { &now.site }.clone();
        *now = Preferences { site, ..imported };
    });
    *records = default();
    dropped.set_if_neq(Dropped(store.dropped_art()));
    navigator.refresh();
    if other_positions().iter().any(|other| !before.contains(other)) {
        commands.trigger(ShowSaved);
    }
}
