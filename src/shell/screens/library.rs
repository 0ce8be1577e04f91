//! Opens a file or the clipboard, or levels that were opened before.

use bevy::prelude::*;

use super::{
    page::{self, Choice, Page, Selection},
    prompts,
};
use crate::{
    shell::{
        input::Intent,
        session::exchange::Opened,
        state::{Activity, Navigator, Overlay, in_front},
    },
    store::{Collection, Incoming, Store},
    text::excerpt,
};

const ON_A_PAGE: usize = 6;

#[derive(Resource, Default)]
struct Library {
    collections: Vec<Collection>,
    page: usize,
    /// Whether choosing a collection removes it.
    is_forgetting: bool,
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
    library.is_forgetting &= count > 0;
    let all = library.collections.iter().enumerate();
    let known = all.skip(library.page * ON_A_PAGE).take(ON_A_PAGE).map(|(index, collection)| {
        let levels =
            format!("{} level{}", collection.levels, if collection.levels == 1 { "" } else { "s" });
        let name = excerpt(&collection.name, 27_usize.saturating_sub(levels.len()));
        Choice::new(name, Intent::Open(index)).showing(levels)
    });
    let mut prompts = vec![prompts::CHOOSE, prompts::CONFIRM];
    prompts.extend(prompts::PAGES.into_iter().filter(|_| count > ON_A_PAGE));
    prompts.push(prompts::BACK);
    if library.is_forgetting {
        let choices = [Choice::new("None", Intent::Back)].into_iter().chain(known).collect();
        return Page { choices, prompts, ..Page::dialog("Forget which?") };
    }
    let new = [
        Choice::new("Choose a file…", Intent::OpenFile),
        Choice::new("Paste levels or a link", Intent::Paste),
    ];
    let forget = (count > 0).then(|| Choice::new("Forget one…", Intent::Forget));
    let choices = new.into_iter().chain(known).chain(forget).collect();
    Page { choices, prompts, ..Page::dialog("Open") }
}

fn respond(
    intent: On<Intent>,
    (mut library, store): (ResMut<Library>, Res<Store>),
    mut selection: ResMut<Selection>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    match *intent {
        Intent::Open(index) if let Some(collection) = library.collections.get(index) => {
            if !library.is_forgetting {
                return commands.trigger(Opened(collection.stages().map(Incoming::Levels)));
            }
            store.forget_collection(collection);
        }
        Intent::TurnPage(pages) => {
            let count = library.collections.len().div_ceil(ON_A_PAGE);
            library.page = page::turned(library.page, pages, count);
        }
        Intent::Forget => library.is_forgetting = true,
        Intent::Back if library.is_forgetting => library.is_forgetting = false,
        Intent::Back | Intent::Leave => return navigator.back(),
        _ => return,
    }
    selection.set(Overlay::Library, 0);
    navigator.refresh();
}
