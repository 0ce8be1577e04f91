//! What else there is for the round in play: the other positions of its board, its solutions and
//! bookmarks, and the other unfinished maps of its mode.

use bevy::prelude::*;

use super::{
    page::{self, Choice, Page, Selection},
    preview::ShowPreview,
    prompts,
};
use crate::{
    codec::Recording,
    phrase::{Phrase, phrase},
    round::{Standing, Start},
    shell::{
        input::Intent,
        session::{CurrentRound, Resume, StageList},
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
    /// A solution that the level's file gives.
    Given,
    Bookmark,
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

pub(super) fn items(round: &Recording, list: &StageList, store: &Store) -> Vec<(Kind, Recording)> {
    let start = &round.start;
    let has_maps = start.keeps_position() && start.stage.is_none();
    let maps = has_maps.then(|| store.maps_begun(start.game, start.mode)).into_iter().flatten();
    let text_of = |round: &Recording| round.start.board.as_ref().map(|board| board.text.clone());
    let maps = maps.filter(|map| text_of(map) != text_of(round)).map(|map| (Kind::Map, map));
    let positions = store.other_positions(round).into_iter().map(|it| (Kind::Position, it));
    let solutions = store.solutions(start).into_iter().map(|it| (Kind::Solution(it.0), it.1));
    let of_file = start
        .stage
        .iter()
        .filter(|_| !list.is_campaign())
        .flat_map(|it| list.stages().solutions(it.number));
    let given = of_file.map(|log| {
        (Kind::Given, Recording { start: Start { target: None, ..start.clone() }, log })
    });
    let bookmarks = store.bookmarks(start).into_iter().map(|it| (Kind::Bookmark, it));
    positions.chain(solutions).chain(given).chain(bookmarks).chain(maps).collect()
}

fn open(
    _: On<ShowSaved>,
    (round, list, store, overlay): (CurrentRound, StageList, Res<Store>, Res<State<Overlay>>),
    (mut saved, mut selection): (ResMut<Saved>, ResMut<Selection>),
    mut navigator: Navigator,
) {
    *saved = Saved { items: items(&round.recording(), &list, &store), page: 0 };
    selection.set(Overlay::Saved, 0);
    match **overlay {
        Overlay::Saved => navigator.refresh(),
        _ => navigator.open(Overlay::Saved),
    }
}

fn steps(standing: &Standing) -> Phrase {
    phrase!("count-steps", count = standing.grade.as_ref().map_or(0, |grade| grade.moves))
}

fn describe(mut saved: ResMut<Saved>, standing: Res<Standing>, store: Res<Store>) -> Page {
    // The preview may have forgotten one.
    saved.items.retain(|(kind, it)| !matches!(kind, Kind::Bookmark) || store.has_bookmark(it));
    saved.page = saved.page.min(saved.items.len().saturating_sub(1) / ON_A_PAGE);
    let solutions = saved
        .items
        .iter()
        .filter_map(|it| if let Kind::Solution(figures) = it.0 { Some(figures) } else { None });
    let all = saved.items.iter().enumerate().skip(saved.page * ON_A_PAGE).take(ON_A_PAGE);
    let others = all.map(|(index, (kind, recording))| {
        let reached = || recording.run().map(|it| steps(it.resource())).unwrap_or_default();
        let (label, value) = match kind {
            Kind::Position => (phrase!("saved-other-position"), reached()),
            Kind::Solution(figures) => {
                (figures.distinction(solutions.clone()).into(), figures.summary())
            }
            Kind::Given => (
                phrase!("saved-given"),
                Solved::of(recording).map(Solved::counts).unwrap_or_default(),
            ),
            Kind::Bookmark => (phrase!("saved-bookmark"), reached()),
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
            Some((Kind::Solution(_) | Kind::Given | Kind::Bookmark, recording)) => {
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
