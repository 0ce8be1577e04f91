//! Levels, replays and backups coming in, and text going out. Each platform supplies the dialog
//! and the clipboard.

use bevy::prelude::*;

use crate::{
    calendar::Day,
    codec::Recording,
    shell::state::Notices,
    store::{Incoming, Preferences},
};

/// What a file or the clipboard holds, or why it cannot be used.
#[derive(Event)]
pub struct Opened(pub Result<Incoming, String>);

/// Text for the clipboard.
#[derive(Event)]
pub struct Copied(pub String);

/// Copies a link to this recording.
#[derive(Event)]
pub struct Share(pub Recording);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share);
}

pub fn copy_notice(has_worked: bool) -> &'static str {
    if has_worked { "Copied." } else { "The clipboard cannot be used here." }
}

/// Without `.json`.
pub fn backup_name() -> String {
    format!("glyph-arcade-{}", Day::today())
}

fn share(
    share: On<Share>,
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match share.0.link(&preferences.site) {
        Ok(link) => commands.trigger(Copied(link)),
        Err(cause) => notices.echo(&format!("This round cannot be shared: {cause}.")),
    }
}
