//! The ten best results of each game, mode and speed that has any, and the daily streak.

use bevy::prelude::*;

use super::{
    heading::stage_title,
    page::{self, Choice, Page, Selection},
    preview::ShowPreview,
    prompts::{self, Prompt},
};
use crate::{
    phrase::{Phrase, phrase},
    round::{Skill, star_rating},
    shell::{
        files::AssetFiles,
        input::Intent,
        state::{Activity, Navigator, Overlay, in_front},
    },
    store::{Listing, Store, Table},
};

/// A result with its place, or in a journey with the number of its stage.
type Numbered = (Option<usize>, Listing);

/// The default one has yet to be read from the store.
#[derive(Resource, Default)]
pub(super) struct Records {
    tables: Vec<(Table, Vec<Numbered>)>,
    /// At first, the table with the latest result.
    shown: Option<usize>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Records>();
    page::add(app, Overlay::Records, describe);
    app.add_observer(open.run_if(in_front(Activity::Menu)));
    app.add_observer(respond.run_if(in_front(Overlay::Records)));
}

fn open(intent: On<Intent>, mut records: ResMut<Records>, mut navigator: Navigator) {
    if *intent == Intent::Records {
        *records = default();
        navigator.open(Overlay::Records);
    }
}

fn describe(
    mut records: ResMut<Records>,
    (store, files): (Res<Store>, Res<AssetFiles>),
    mut selection: ResMut<Selection>,
) -> Page {
    let Records { tables, shown } = &mut *records;
    if shown.is_none() {
        selection.set(Overlay::Records, 0);
        let numbered = |table| store.numbered_results(table, |mode| files.stages_of(mode));
        tables.extend(Table::all().into_iter().map(|table| (table, numbered(table))));
        tables.retain(|(_, listings)| !listings.is_empty());
        *shown = (0..tables.len()).max_by_key(|&at| tables[at].1.iter().map(|it| it.1.saved).max());
    }
    let Some(shown) = *shown else {
        return Page {
            paragraphs: vec!["records-none".into()],
            prompts: vec![prompts::BACK],
            ..Page::dialog("records-title")
        };
    };
    let (table, listings) = &tables[shown];
    let mut prompts = vec![Prompt::key("field-replay", Intent::Confirm)];
    if tables.len() > 1 {
        prompts.push(Prompt::button("do-previous", Intent::TurnPage(-1)));
        prompts.push(Prompt::button("do-next", Intent::TurnPage(1)));
    }
    prompts.push(prompts::BACK);
    let number = (
        "records-table".into(),
        phrase!("records-table-number", number = shown + 1, count = tables.len()),
    );
    let mut facts = Vec::from_iter((tables.len() > 1).then_some(number));
    let streak = store.streak(table.game, store.today());
    if table.mode.abilities.has_rivals() {
        let wins = Skill::ALL.into_iter().zip(store.wins(table.game));
        facts.extend(
            wins.map(|(skill, count)| (skill.title(), phrase!("count-wins", count = count))),
        );
    } else if streak > 0 || table.mode.is_daily {
        facts.push(("records-streak".into(), streak.into()));
    }
    Page {
        game: Some(table.game),
        facts,
        choices: listings.iter().enumerate().map(|(index, it)| choice(index, it, table)).collect(),
        prompts,
        ..Page::dialog(table.title())
    }
}

fn choice(index: usize, (number, listing): &Numbered, table: &Table) -> Choice {
    let (score, day) = (listing.standing.score, Phrase::verbatim(listing.day()));
    let grade = listing.standing.grade.as_ref();
    let (name, value) = match grade {
        Some(_) if table.mode.is_daily => (Phrase::verbatim(score), day),
        Some(grade) if let Some(remark) = table.game.remark => {
            (Phrase::verbatim(score), remark(grade))
        }
        _ if grade.is_some() || table.mode.journey.is_some() => (
            listing.title.as_deref().map_or("records-untitled".into(), stage_title),
            score.with_unit(),
        ),
        _ => (score.with_unit(), day),
    };
    let stars = grade.map(|grade| star_rating(grade.stars));
    let mark = listing.hinted.then(|| "best-hinted".into());
    let label =
        Phrase::series(number.map(|it| format!("{it:>2}.").into()).into_iter().chain([name]));
    let value = Phrase::series([value].into_iter().chain(stars).chain(mark));
    let sideways = Some([-1, 1].map(Intent::TurnPage));
    Choice { sideways, is_abridged: true, ..Choice::new(label, Intent::Open(index)).showing(value) }
}

fn respond(
    intent: On<Intent>,
    (mut records, store): (ResMut<Records>, Res<Store>),
    mut selection: ResMut<Selection>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    match (*intent, records.shown) {
        (Intent::Open(index), Some(shown)) => {
            let listing = records.tables[shown].1.get(index);
            if let Some(recording) = listing.and_then(|it| store.replay_of(&it.1)) {
                return commands.trigger(ShowPreview { recording, is_from_outside: false });
            }
            // Another window has displaced it.
            *records = default();
        }
        (Intent::TurnPage(pages), Some(shown)) => {
            records.shown = Some(page::turned(shown, pages, records.tables.len()));
            selection.set(Overlay::Records, 0);
        }
        (Intent::Back | Intent::Leave, _) => return navigator.back(),
        _ => return,
    }
    navigator.refresh();
}
