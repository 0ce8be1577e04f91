//! The end of a round. Direction keys do nothing here, so a late one cannot skip it.

use bevy::prelude::*;

use super::{
    Page, Screen,
    hints::{self, Hint},
    page,
};
use crate::{
    round::{Outcome, Readouts, Start},
    shell::{input::Intent, session},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Result), describe.pipe(page::show));
    app.add_observer(respond.run_if(in_state(Screen::Result)));
}

fn describe(world: &World) -> Page {
    let start = world.resource::<Start>();
    let has_next = session::following(world).is_some();
    let title = match world.resource::<Outcome>() {
        Outcome::Lost => "Game Over",
        _ if !has_next => "Last stage cleared!",
        _ if start.is_puzzle() => "Solved!",
        _ => "You win!",
    };
    let mut hints = Vec::new();
    if start.stage.is_none() {
        hints.push(Hint { key: "R / Enter", ..hints::again(start) });
    } else {
        hints.extend(has_next.then_some(Hint::button("Enter", "Next stage", Intent::Confirm)));
        hints.push(Hint::button("R", "Again", Intent::Again));
    }
    hints.push(Hint { label: "Menu", ..hints::BACK });
    let readouts = world.resource::<Readouts>().iter();
    let facts = readouts.map(|readout| (readout.label.into(), readout.value.clone())).collect();
    Page { facts, hints, ..Page::dialog(title) }
}

fn respond(intent: On<Intent>, mut commands: Commands) {
    match *intent {
        Intent::Confirm => commands.queue(|world: &mut World| match session::following(world) {
            Some(start) => session::begin(world, start),
            None => session::leave(world),
        }),
        Intent::Again => commands.queue(session::again),
        Intent::Back | Intent::Leave => commands.queue(session::leave),
        _ => {}
    }
}
