//! Changes which key does what.

use bevy::prelude::*;

use super::{
    Choice, Page, Screen,
    hints::{self, Hint},
    page,
};
use crate::{
    shell::input::{Intent, Rebinding, bindings::COMMANDS},
    store::Preferences,
    text::excerpt,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Keys), describe.pipe(page::show));
    let give_up = |mut rebinding: ResMut<Rebinding>, screen: Res<State<Screen>>| {
        rebinding.0.take_if(|_| *screen != Screen::Keys);
    };
    app.add_systems(super::Settled, give_up);
    app.add_observer(respond.run_if(in_state(Screen::Keys)));
}

fn describe(preferences: Res<Preferences>, rebinding: Res<Rebinding>) -> Page {
    if let Some(command) = rebinding.0 {
        let advice = "If another command has that key, the two swap. The arrows, Enter, Space, Esc, \
                      Home and Backspace keep their meanings.";
        return Page {
            paragraphs: vec![advice.to_owned()],
            hints: vec![Hint::button("Cancel", Intent::Back)],
            ..Page::dialog(format!("Press a key for {}", command.title))
        };
    }
    let commands = COMMANDS.iter().enumerate().map(|(index, command)| {
        let key = excerpt(&command.binding(&preferences.keys).label, 8);
        Choice::new(command.title, Intent::Open(index)).showing(key)
    });
    Page {
        choices: commands.chain([Choice::new("Reset all", Intent::Open(COMMANDS.len()))]).collect(),
        hints: vec![hints::CHOOSE, Hint::key("Change", Intent::Confirm), hints::BACK],
        ..Page::dialog("Keys")
    }
}

fn respond(
    intent: On<Intent>,
    mut rebinding: ResMut<Rebinding>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    match *intent {
        Intent::Open(index) if index == COMMANDS.len() => preferences.keys.clear(),
        Intent::Open(index) => rebinding.0 = COMMANDS.get(index),
        Intent::Back if rebinding.0.is_some() => rebinding.0 = None,
        Intent::Back | Intent::Pause | Intent::Leave => {
            return commands.set_state(Screen::Settings);
        }
        Intent::Keys => {}
        _ => return,
    }
    // Entering the screen again shows the change.
    commands.set_state(Screen::Keys);
}
