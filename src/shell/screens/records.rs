//! The ten best results of each game, mode and speed that has any, and the daily streak.

use bevy::prelude::*;

use super::{
    Choice, Page, Screen, Selection,
    hints::{self, Hint},
    offer, page,
};
use crate::{
    calendar::Day,
    round::star_marks,
    shell::input::Intent,
    store::{Listing, Store, Table},
    text::excerpt,
};

#[derive(Resource, Default)]
struct Records {
    tables: Vec<(Table, Vec<Listing>)>,
    /// At first, the table with the latest result.
    shown: Option<usize>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Records), describe.pipe(page::show));
    app.add_observer(respond.run_if(in_state(Screen::Records)));
}

pub(super) fn open(world: &mut World) {
    world.insert_resource(Records::default());
    world.resource_mut::<Selection>().set(Screen::Records, 0);
    world.resource_mut::<NextState<Screen>>().set(Screen::Records);
}

fn describe(mut records: ResMut<Records>, store: Res<Store>) -> Page {
    let Records { tables, shown } = &mut *records;
    if shown.is_none() {
        tables.extend(Table::all().into_iter().map(|table| (table, store.results(table))));
        tables.retain(|(_, listings)| !listings.is_empty());
        *shown = (0..tables.len()).max_by_key(|&at| tables[at].1.iter().map(|it| it.saved).max());
    }
    let Some(shown) = *shown else {
        let advice = "None yet. Finish a round, and it is kept here with its replay.";
        return Page {
            paragraphs: vec![advice.into()],
            hints: vec![hints::BACK],
            ..Page::dialog("Records")
        };
    };
    let (table, listings) = &tables[shown];
    let mut hints = vec![Hint::key("Replay", Intent::Confirm)];
    if tables.len() > 1 {
        hints.push(Hint::button("Previous", Intent::TurnPage(-1)));
        hints.push(Hint::button("Next", Intent::TurnPage(1)));
    }
    hints.push(hints::BACK);
    let mut facts = vec![("Records".into(), format!("{} of {}", shown + 1, tables.len()))];
    let streak = store.streak(Day::today());
    if streak > 0 || table.mode.is_daily {
        facts.push(("Daily streak".into(), streak.to_string()));
    }
    Page {
        game: Some(table.game),
        facts,
        choices: listings.iter().enumerate().map(|(index, it)| choice(index, it, table)).collect(),
        hints,
        ..Page::dialog(table.to_string())
    }
}

fn choice(index: usize, listing: &Listing, table: &Table) -> Choice {
    let mark = if listing.hinted { " hint" } else { "" };
    let score = listing.standing.score;
    let (name, value) = match listing.standing.effort {
        Some(effort) if table.mode.tier.is_some() => {
            let bombs =
                format!("{} bomb{}", effort.boxes, if effort.boxes == 1 { "" } else { "s" });
            (score.to_string(), format!("{bombs} {}{mark}", star_marks(effort.stars)))
        }
        Some(effort) => {
            let title = excerpt(listing.title.as_deref().unwrap_or("Untitled"), 15 - mark.len());
            (title, format!("{} {}{mark}", score.with_unit(), star_marks(effort.stars)))
        }
        None => (score.with_unit(), Day::at(listing.saved).to_string()),
    };
    let label = format!("{:>2}. {name}", index + 1);
    let sideways = Some([-1, 1].map(Intent::TurnPage));
    Choice { sideways, ..Choice::new(label, Intent::Open(index)).showing(value) }
}

fn respond(
    intent: On<Intent>,
    (mut records, store): (ResMut<Records>, Res<Store>),
    mut selection: ResMut<Selection>,
    mut commands: Commands,
) {
    match (*intent, records.shown) {
        (Intent::Open(index), Some(shown)) => {
            let recording = records.tables[shown].1.get(index).and_then(|it| store.replay_of(it));
            commands.queue(|world: &mut World| match recording {
                Some(recording) => offer::open(world, recording, Screen::Records),
                // Another window has displaced it.
                None => open(world),
            });
        }
        (Intent::TurnPage(pages), Some(shown)) => {
            records.shown = Some(page::turned(shown, pages, records.tables.len()));
            selection.set(Screen::Records, 0);
            commands.set_state(Screen::Records);
        }
        (Intent::Back | Intent::Leave, _) => commands.set_state(Screen::Menu),
        _ => {}
    }
}
