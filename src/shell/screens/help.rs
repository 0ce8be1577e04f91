//! How to play the current game.

use bevy::prelude::*;

use super::{
    Page, Screen,
    hints::{self, Hint},
    page,
};
use crate::{
    round::Start,
    shell::input::{Device, Intent, Legend},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Help), describe.pipe(page::show));
    app.add_observer(respond.run_if(in_state(Screen::Help)));
}

fn describe(start: Res<Start>, legend: Res<Legend>) -> Page {
    let mut paragraphs: Vec<String> = start.game.help.iter().map(|&text| text.into()).collect();
    if start.game.modes.len() > 1 {
        paragraphs.push(format!("{}. {}.", start.mode.title, start.mode.pitch));
    }
    let mut keys = hints::in_round(&start);
    keys.retain(|hint| !matches!(hint.intent(), Some(Intent::Zoom(_))));
    let others = [
        ("Leave", Intent::Leave),
        ("Help", Intent::Help),
        ("Theme", Intent::NextTheme),
        ("Sound", Intent::Mute),
        ("Full screen", Intent::FullScreen),
    ];
    if legend.device == Device::Keyboard {
        keys.extend(others.map(|(label, intent)| Hint::key(label, intent)));
    }
    let mut facts = Vec::from_iter(keys.iter().map(|it| (it.label.to_owned(), it.keys(&legend))));
    if start.is_sokoban() {
        let verb = if legend.is_touch() { "Tap" } else { "Click" };
        paragraphs.push(format!("{verb} a cell to walk there, or a box and then its place."));
        facts.push(("Zoom".into(), [1, -1].map(|way| legend.key(Intent::Zoom(way))).join(" ")));
    }
    if legend.is_touch() {
        paragraphs.push(format!("{} to move.", hints::gesture(&start)));
        facts.clear();
    }
    Page {
        paragraphs,
        cast: Some(start.game),
        facts,
        hints: vec![hints::BACK],
        ..Page::dialog(start.game.title)
    }
}

fn respond(intent: On<Intent>, mut commands: Commands) {
    use Intent::*;
    if matches!(*intent, Back | Confirm | Pause | Leave | Help) {
        commands.set_state(Screen::Paused);
    }
}
