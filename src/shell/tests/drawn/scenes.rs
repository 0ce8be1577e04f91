//! Plays the scenes of `tests/scenes.txt`, as `scripts/screenshots` does in the real window.

use std::collections::{BTreeMap, HashSet};

use bevy::prelude::KeyCode::*;

use super::*;
use crate::{request::Company, store::Backup};

const SCENES: &str = include_str!("../../../../tests/scenes.txt");
const COLLECTION: &[u8] = include_bytes!("../../../../tests/collection.sok");
const SAVES: &[u8] = include_bytes!("../../../../tests/formats/1/backup.json");

/// Each scene's name, and the game once it has reached that scene.
pub(super) fn scenes() -> impl Iterator<Item = (&'static str, Arcade)> {
    rows().map(|[name, screen, start, keys]| {
        let mut arcade = launch(start);
        keys.split_whitespace().for_each(|key| press(&mut arcade, key));
        assert_eq!(format!("{:?}", arcade.screen()), screen, "in the scene {name}");
        (name, arcade)
    })
}

fn rows() -> impl Iterator<Item = [&'static str; 4]> {
    let lines = SCENES.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| Vec::from_iter(line.split('|').map(str::trim)).try_into().expect(line))
}

fn launch(words: &str) -> Arcade {
    let words = words.split_whitespace().map(|word| word.split_once('=').unwrap_or((word, "")));
    let (words, store) = (BTreeMap::from_iter(words), Store::default());
    if words.contains_key("saves") {
        store.import(&Backup::read(SAVES).unwrap()).unwrap();
    }
    if let Some(last) = words.get("solved") {
        solve_stages(&store, 2..=last.parse().unwrap());
    }
    let has_stage = words.contains_key("file") || words.contains_key("level");
    let request = words.get("game").or(has_stage.then_some(&"bamboo")).map(|game| Request {
        file: words
            .contains_key("file")
            .then(|| Stages::read("collection.sok", COLLECTION).unwrap()),
        mode: words.get("mode").map(ToString::to_string),
        speed: words.get("speed").map(ToString::to_string),
        seed: words.get("seed").map(|seed| seed.parse().unwrap()),
        level: words.get("level").map(|level| level.parse().unwrap()),
        company: Company {
            players: words.get("players").map(|count| count.parse().unwrap()),
            rivals: words.get("rivals").map(|count| count.parse().unwrap()),
            skill: words.get("skill").map(ToString::to_string),
        },
        ..request(game)
    });
    let launch = Launch {
        preferences: store.preferences(),
        store,
        request,
        edits: words.contains_key("edit"),
        ..default()
    };
    Arcade::drawn(launch, words.contains_key("stall"))
}

fn press(arcade: &mut Arcade, key: &str) {
    match key.split_once(':').unwrap_or((key, "")) {
        ("moves", moves) => arcade.play(moves),
        ("wait", ms) => {
            arcade.think();
            (0..ms.parse::<u64>().unwrap() / 100)
                .for_each(|_| arcade.frame(Duration::from_millis(100)));
        }
        ("Up", _) => arcade.tap(&[ArrowUp]),
        ("Down", _) => arcade.tap(&[ArrowDown]),
        ("Left", _) => arcade.tap(&[ArrowLeft]),
        ("Right", _) => arcade.tap(&[ArrowRight]),
        ("Return", _) => arcade.tap(&[Enter]),
        ("Escape", _) => arcade.tap(&[Escape]),
        ("w", _) => arcade.tap(&[KeyW]),
        ("i", _) => arcade.tap(&[KeyI]),
        ("slash", _) => press(arcade, "/"),
        ("F1", _) => arcade.tap(&[F1]),
        (letter, _) => {
            // A letter goes by what is typed, so the place of its key is any that means nothing.
            arcade.key(F20, Some(letter), ButtonState::Pressed);
            arcade.key(F20, Some(letter), ButtonState::Released);
            arcade.frame(Duration::ZERO);
        }
    }
}

#[test]
fn there_is_a_scene_for_every_screen() {
    assert_eq!(HashSet::<_>::from_iter(rows().map(|row| row[1])).len(), SCREENS);
}
