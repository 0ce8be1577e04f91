//! How to play the current game.

use bevy::prelude::*;

use super::{Page, Screen, hints, page};
use crate::{
    round::Start,
    shell::input::{Intent, UsingTouch},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Help), describe.pipe(page::show));
    app.add_observer(respond.run_if(in_state(Screen::Help)));
}

fn describe(start: Res<Start>, touch: Res<UsingTouch>) -> Page {
    let mut paragraphs: Vec<String> = start.game.help.iter().map(|&text| text.into()).collect();
    if start.game.modes.len() > 1 {
        paragraphs.push(format!("{}. {}.", start.mode.title, start.mode.pitch));
    }
    let mut keys: Vec<_> = hints::in_round(&start).iter().map(|it| (it.label, it.key)).collect();
    keys.extend([("Leave", "Z Z"), ("Theme", "T"), ("Sound", "M"), ("Full screen", "F11")]);
    if start.is_puzzle() {
        paragraphs.push("Click a cell to walk there, or a box and then its place.".to_owned());
        keys.retain(|(_, key)| !["+", "-"].contains(key));
        keys.extend([("Zoom", "+ -"), ("Copy", "C")]);
    }
    if **touch {
        paragraphs.push(format!("{} to move.", hints::gesture(&start)));
        keys.clear();
    }
    Page {
        paragraphs,
        cast: Some(start.game),
        facts: keys.into_iter().map(|(label, key)| (label.into(), key.into())).collect(),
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
