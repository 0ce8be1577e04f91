//! Opens a file or the clipboard, or levels that were opened before.

use bevy::prelude::*;

use super::{
    page::{self, Choice, Page, Selection},
    prompts,
};
use crate::{
    phrase::phrase,
    shell::{
        input::Intent,
        session::exchange::Opened,
        state::{Activity, Navigator, Overlay, in_front},
    },
    store::{Collection, Incoming, Store},
    text::telling_excerpt,
};

const ON_A_PAGE: usize = 6;
/// In characters.
const LONGEST_NAME: usize = 30;

#[derive(Resource, Default)]
struct Library {
    collections: Vec<Collection>,
    page: usize,
    purpose: Purpose,
}

#[derive(Clone, Default)]
enum Purpose {
    #[default]
    Opening,
    Forgetting,
    /// The player is asked whether to forget this one.
    Asking(Collection),
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>();
    page::add(app, Overlay::Library, describe);
    app.add_observer(open.run_if(in_front(Activity::Menu)));
    app.add_observer(respond.run_if(in_front(Overlay::Library)));
}

fn open(
    intent: On<Intent>,
    (mut library, mut selection): (ResMut<Library>, ResMut<Selection>),
    mut navigator: Navigator,
) {
    if *intent == Intent::Library {
        *library = default();
        selection.set(Overlay::Library, 0);
        navigator.open(Overlay::Library);
    }
}

fn describe(mut library: ResMut<Library>, store: Res<Store>) -> Page {
    library.collections = store.collections();
    let count = library.collections.len();
    library.page = library.page.min(count.saturating_sub(1) / ON_A_PAGE);
    let name_of = |collection: &Collection| {
        telling_excerpt(
            &collection.name,
            library.collections.iter().map(|it| &*it.name),
            LONGEST_NAME,
        )
    };
    let all = library.collections.iter().enumerate();
    let known = all.skip(library.page * ON_A_PAGE).take(ON_A_PAGE).map(|(index, collection)| {
        let levels = phrase!("count-levels", count = collection.levels);
        Choice::new(name_of(collection), Intent::Open(index)).showing(levels)
    });
    let mut prompts = vec![prompts::CHOOSE, prompts::CONFIRM];
    let has_pages = count > ON_A_PAGE && !matches!(library.purpose, Purpose::Asking(_));
    prompts.extend(prompts::PAGES.into_iter().filter(|_| has_pages));
    prompts.push(prompts::BACK);
    match &library.purpose {
        Purpose::Opening => {
            let new = [
                Choice::new("library-choose", Intent::OpenFile),
                Choice::new("library-paste", Intent::Paste),
            ];
            let forget = (count > 0).then(|| Choice::new("library-forget-one", Intent::Forget));
            let choices = new.into_iter().chain(known).chain(forget).collect();
            Page { choices, prompts, ..Page::dialog("do-open") }
        }
        Purpose::Forgetting => {
            let choices =
                [Choice::new("library-none", Intent::Back)].into_iter().chain(known).collect();
            Page { choices, prompts, ..Page::dialog("library-forget-which") }
        }
        Purpose::Asking(collection) => Page {
            paragraphs: vec![phrase!("library-forget-advice", name = name_of(collection))],
            choices: vec![
                Choice::new("library-keep", Intent::Back),
                Choice::new("library-forget", Intent::Forget),
            ],
            prompts,
            ..Page::dialog("library-forget-question")
        },
    }
}

fn respond(
    intent: On<Intent>,
    (mut library, store): (ResMut<Library>, Res<Store>),
    mut selection: ResMut<Selection>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    match (*intent, library.purpose.clone()) {
        (Intent::Open(index), purpose) if let Some(collection) = library.collections.get(index) => {
            if matches!(purpose, Purpose::Opening) {
                return commands.trigger(Opened(collection.stages().map(Incoming::Levels)));
            }
            library.purpose = Purpose::Asking(collection.clone());
        }
        (Intent::TurnPage(pages), _) => {
            let count = library.collections.len().div_ceil(ON_A_PAGE);
            library.page = page::turned(library.page, pages, count);
        }
        (Intent::Forget, Purpose::Asking(collection)) => {
            store.forget_collection(&collection);
            library.purpose = Purpose::Opening;
        }
        (Intent::Forget, _) | (Intent::Back, Purpose::Asking(_)) => {
            library.purpose = Purpose::Forgetting
        }
        (Intent::Back, Purpose::Forgetting) => library.purpose = Purpose::Opening,
        (Intent::Back | Intent::Leave, _) => return navigator.back(),
        _ => return,
    }
    selection.set(Overlay::Library, 0);
    navigator.refresh();
}
