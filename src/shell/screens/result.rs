//! The end of a round. Direction keys do nothing here, so a late one cannot skip it.

use bevy::prelude::*;

use super::{
    Page, Screen, Shape,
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
        hints.extend(start.is_puzzle().then_some(Hint::button("Home", "Retry", Intent::Restart)));
    } else {
        hints.extend(has_next.then_some(Hint::button("Enter", "Next stage", Intent::Confirm)));
        hints.push(Hint::button("R", "Again", Intent::Again));
    }
    hints.push(Hint { label: "Menu", ..hints::BACK });
    let readouts = world.resource::<Readouts>().iter().filter(|readout| !readout.is_aside);
    let facts = readouts.map(|readout| (readout.label.into(), readout.value.clone())).collect();
    Page { shape: Shape::Verdict, facts, hints, ..Page::dialog(title) }
}

fn respond(intent: On<Intent>, start: Res<Start>, mut commands: Commands) {
    match *intent {
        Intent::Confirm => commands.queue(session::go_on),
        Intent::Restart if start.is_puzzle() => commands.queue(session::retry),
        Intent::Undo if start.is_puzzle() => commands.queue(session::take_back_ending),
        Intent::Again => commands.queue(session::again),
        Intent::Back | Intent::Leave => commands.queue(session::leave),
        _ => {}
    }
}
