//! A replay, with the result that running it gives: watch it, or play the same round.

use bevy::prelude::*;

use super::{Choice, Page, Screen, Selection, hints, page, viewer};
use crate::{
    codec::Recording,
    round::{Outcome, Readouts, Standing, Start},
    shell::{exchange, input::Intent, notices::Notices, session},
    store::Table,
    text::excerpt,
};

#[derive(Resource)]
struct Offer {
    recording: Recording,
    /// That of a round that came to an end.
    target: Option<Standing>,
    facts: Vec<(String, String)>,
    came_from: Screen,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Offer), describe.pipe(page::show));
    app.add_observer(respond.run_if(in_state(Screen::Offer)));
}

pub fn open(world: &mut World, recording: Recording, came_from: Screen) {
    let round = match recording.run() {
        Ok(round) => round,
        Err(cause) => {
            return world.resource_mut::<Notices>().echo(&format!("The replay: {cause}."));
        }
    };
    let target = (round.outcome() != Outcome::Unfinished).then(|| *round.resource());
    let readouts = round.resource::<Readouts>().iter().filter(|it| !it.is_personal);
    let facts = readouts.map(|it| (it.field.label.to_owned(), excerpt(&it.text, 12))).collect();
    session::leave(world);
    world.insert_resource(Offer { recording, target, facts, came_from });
    world.resource_mut::<Selection>().set(Screen::Offer, 0);
    world.resource_mut::<NextState<Screen>>().set(Screen::Offer);
}

pub fn watch_at_once(world: &mut World, recording: Recording) {
    open(world, recording, Screen::Menu);
    watch(world);
}

fn watch(world: &mut World) {
    if let Some(offer) = world.get_resource::<Offer>() {
        viewer::open(world, offer.recording.clone(), Screen::Offer);
    }
}

fn describe(offer: Res<Offer>) -> Page {
    let start = &offer.recording.start;
    let stage = start.stage.as_ref().and_then(|stage| Some(excerpt(stage.title.as_ref()?, 24)));
    Page {
        game: Some(start.game),
        facts: offer.facts.clone(),
        choices: vec![
            Choice::new("Watch the replay", Intent::Watch),
            Choice::new("Play the same round", Intent::Open(0)),
            Choice::new("Share", Intent::Share),
        ],
        hints: vec![hints::CHOOSE, hints::CONFIRM, hints::BACK],
        ..Page::dialog(stage.unwrap_or_else(|| Table::of(start).to_string()))
    }
}

fn respond(intent: On<Intent>, offer: Res<Offer>, mut commands: Commands) {
    match *intent {
        Intent::Watch => commands.queue(watch),
        Intent::Open(_) => {
            let start = Start { target: offer.target, ..offer.recording.start.clone() };
            commands.queue(|world: &mut World| session::open_shared(world, start));
        }
        Intent::Share => {
            let recording = offer.recording.clone();
            commands.queue(move |world: &mut World| exchange::share(world, &recording));
        }
        Intent::Back | Intent::Leave => commands.set_state(offer.came_from),
        _ => {}
    }
}
