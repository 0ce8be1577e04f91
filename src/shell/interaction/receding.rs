//! A hint of a control gives way once the player has used that control. The mouse brings it back.

use std::collections::HashSet;

use bevy::prelude::*;

use super::highlight::Hovered;
use crate::shell::{
    input::Intent,
    runtime::Phase,
    screens::{ShownPrompts, prompts::Control},
    state::is_on_board,
    ui::{Building, Clickable, Receding},
};

/// By label, for as long as the program runs.
#[derive(Resource, Default)]
struct Used(HashSet<&'static str>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Used>().add_observer(note_use.run_if(is_on_board));
    app.add_systems(Update, recede.after(Building).in_set(Phase::Present));
}

fn note_use(intent: On<Intent>, shown: ShownPrompts, mut used: ResMut<Used>) {
    for prompt in shown.of_panel() {
        let is_meant = match (prompt.control, *intent) {
            (Control::Steering(_), Intent::Move(_) | Intent::Touch(_)) => true,
            (Control::Button(Intent::Pause), Intent::Back) => true,
            _ => prompt.intent() == Some(*intent),
        };
        used.0.extend(is_meant.then_some(prompt.label));
    }
}

fn recede(
    mut hints: Query<(&Receding, &mut Visibility)>,
    (used, hovered): (Res<Used>, Res<Hovered>),
) {
    for (Receding(prompt), mut visibility) in &mut hints {
        let is_hovered = hovered.is_some() && prompt.intent().map(Clickable::Button) == **hovered;
        let is_shown = is_hovered || !used.0.contains(prompt.label);
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}
