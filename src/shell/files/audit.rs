//! Tells the player about files that the game cannot use, such as a sprite with a misspelt name.

use bevy::prelude::*;

use super::AssetFiles;
use crate::{
    built_in::BUILT_IN,
    games::GAMES,
    language,
    phrase::{Phrase, phrase},
    shell::{runtime::Phase, state::Notices},
};

/// People keep such files beside their art.
const NOTES: [&str; 3] = ["readme", "licen", "credits"];

pub(super) fn plugin(app: &mut App) {
    let audit = report_new_faults.run_if(resource_changed::<AssetFiles>);
    app.add_systems(Update, audit.in_set(Phase::Present));
}

fn report_new_faults(
    files: Res<AssetFiles>,
    mut notices: ResMut<Notices>,
    mut reported: Local<Vec<Phrase>>,
) {
    let strays =
        files.own.iter().filter_map(|(path, file)| Some(file.left_out(fault_in_name(path)?)));
    let stages =
        files.stages().1.iter().map(|error| phrase!("asset-stage-left-out", cause = error.clone()));
    let faults: Vec<Phrase> = strays.chain(stages).collect();
    faults
        .iter()
        .filter(|fault| !reported.contains(fault))
        .for_each(|fault| notices.post(fault.clone()));
    *reported = faults;
    for mode in GAMES.iter().flat_map(|game| game.modes) {
        files.data(mode, &mut notices);
    }
    for code in files.own.keys().filter_map(|path| language::code_of(path)) {
        files.own_language(code, &mut notices);
    }
}

pub(super) fn is_note(path: &str) -> bool {
    path.rsplit_once('/').is_some_and(|(_, name)| NOTES.iter().any(|note| name.starts_with(note)))
}

fn is_track(file: &str) -> bool {
    let mut tracks = GAMES.iter().flat_map(|game| &game.music).flat_map(|music| music.tracks);
    tracks.any(|track| file.strip_suffix(".ogg") == Some(track))
}

fn fault_in_name(path: &str) -> Option<Phrase> {
    match path.split('/').collect::<Vec<_>>()[..] {
        _ if is_note(path) => None,
        ["themes", _, "theme.toml"] => None,
        ["themes", _, game, name] => {
            let Some(game) = GAMES.iter().find(|known| known.art == game) else {
                return Some(phrase!("asset-no-game", game = game.to_owned()));
            };
            let known = Vec::from_iter(game.sprites.iter().map(|sprite| sprite.name));
            let is_known = name.strip_suffix(".png").is_some_and(|name| known.contains(&name));
            (!is_known).then(|| phrase!("asset-no-sprite", known = known.join(", ")))
        }
        ["themes", ..] => Some(phrase!("asset-misplaced-sprite")),
        ["music", name] if is_track(name) => None,
        ["sounds" | "music", _] if !BUILT_IN.contains_key(path) => Some(phrase!("asset-no-sound")),
        ["stages", name] if !name.ends_with(".sok") => Some(phrase!("asset-no-stage")),
        ["languages", _] if language::code_of(path).is_none() => Some(phrase!("asset-no-language")),
        _ => None,
    }
}
