//! Tells the player about files that the game cannot use, such as a sprite with a misspelt name.

use bevy::prelude::*;

use super::{AssetFiles, MOST_FRAMES, SKINS, sprite_of};
use crate::{
    games::GAMES,
    language,
    phrase::{Phrase, phrase},
    shell::{runtime::Phase, state::Notices},
    text::slug,
};

/// The files of `assets/sounds/`.
pub const EFFECTS: [&str; 12] = [
    "step", "push", "placed", "blocked", "undo", "eat", "win", "lose", "menu", "rank", "star",
    "best",
];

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
    let strays = files
        .own
        .iter()
        .filter_map(|(path, file)| Some(file.left_out(fault_in_name(path, &files)?)));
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
        files.faults_in_journey(mode).into_iter().for_each(|fault| notices.post(fault));
    }
    for code in files.own.keys().filter_map(|path| language::code_of(path)) {
        files.own_language(code, &mut notices);
    }
}

pub(super) fn is_note(path: &str) -> bool {
    path.rsplit_once('/').is_some_and(|(_, name)| NOTES.iter().any(|note| name.starts_with(note)))
}

/// Any chapter may have music of its own.
fn is_track(file: &str, files: &AssetFiles) -> bool {
    let tracks = GAMES.iter().flat_map(|game| &game.music).flat_map(|music| music.tracks);
    let chapters = files.campaign().chapters().into_iter().filter_map(|it| it.0.map(slug));
    tracks.map(str::to_owned).chain(chapters).any(|it| file.strip_suffix(".ogg") == Some(&it))
}

fn is_journey(folder: &str) -> bool {
    GAMES
        .iter()
        .flat_map(|game| game.modes)
        .flat_map(|mode| mode.journey)
        .any(|it| it.folder == folder)
}

fn fault_in_sprite(game: &str, name: &str) -> Option<Phrase> {
    let Some(game) = GAMES.iter().find(|known| known.art == game) else {
        return Some(phrase!("asset-no-game", game = game.to_owned()));
    };
    let sprite = name.strip_suffix(".png").and_then(|name| sprite_of(game, name));
    (sprite.is_none() && name != "theme.toml").then(|| {
        let plain = game
            .sprites
            .iter()
            .filter(|it| it.plain.or(it.goes_with).is_none() && it.livery_of.is_none());
        let known = Vec::from_iter(plain.map(|sprite| sprite.name)).join(", ");
        phrase!("asset-no-sprite", known = known, limit = MOST_FRAMES)
    })
}

fn fault_in_name(path: &str, files: &AssetFiles) -> Option<Phrase> {
    match path.split('/').collect::<Vec<_>>()[..] {
        _ if is_note(path) => None,
        ["themes", _, "theme.toml" | "title.png"] => None,
        ["themes", _, name] if SKINS.contains(&name) => None,
        ["themes", _, game, name] | ["themes", _, game, _, name] => fault_in_sprite(game, name),
        ["themes", ..] => Some(phrase!("asset-misplaced-sprite")),
        ["music", name] if is_track(name, files) => None,
        // A stage of a journey may name any.
        ["music", folder, name] if is_journey(folder) && name.ends_with(".ogg") => None,
        ["sounds", name] if EFFECTS.iter().any(|&it| name.strip_suffix(".ogg") == Some(it)) => None,
        ["sounds" | "music", ..] => Some(phrase!("asset-no-sound")),
        ["stages", name] if !name.ends_with(".sok") => Some(phrase!("asset-no-stage")),
        ["languages", _] if language::code_of(path).is_none() => Some(phrase!("asset-no-language")),
        _ => None,
    }
}
