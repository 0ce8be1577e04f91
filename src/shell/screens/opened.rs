//! Takes the player to the levels, replay or backup that has just been opened.

use bevy::prelude::*;

use super::{preview::ShowPreview, records::Records};
use crate::{
    games::STAGE_GAME,
    request::Request,
    shell::{
        input::Interruption,
        runtime::awake::Awake,
        session::{Open, exchange::Opened},
        state::{Navigator, Notices, Overrides},
    },
    store::{Backup, Incoming, Store},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(receive);
}

/// Whatever is being played stays, unless there is something to play or watch instead.
fn receive(
    opened: On<Opened>,
    (mut notices, mut awake): (ResMut<Notices>, ResMut<Awake>),
    mut commands: Commands,
) {
    awake.keep();
    commands.trigger(Interruption);
    match opened.0.clone() {
        Ok(Incoming::Levels(stages)) => {
            if let count @ 2.. = stages.count() {
                notices.echo(&format!(
                    "{count} levels. Choose among them under Levels, in the pause menu."
                ));
            }
            commands.trigger(Open(Request { file: Some(stages), ..Request::new(STAGE_GAME) }));
        }
        Ok(Incoming::Replay(recording)) => {
            commands.trigger(ShowPreview { recording: *recording, is_from_outside: true });
        }
        Ok(Incoming::Backup(backup)) => commands.run_system_cached_with(import, backup),
        Err(error) => notices.echo(&format!("{error}.")),
    }
}

fn import(
    In(backup): In<Backup>,
    store: Res<Store>,
    (mut overrides, mut records): (Overrides, ResMut<Records>),
    (mut notices, mut navigator): (ResMut<Notices>, Navigator),
) {
    let (Ok(report) | Err(report)) = store.import(backup);
    notices.echo(&format!("{report}."));
    overrides.reload(&store);
    *records = default();
    navigator.refresh();
}
