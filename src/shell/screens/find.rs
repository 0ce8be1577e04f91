//! Narrows the level picker down, or leads it to the next level that is not solved.

use bevy::prelude::*;

use super::{
    levels::{Filter, Picker},
    page::{self, Choice, Page, Selection},
    prompts,
    typing::{AskForText, TextGiven},
};
use crate::{
    phrase::Phrase,
    shell::{
        input::Intent,
        state::{Navigator, Notices, Overlay, in_front},
    },
    store::Store,
    text::excerpt,
};

const SEARCH: &str = "find-by-title";

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Find, describe);
    app.add_observer(open.run_if(in_front(Overlay::Levels)));
    app.add_observer(respond.run_if(in_front(Overlay::Find)));
    app.add_observer(search.run_if(resource_exists::<Picker>));
}

fn open(intent: On<Intent>, mut selection: ResMut<Selection>, mut navigator: Navigator) {
    if *intent == Intent::Search {
        selection.set(Overlay::Find, 0);
        navigator.open(Overlay::Find);
    }
}

fn describe(picker: Res<Picker>) -> Page {
    let Filter { words, hides_solved } = picker.filter();
    let mut choices = vec![
        Choice {
            value: Some(excerpt(words, 12)).filter(|it| !it.is_empty()).map(Phrase::from),
            ..Choice::new(SEARCH, Intent::Open(0))
        },
        Choice::new("find-hide-solved", Intent::Open(1)).showing(if *hides_solved {
            "settings-on"
        } else {
            "settings-off"
        }),
        Choice::new("find-next-unsolved", Intent::Open(2)),
    ];
    choices.extend(
        (*picker.filter() != Filter::default())
            .then(|| Choice::new("find-show-all", Intent::Open(3))),
    );
    Page {
        choices,
        prompts: vec![prompts::CHOOSE, prompts::CONFIRM, prompts::BACK],
        ..Page::dialog("find-title")
    }
}

fn respond(
    intent: On<Intent>,
    (mut picker, store, mut notices): (ResMut<Picker>, Res<Store>, ResMut<Notices>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let filter = picker.filter().clone();
    let has_found = match *intent {
        Intent::Open(0) | Intent::Search => {
            return commands.trigger(AskForText::new(SEARCH, filter.words));
        }
        Intent::Open(1) => {
            picker.narrow(Filter { hides_solved: !filter.hides_solved, ..filter }, &store)
        }
        Intent::Open(2) => picker.select_next_unsolved(&store),
        Intent::Open(_) => picker.narrow(default(), &store),
        Intent::Back | Intent::Leave => true,
        _ => return,
    };
    if has_found { navigator.back() } else { notices.echo("find-all-solved") }
}

fn search(
    given: On<TextGiven>,
    (mut picker, store, mut notices): (ResMut<Picker>, Res<Store>, ResMut<Notices>),
    mut navigator: Navigator,
) {
    if given.label == SEARCH {
        let filter = Filter { words: given.text.clone(), ..picker.filter().clone() };
        if picker.narrow(filter, &store) { navigator.back() } else { notices.echo("find-no-match") }
    }
}
