//! Wears a picture that is dropped on the game, over the present theme, and keeps it.

use bevy::prelude::*;

use super::{layers::SKIN, skin::Sheet, sprite};
use crate::{
    games::GAMES,
    phrase::{Phrase, phrase},
    round::Game,
    shell::{
        files::{AssetFiles, Dropped, sprite_of},
        screens::Subject,
        session::exchange::Opened,
        state::{Navigator, Notices},
    },
    store::{Incoming, Preferences, Store},
    text::excerpt,
};

/// A browser has a few megabytes for these and all the saves together.
const LONGEST_SIDE_SAVED: u32 = 256;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(wear);
}

fn wear(
    opened: On<Opened>,
    (subject, files, preferences): (Subject, Res<AssetFiles>, Res<Preferences>),
    (store, mut dropped): (Res<Store>, ResMut<Dropped>),
    (mut notices, mut navigator): (ResMut<Notices>, Navigator),
) {
    let Ok(Incoming::Picture(file, bytes)) = &opened.0 else { return };
    let shown = subject.dress().map(|dress| dress.game);
    let name = excerpt(file, 40);
    match prepare(file, bytes, shown) {
        Ok((sprite, png, games)) => {
            for game in &games {
                store.keep_art(files.theme_of(game, &preferences), game.art, &sprite, &png);
            }
            dropped.0 = store.dropped_art();
            let games = Phrase::list(games.iter().map(|game| game.title.into()));
            let notice = match &*sprite {
                _ if !store.is_art_saved() => "notice-worn-unsaved",
                SKIN => "notice-skin-worn",
                _ => "notice-sprite-worn",
            };
            notices.echo(phrase!(notice, name = name, games = games));
            navigator.refresh();
        }
        Err(cause) => notices.echo(phrase!("asset-left-out", name = name, cause = cause)),
    }
}

/// What the picture is to be kept as, its PNG, and who is to wear it. A sprite is for the game that
/// is `shown` if that has one of this name, or else for all that do.
fn prepare(
    file: &str,
    bytes: &[u8],
    shown: Option<&'static Game>,
) -> Result<(String, Vec<u8>, Vec<&'static Game>), Phrase> {
    let image = sprite::decode(bytes)?;
    let stem = file.rsplit_once('.').map_or(file, |it| it.0);
    // A browser numbers a second download: `food (1).png`.
    let name = stem.split(" (").next().unwrap_or(stem).trim().to_lowercase();
    let has_sprite = |game: &&Game| sprite_of(game, &name).is_some();
    let games = match shown.filter(has_sprite) {
        Some(game) => vec![game],
        None => GAMES.iter().copied().filter(has_sprite).collect(),
    };
    if !games.is_empty() {
        return Ok((name, sprite::encode(&sprite::within(image, LONGEST_SIDE_SAVED)), games));
    }
    let sheet = Sheet::new(image).and_then(|sheet| {
        let is_meant = name.contains(SKIN) || sheet.is_likely();
        is_meant.then_some(sheet).ok_or("asset-unlikely-sheet".into())
    });
    let sheet = sheet.map_err(|cause| phrase!("asset-unknown-picture", cause = cause))?;
    Ok((SKIN.to_owned(), sheet.kept(), GAMES.iter().copied().filter(|it| it.takes_skins).collect()))
}
