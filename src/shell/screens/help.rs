//! How to play the current game.

use bevy::prelude::*;

use super::{
    page::{self, Page},
    prompts::{self, Prompt},
};
use crate::{
    round::{BoardSize, Start},
    shell::{
        input::{Device, Intent, Legend},
        state::{Navigator, Overlay, in_front},
    },
};

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Help, describe);
    app.add_observer(respond.run_if(in_front(Overlay::Help)));
}

fn describe(start: Res<Start>, size: Res<BoardSize>, legend: Res<Legend>) -> Page {
    let mut paragraphs: Vec<String> = start.game.help.iter().map(|&text| text.into()).collect();
    if start.game.modes.len() > 1 {
        paragraphs.push(format!("{}. {}.", start.mode.title, start.mode.pitch));
    }
    let mut keys = prompts::in_round(&start, *size);
    keys.retain(|prompt| !matches!(prompt.intent(), Some(Intent::Zoom(_))));
    let others = [
        ("Leave", Intent::Leave),
        ("Help", Intent::Help),
        ("Theme", Intent::NextTheme),
        ("Sound", Intent::Mute),
        ("Full screen", Intent::FullScreen),
    ];
    if legend.device == Device::Keyboard {
        keys.extend(others.map(|(label, intent)| Prompt::key(label, intent)));
    }
    let mut facts = Vec::from_iter(keys.iter().map(|it| (it.label.to_owned(), it.keys(&legend))));
    if let Some(pointing) = start.abilities().pointing {
        let verb = if legend.is_touch() { "Tap" } else { "Click" };
        paragraphs.push(format!("{verb} {pointing}."));
    }
    if start.is_turn_based() {
        facts.push(("Zoom".into(), [1, -1].map(|way| legend.key(Intent::Zoom(way))).join(" ")));
    }
    if legend.is_touch() {
        paragraphs.push(format!("{} to move.", prompts::gesture(&start)));
        facts.clear();
    }
    Page {
        paragraphs,
        cast: Some(start.game),
        facts,
        prompts: vec![prompts::BACK],
        ..Page::dialog(start.game.title)
    }
}

fn respond(intent: On<Intent>, mut navigator: Navigator) {
    use Intent::*;
    if matches!(*intent, Back | Confirm | Pause | Leave | Help) {
        navigator.back();
    }
}
