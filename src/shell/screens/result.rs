//! The end of a round. Direction keys do nothing here, so a late one cannot skip it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Page, Screen, Shape,
    hints::{self, Hint},
    page,
};
use crate::{
    round::{Outcome, Readouts, Start},
    shell::{Phase, awake::Awake, input::Intent, session},
};

/// The board shows alone for this long. Keys work at once.
const MOMENT: Duration = Duration::from_millis(650);

#[derive(Resource)]
struct VerdictDue(Duration);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Result), schedule_verdict);
    let reveal = describe.pipe(page::show).run_if(in_state(Screen::Result).and_then(is_due));
    app.add_systems(Update, reveal.after(Phase::Respond).before(Phase::Present));
    app.add_systems(Update, keep_awake.run_if(in_state(Screen::Result)).in_set(Phase::Present));
    app.add_observer(respond.run_if(in_state(Screen::Result)));
}

fn schedule_verdict(mut commands: Commands, time: Res<Time<Real>>) {
    commands.insert_resource(VerdictDue(time.elapsed() + MOMENT));
    commands.insert_resource(Page::default());
}

fn is_due(due: Res<VerdictDue>, page: Res<Page>, time: Res<Time<Real>>) -> bool {
    page.shape == Shape::Clear && time.elapsed() >= due.0
}

fn keep_awake(page: Res<Page>, mut awake: ResMut<Awake>) {
    if page.shape == Shape::Clear {
        awake.keep();
    }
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
        Intent::Levels => commands.queue(super::levels::open),
        Intent::Again => commands.queue(session::again),
        Intent::Back | Intent::Leave => commands.queue(session::leave),
        _ => {}
    }
}
