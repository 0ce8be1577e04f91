//! Tells the player about files that the game cannot use, such as a sprite with a misspelt name.

use bevy::prelude::*;

use super::AssetFiles;
use crate::{
    built_in::BUILT_IN,
    games::GAMES,
    shell::{runtime::Phase, state::Notices},
};

/// People keep such files beside their art.
const NOTES: [&str; 3] = ["readme", "licen", "credits"];

pub fn plugin(app: &mut App) {
    let audit = report_new_faults.run_if(resource_changed::<AssetFiles>);
    app.add_systems(Update, audit.in_set(Phase::Present));
}

fn report_new_faults(
    files: Res<AssetFiles>,
    mut notices: ResMut<Notices>,
    mut reported: Local<Vec<String>>,
) {
    let strays = files.own.iter().filter_map(|(path, file)| {
        Some(format!("{} is left out: {}.", file.name, fault_in_name(path)?))
    });
    let stages = files.stages().1.iter().map(|error| format!("A stage is left out. {error}."));
    let faults: Vec<String> = strays.chain(stages).collect();
    faults.iter().filter(|fault| !reported.contains(fault)).for_each(|fault| notices.post(fault));
    *reported = faults;
    for mode in GAMES.iter().flat_map(|game| game.modes) {
        files.data(mode, &mut notices);
    }
}

pub(super) fn is_note(path: &str) -> bool {
    path.rsplit_once('/').is_some_and(|(_, name)| NOTES.iter().any(|note| name.starts_with(note)))
}

fn is_track(file: &str) -> bool {
    let mut tracks = GAMES.iter().flat_map(|game| &game.music).flat_map(|music| music.tracks);
    tracks.any(|track| file.strip_suffix(".ogg") == Some(track))
}

fn fault_in_name(path: &str) -> Option<String> {
    match path.split('/').collect::<Vec<_>>()[..] {
        _ if is_note(path) => None,
        ["themes", _, "theme.toml"] => None,
        ["themes", _, game, name] => {
            let Some(game) = GAMES.iter().find(|known| known.art == game) else {
                return Some(format!("there is no game `{game}`"));
            };
            let known = Vec::from_iter(game.sprites.iter().map(|sprite| sprite.name));
            let is_known = name.strip_suffix(".png").is_some_and(|name| known.contains(&name));
            (!is_known).then(|| format!("the sprites are PNG files named {}", known.join(", ")))
        }
        ["themes", ..] => Some("sprites go in themes/<theme>/<game>/".to_owned()),
        ["music", name] if is_track(name) => None,
        ["sounds" | "music", _] if !BUILT_IN.contains_key(path) => {
            Some("the game has no sound with that name".to_owned())
        }
        ["stages", name] if !name.ends_with(".sok") => Some("a stage is a .sok file".to_owned()),
        _ => None,
    }
}
