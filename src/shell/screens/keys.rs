//! Changes which key does what.

use bevy::prelude::*;

use super::{
    page::{self, Choice, Page},
    prompts::{self, Prompt},
};
use crate::{
    phrase::phrase,
    shell::{
        input::{Intent, Rebinding, bindings::COMMANDS},
        state::{Navigator, Overlay, in_front},
    },
    store::Preferences,
    text::excerpt,
};

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Keys, describe);
    app.add_systems(OnExit(Overlay::Keys), |mut rebinding: ResMut<Rebinding>| rebinding.0 = None);
    app.add_observer(respond.run_if(in_front(Overlay::Keys)));
}

fn describe(preferences: Res<Preferences>, rebinding: Res<Rebinding>) -> Page {
    if let Some(command) = rebinding.0 {
        return Page {
            paragraphs: vec!["keys-advice".into()],
            prompts: vec![Prompt::button("do-cancel", Intent::Back)],
            ..Page::dialog(phrase!("keys-waiting", command = command.title))
        };
    }
    let commands = COMMANDS.iter().enumerate().map(|(index, command)| {
        let key = excerpt(&command.binding(&preferences.keys).label, 8);
        Choice::new(command.title, Intent::Open(index)).showing(key)
    });
    Page {
        choices: commands
            .chain([Choice::new("keys-reset", Intent::Open(COMMANDS.len()))])
            .collect(),
        prompts: vec![prompts::CHOOSE, Prompt::key("do-change", Intent::Confirm), prompts::BACK],
        ..Page::dialog("keys-title")
    }
}

fn respond(
    intent: On<Intent>,
    mut rebinding: ResMut<Rebinding>,
    mut preferences: ResMut<Preferences>,
    mut navigator: Navigator,
) {
    match *intent {
        Intent::Open(index) if index == COMMANDS.len() => preferences.keys.clear(),
        Intent::Open(index) => rebinding.0 = COMMANDS.get(index),
        Intent::Back if rebinding.0.is_some() => rebinding.0 = None,
        Intent::Back | Intent::Pause | Intent::Leave => return navigator.back(),
        // The keyboard says this once it has bound a key.
        Intent::Keys => {}
        _ => return,
    }
    navigator.refresh();
}
