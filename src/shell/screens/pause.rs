//! The pause menu.

use bevy::prelude::*;

use super::{
    heading::theme_name,
    layout::Layout,
    page::{self, Choice, Page, Selection},
    practice, prompts, saved,
};
use crate::{
    round::{Action, Readouts, Role, Start},
    shell::{
        files::AssetFiles,
        input::{Intent, Intents, Legend, Seating},
        runtime::Phase,
        session::{Again, CurrentRound, Leave, Perform, StageList},
        state::{Activity, Navigator, Notices, Overlay, in_front, is_on_board},
    },
    store::{Preferences, Store},
};

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Paused, describe);
    app.add_systems(Update, notice_turning.in_set(Phase::ReadInput));
    app.add_observer(open.run_if(is_on_board));
    app.add_observer(respond.run_if(in_front(Overlay::Paused)));
}

/// When a phone is turned, the board and the directions on it change under the player's thumbs.
fn notice_turning(
    layout: Res<Layout>,
    mut was_portrait: Local<bool>,
    mut intents: ResMut<Intents>,
) {
    if std::mem::replace(&mut *was_portrait, layout.is_portrait()) != layout.is_portrait() {
        intents.push_back(Intent::LookAway);
    }
}

fn open(
    intent: On<Intent>,
    (round, list, store, activity): (CurrentRound, StageList, Res<Store>, Res<State<Activity>>),
    (mut selection, mut notices): (ResMut<Selection>, ResMut<Notices>),
    mut navigator: Navigator,
) {
    let is_time_running = !round.start.is_turn_based() && *activity == Activity::Playing;
    let selected = match *intent {
        Intent::Back | Intent::Pause => 0,
        Intent::LookAway if is_time_running => 0,
        Intent::Again if round.start.contest().is_some() => 1,
        Intent::Leave => choices(&round, &list, &store).len() - 1,
        _ => return,
    };
    selection.set(Overlay::Paused, selected);
    // It may name keys that do nothing here.
    notices.end_echo();
    navigator.open(Overlay::Paused);
}

fn choices(round: &CurrentRound, list: &StageList, store: &Store) -> Vec<Choice> {
    let (start, can) = (&*round.start, round.start.abilities());
    let all = [
        (true, "pause-resume", Intent::Pause),
        (can.undo, "do-restart", Intent::Restart),
        (!can.undo, prompts::again(start).label, Intent::Again),
        (true, "do-help", Intent::Help),
        (true, "settings-title", Intent::Settings),
        (true, "do-theme", Intent::NextTheme),
        (start.stage.is_some() && !start.is_trial(), "do-levels", Intent::Levels),
        (practice::is_offered(start), "practice-title", Intent::Practice),
        (practice::route(start, list).is_some(), "pause-route", Intent::Watch),
        (start.is_trial(), "do-edit", Intent::Edit),
        (can.workshop, "toolbox-title", Intent::Toolbox),
        (can.narration, prompts::READ.label, Intent::ReadBoard),
        (!saved::items(&round.recording(), list, store).is_empty(), "saved-title", Intent::Saved),
        (can.hints, "pause-solution", Intent::PlaySolution),
        (true, "do-leave", Intent::Leave),
    ];
    let offered = all.into_iter().filter(|(applies, ..)| *applies);
    offered.map(|(_, label, intent)| Choice::new(label, intent)).collect()
}

fn describe(
    (round, list, readouts, store): (CurrentRound, StageList, Res<Readouts>, Res<Store>),
    (files, preferences): (Res<AssetFiles>, Res<Preferences>),
    (seating, legend): (Res<Seating>, Res<Legend>),
) -> Page {
    let mut choices = choices(&round, &list, &store);
    for choice in choices.iter_mut().filter(|choice| choice.intent == Intent::NextTheme) {
        choice.value = Some(theme_name(files.theme_of(round.start.game, &preferences)));
    }
    let references = readouts.iter().filter(|readout| readout.role == Role::Reference);
    let start = &*round.start;
    let controllers =
        start.people().enumerate().filter(|_| start.is_shared()).map(|(person, seat)| {
            (start.name_of(seat).into(), legend.controller(&seating, person, start.controls()))
        });
    Page {
        facts: controllers
            .chain(references.map(|it| (it.field.label.into(), it.text.clone())))
            .collect(),
        choices,
        prompts: vec![prompts::CHOOSE, prompts::CONFIRM, prompts::BACK],
        ..Page::dialog("pause-title")
    }
}

fn respond(
    intent: On<Intent>,
    (start, page): (Res<Start>, Res<Page>),
    (mut selection, mut intents): (ResMut<Selection>, ResMut<Intents>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let leave = page.choices.len() - 1;
    match *intent {
        Intent::Pause | Intent::Back => navigator.back(),
        Intent::Restart if start.abilities().undo => {
            navigator.back();
            commands.trigger(Perform::from(Action::Restart));
        }
        Intent::Again => commands.trigger(Again),
        on_board @ (Intent::PlaySolution | Intent::ReadBoard)
            if page.choices.iter().any(|choice| choice.intent == on_board) =>
        {
            navigator.back();
            intents.push_front(on_board);
        }
        Intent::Leave if selection.on(Overlay::Paused) == leave => commands.trigger(Leave),
        Intent::Leave => selection.set(Overlay::Paused, leave),
        _ => {}
    }
}
