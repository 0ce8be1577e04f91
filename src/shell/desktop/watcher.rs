//! Reads the asset folder again when something in it is saved, and wakes the game to show it.

use std::{
    path::Path,
    sync::{Mutex, mpsc},
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use notify::{RecursiveMode, Watcher};

use crate::shell::{AssetFiles, awake::Awake, notices::Notices};

/// Editors save in several steps.
const TIME_TO_FINISH_SAVING: Duration = Duration::from_millis(120);

#[derive(Resource)]
struct Rereads(Mutex<mpsc::Receiver<AssetFiles>>);

pub(super) fn plugin(app: &mut App) {
    let Some(folder) = app.world().resource::<AssetFiles>().folder.clone() else { return };
    if let Err(error) = watch(app, &folder) {
        let notice = format!("Changed assets will show only after a restart: {error}.");
        app.world_mut().resource_mut::<Notices>().post(&notice);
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

    let (reread, rereads) = mpsc::channel();
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    thread::spawn(move || {
        while changes.recv().is_ok() {
            thread::sleep(TIME_TO_FINISH_SAVING);
            watcher.watch(&folder, RecursiveMode::Recursive).ok();
            changes.try_iter().for_each(drop);
            reread.send(AssetFiles::read(&folder)).ok();
            event_loop.send_event(WinitUserEvent::WakeUp).ok();
        }
    });
    app.insert_resource(Rereads(Mutex::new(rereads))).add_systems(PreUpdate, take_reread);
    Ok(())
}

fn take_reread(
    rereads: Res<Rereads>,
    mut files: ResMut<AssetFiles>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
) {
    if let Some(latest) = rereads.0.lock().ok().and_then(|rereads| rereads.try_iter().last())
        && files.set_if_neq(latest)
    {
        // They were about the files as they used to be.
        *notices = default();
        awake.keep();
    }
}
