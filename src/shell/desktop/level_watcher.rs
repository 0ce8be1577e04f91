//! Reads the open level file again when it is saved.

use std::{
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
};

use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::{
    waker::{self, Inbox, Waker},
    watcher::TIME_TO_FINISH_SAVING,
};
use crate::{
    phrase::Phrase,
    shell::session::{Reload, StageList},
    stages::Stages,
};

struct Reread(PathBuf, Result<Stages, Phrase>);

pub(super) fn plugin(app: &mut App) {
    let waker = waker::connect(app);
    let follow =
        move |list: StageList,
              mut watched: Local<Option<(PathBuf, Option<RecommendedWatcher>)>>| {
            let path = list.stages().path();
            if watched.as_ref().map(|it| &*it.0) != path {
                // A file that cannot be watched can still be played, and opened again.
                *watched = path.map(|path| (path.to_owned(), watch(path, waker.clone()).ok()));
            }
        };
    app.add_systems(PreUpdate, take_reread).add_systems(Last, follow);
}

/// Editors replace a file rather than write into it, so it is its folder that is watched.
fn watch(path: &Path, waker: Waker<Reread>) -> notify::Result<RecommendedWatcher> {
    let (file, path) = (path.canonicalize()?, path.to_owned());
    let (folder, (changed, changes)) = (file.with_file_name(""), mpsc::channel());
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.contains(&file)) {
            changed.send(()).ok();
        }
    })?;
    watcher.watch(&folder, RecursiveMode::NonRecursive)?;
    thread::spawn(move || {
        while changes.recv().is_ok() {
            thread::sleep(TIME_TO_FINISH_SAVING);
            changes.try_iter().for_each(drop);
            waker.send(Reread(path.clone(), Stages::open(&path)));
        }
    });
    Ok(watcher)
}

fn take_reread(rereads: Res<Inbox<Reread>>, list: StageList, mut commands: Commands) {
    if let Some(Reread(_, stages)) =
        rereads.take().pop().filter(|it| list.stages().path() == Some(&it.0))
    {
        commands.trigger(Reload(stages));
    }
}
