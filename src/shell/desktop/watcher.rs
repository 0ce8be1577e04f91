//! Reads the asset folder again when something in it is saved, and wakes the game to show it.

use std::{path::Path, sync::mpsc, thread, time::Duration};

use bevy::prelude::*;
use notify::{RecursiveMode, Watcher};

use super::waker::{self, Inbox};
use crate::{
    phrase::phrase,
    shell::{files::AssetFiles, runtime::awake::Awake, state::Notices},
};

/// Editors save in several steps.
pub(super) const TIME_TO_FINISH_SAVING: Duration = Duration::from_millis(120);

pub(super) fn plugin(app: &mut App) {
    let Some(folder) = app.world().resource::<AssetFiles>().folder.clone() else { return };
    if let Err(error) = watch(app, &folder) {
        let notice = phrase!("notice-not-watching", cause = error.to_string());
        app.world_mut().resource_mut::<Notices>().post(notice);
    }
}

fn watch(app: &mut App, folder: &Path) -> notify::Result<()> {
    let folder = folder.canonicalize()?;
    let watched = folder.clone();
    let (changed, changes) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let is_inside =
            |event: &notify::Event| event.paths.iter().any(|it| it.starts_with(&watched));
        // Our own reading of the folder is an event too.
        if event.is_ok_and(|event| !event.kind.is_access() && is_inside(&event)) {
            changed.send(()).ok();
        }
    })?;
    watcher.watch(&folder, RecursiveMode::Recursive)?;
    // This sees the whole folder being replaced. Without it, everything else still works.
    folder.parent().and_then(|parent| watcher.watch(parent, RecursiveMode::NonRecursive).ok());

    let waker = waker::connect(app);
    thread::spawn(move || {
        while changes.recv().is_ok() {
            thread::sleep(TIME_TO_FINISH_SAVING);
            watcher.watch(&folder, RecursiveMode::Recursive).ok();
            changes.try_iter().for_each(drop);
            waker.send(AssetFiles::read(&folder));
        }
    });
    app.add_systems(PreUpdate, take_reread);
    Ok(())
}

fn take_reread(
    rereads: Res<Inbox<AssetFiles>>,
    mut files: ResMut<AssetFiles>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
) {
    if let Some(latest) = rereads.take().pop()
        && files.set_if_neq(latest)
    {
        // They were about the files as they used to be.
        *notices = default();
        awake.keep();
    }
}
