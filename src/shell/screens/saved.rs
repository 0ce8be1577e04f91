//! What else is saved for the round in play: the other positions of its board, its best solutions,
//! and the other unfinished maps of its mode.

use bevy::prelude::*;

use super::{
    page::{self, Choice, Page, Selection},
    preview::ShowPreview,
    prompts,
};
use crate::{
    codec::Recording,
    phrase::{Phrase, phrase},
    round::Standing,
    shell::{
        input::Intent,
        session::{CurrentRound, Resume},
        state::{Navigator, Overlay, in_front},
    },
    store::{Solved, Store},
};

const ON_A_PAGE: usize = 6;

/// Opens the list.
#[derive(Event)]
pub(super) struct ShowSaved;

pub(super) enum Kind {
    Position,
    Solution(Solved),
    Map,
}

#[derive(Resource, Default)]
struct Saved {
    items: Vec<(Kind, Recording)>,
    page: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saved>();
    page::add(app, Overlay::Saved, describe);
    let ask = |intent: On<Intent>, mut commands: Commands| {
        if *intent == Intent::Saved {
            commands.trigger(ShowSaved);
        }
    };
    app.add_observer(ask.run_if(in_front(Overlay::Paused))).add_observer(open);
    app.add_observer(respond.run_if(in_front(Overlay::Saved)));
}

pub(super) fn items(round: &Recording, store: &Store) -> Vec<(Kind, Recording)> {
    let start = &round.start;
    let has_maps = start.keeps_position() && start.stage.is_none();
    let maps = has_maps.then(|| store.maps_begun(start.game, start.mode)).into_iter().flatten();
    let text_of = |round: &Recording| round.start.board.as_ref().map(|board| board.text.clone());
    let maps = maps.filter(|map| text_of(map) != text_of(round)).map(|map| (Kind::Map, map));
    let positions = store.other_positions(round).into_iter().map(|it| (Kind::Position, it));
    let solutions = store.solutions(start).into_iter().map(|it| (Kind::Solution(it.0), it.1));
    positions.chain(solutions).chain(maps).collect()
}

fn open(
    _: On<ShowSaved>,
    (round, store, overlay): (CurrentRound, Res<Store>, Res<State<Overlay>>),
    (mut saved, mut selection): (ResMut<Saved>, ResMut<Selection>),
    mut navigator: Navigator,
) {
    *saved = Saved { items: items(&round.recording(), &store), page: 0 };
    selection.set(Overlay::Saved, 0);
    match **overlay {
        Overlay::Saved => navigator.refresh(),
        _ => navigator.open(Overlay::Saved),
    }
}

fn steps(standing: &Standing) -> Phrase {
    phrase!("count-steps", count = standing.grade.as_ref().map_or(0, |grade| grade.moves))
}

fn describe(saved: Res<Saved>, standing: Res<Standing>) -> Page {
    let all = saved.items.iter().enumerate().skip(saved.page * ON_A_PAGE).take(ON_A_PAGE);
    let others = all.map(|(index, (kind, recording))| {
        let reached = || recording.run().map(|it| steps(it.resource())).unwrap_or_default();
        let (label, value) = match kind {
            Kind::Position => (phrase!("saved-other-position"), reached()),
            Kind::Solution(figures) => (phrase!("field-solution"), figures.summary()),
            Kind::Map => (phrase!("saved-map", seed = recording.start.seed.to_string()), reached()),
        };
        Choice::new(label, Intent::Open(index)).showing(value)
    });
    let mut prompts = vec![prompts::CHOOSE, prompts::CONFIRM];
    prompts.extend(prompts::PAGES.into_iter().filter(|_| saved.items.len() > ON_A_PAGE));
    prompts.push(prompts::BACK);
    let has_rival = matches!(saved.items.first(), Some((Kind::Position, _)));
    let here = Choice::new("saved-this-position", Intent::Back).showing(steps(&standing));
    Page {
        choices: [here].into_iter().chain(others).collect(),
        prompts,
        ..Page::dialog(if has_rival { "saved-which" } else { "saved-title" })
    }
}

fn respond(
    intent: On<Intent>,
    (mut saved, mut selection): (ResMut<Saved>, ResMut<Selection>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    match *intent {
        Intent::Open(index) => match saved.items.get(index) {
            Some((Kind::Solution(_), recording)) => {
                commands
                    .trigger(ShowPreview { recording: recording.clone(), is_from_outside: false });
            }
            Some((_, recording)) => commands.trigger(Resume(recording.clone())),
            None => {}
        },
        Intent::TurnPage(pages) => {
            saved.page = page::turned(saved.page, pages, saved.items.len().div_ceil(ON_A_PAGE));
            selection.set(Overlay::Saved, 0);
            navigator.refresh();
        }
        Intent::Back | Intent::Pause | Intent::Leave => navigator.back(),
        _ => {}
    }
}
