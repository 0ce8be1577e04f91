//! Levels, replays and backups coming in, and text going out. Each platform supplies the dialog
//! and the clipboard.

use bevy::prelude::*;

use crate::{
    calendar::{self, Day},
    codec::Recording,
    phrase::{Phrase, phrase},
    shell::state::Notices,
    store::{Incoming, Preferences},
};

/// What a file or the clipboard holds, or why it cannot be used.
#[derive(Event)]
pub struct Opened(pub Result<Incoming, Phrase>);

/// Text for the clipboard. Where that refuses it, the platform finds another way to hand it over.
#[derive(Event)]
pub struct Copied {
    pub text: String,
    /// A link goes to the device's share sheet instead, if there is one.
    pub is_link: bool,
}

impl Copied {
    pub fn text(text: String) -> Self {
        Self { text, is_link: false }
    }
}

/// The text of a level file, to be saved among the downloads.
#[derive(Event)]
pub struct Download(pub String);

/// It exists where the platform may delete the saves by itself.
#[derive(Resource)]
pub struct SavesAtRisk;

/// Copies a link to this recording.
#[derive(Event)]
pub struct Share(pub Recording);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share);
}

/// How the name of a file that the game hands out begins.
pub fn file_stem() -> String {
    format!("glyph-arcade-{}", Day::here_at(calendar::now()))
}

fn share(
    share: On<Share>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match share.0.link(&preferences.site) {
        Ok(text) => commands.trigger(Copied { text, is_link: true }),
        Err(cause) => notices.echo(phrase!("notice-cannot-share", cause = &cause)),
    }
}
