//! In and out of the desktop: the file dialog, dropped files, the clipboard and backups.

use std::{
    fs,
    path::PathBuf,
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::{prelude::*, winit::DisplayHandleWrapper};

use super::clipboard::Clipboard;
use crate::{
    codec::LONGEST_TITLE,
    phrase::phrase,
    shell::{
        files::CurrentLanguage,
        input::{Intent, Intents},
        runtime::{Phase, awake::Awake},
        session::exchange::{Copied, Download, Opened, file_stem},
        state::{Notices, Overlay},
    },
    store::{Incoming, Store},
};

#[derive(Resource, Default)]
struct Dialog(Option<JoinHandle<Option<PathBuf>>>);

pub(super) fn plugin(app: &mut App) {
    let clipboard = Clipboard::on(app.world().resource::<DisplayHandleWrapper>());
    app.insert_non_send(clipboard).init_resource::<Dialog>();
    app.add_observer(respond).add_observer(copy).add_observer(export).add_observer(download);
    app.add_systems(Update, (open_dropped, open_chosen).in_set(Phase::ReadInput));
}

fn respond(
    intent: On<Intent>,
    (mut clipboard, mut notices): (NonSendMut<Clipboard>, ResMut<Notices>),
    (mut dialog, language): (ResMut<Dialog>, Res<CurrentLanguage>),
    (overlay, mut intents): (Res<State<Overlay>>, ResMut<Intents>),
    mut commands: Commands,
) {
    match *intent {
        Intent::Paste => {
            let Some(text) = clipboard.text() else {
                return notices.echo("notice-nothing-to-paste");
            };
            match **overlay {
                Overlay::Typing => {
                    intents.extend(text.chars().take(LONGEST_TITLE).map(Intent::Type))
                }
                _ => commands.trigger(Opened(Incoming::pasted(text.as_bytes(), &language))),
            }
        }
        Intent::OpenFile if dialog.0.is_none() => {
            let [known, all] =
                ["chooser-known-files", "chooser-all-files"].map(|id| language.write(&id.into()));
            let mut chooser = rfd::AsyncFileDialog::new();
            // A Mac offers no choice of filters. It joins them, and takes `*` for an extension.
            if cfg!(not(target_os = "macos")) {
                chooser = chooser
                    .add_filter(known, &["sok", "xsb", "txt", "slc", "json", "png", "bmp"])
                    .add_filter(all, &["*"]);
            }
            let choice = chooser.pick_file();
            let wait = || bevy::tasks::block_on(choice).map(|file| file.path().to_owned());
            dialog.0 = Some(thread::spawn(wait));
        }
        _ => {}
    }
}

fn open_chosen(
    mut dialog: ResMut<Dialog>,
    mut awake: ResMut<Awake>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match dialog.0.take_if(|thread| thread.is_finished()).map(JoinHandle::join) {
        Some(Ok(Some(path))) => commands.trigger(Opened(Incoming::open(&path))),
        // A desktop with no file dialog looks the same as a cancelled one.
        Some(_) => notices.echo("notice-no-file-chosen"),
        None if dialog.0.is_some() => awake.wake_within(Duration::from_millis(100)),
        None => {}
    }
}

fn open_dropped(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(Opened(Incoming::open(path_buf)));
        }
    }
}

fn copy(copied: On<Copied>, mut clipboard: NonSendMut<Clipboard>, mut notices: ResMut<Notices>) {
    if clipboard.set_text(&copied.text) {
        return notices.echo("notice-copied");
    }
    let path = new_download("txt");
    let name = path.display().to_string();
    notices.echo(match fs::write(&path, &copied.text) {
        Ok(()) if copied.is_link => phrase!("notice-link-in-file", name = name),
        Ok(()) => phrase!("notice-text-in-file", name = name),
        Err(error) => phrase!("notice-cannot-copy", name = name, cause = &error),
    });
}

fn export(intent: On<Intent>, store: Res<Store>, mut notices: ResMut<Notices>) {
    if *intent == Intent::Export {
        let (Ok(report) | Err(report)) = store.export_to(&new_download("json"));
        notices.echo(report.sentence());
    }
}

fn download(file: On<Download>, mut notices: ResMut<Notices>) {
    let path = new_download("sok");
    let name = path.display().to_string();
    notices.echo(match fs::write(&path, &file.0) {
        Ok(()) => phrase!("notice-levels-in-file", name = name),
        Err(error) => phrase!("export-failed", name = name, cause = &error).sentence(),
    });
}

/// As in a browser, a file goes among the downloads. Not beside the saves: their folder may be at fault.
fn new_download(extension: &str) -> PathBuf {
    let folder =
        dirs::download_dir().filter(|it| it.is_dir()).or_else(dirs::home_dir).unwrap_or_default();
    let mut paths =
        (1..).map(|number| folder.join(format!("{}-{number}.{extension}", file_stem())));
    paths.find(|path| !path.exists()).unwrap_or_default()
}
