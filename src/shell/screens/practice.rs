//! Help with a stage of a journey: practice from a checkpoint, and its route to watch.

use bevy::prelude::*;

use super::{
    page::{self, Choice, Page, Selection},
    prompts,
};
use crate::{
    codec::Recording,
    round::{Checkpoint, Start},
    shell::{
        input::Intent,
        session::{Enter, StageList, Watch},
        state::{Activity, Navigator, Overlay, Screen, in_front},
    },
    store::Store,
};

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Practice, describe);
    app.add_observer(open.run_if(resource_exists::<Start>));
    app.add_observer(respond.run_if(in_front(Overlay::Practice)));
    app.add_observer(show_route.run_if(in_front(Overlay::Paused)));
}

pub(super) fn is_offered(start: &Start) -> bool {
    start.mode.journey.is_some_and(|journey| !journey.checkpoints.is_empty())
}

pub(super) fn route(start: &Start, list: &StageList) -> Option<Recording> {
    let log = list.of(start.mode).route(start.stage.as_ref()?.number)?.clone();
    Some(Recording { start: Start { target: None, ghost: None, ..start.clone() }, log })
}

fn show_route(intent: On<Intent>, start: Res<Start>, list: StageList, mut commands: Commands) {
    if let Some(recording) = (*intent == Intent::Watch).then(|| route(&start, &list)).flatten() {
        commands.trigger(Watch(recording));
    }
}

fn reached(start: &Start, store: &Store) -> &'static [Checkpoint] {
    let all = start.mode.journey.map_or(&[][..], |journey| journey.checkpoints);
    let best = store.best_run(start).map(|it| it.standing.score);
    &all[..all.partition_point(|it| it.seconds == 0 || Some(it.time()) <= best)]
}

fn open(
    intent: On<Intent>,
    (start, store, screen): (Res<Start>, Res<Store>, Res<State<Screen>>),
    mut selection: ResMut<Selection>,
    mut navigator: Navigator,
) {
    let is_at_rest = matches!(
        **screen,
        Screen::Activity(Activity::Ready | Activity::Finished) | Screen::Overlay(Overlay::Paused)
    );
    if matches!(*intent, Intent::Practice | Intent::Hint) && is_at_rest && is_offered(&start) {
        // Somebody who is practising most likely wants to stop.
        let last = reached(&start, &store).len() - usize::from(start.practice.is_none());
        selection.set(Overlay::Practice, last);
        navigator.open(Overlay::Practice);
    }
}

fn describe(start: Res<Start>, store: Res<Store>) -> Page {
    let reached = reached(&start, &store);
    let checkpoints = reached.iter().enumerate().map(|(index, checkpoint)| {
        Choice::new(checkpoint.name, Intent::Open(index)).showing(checkpoint.time().with_unit())
    });
    let stop = start.practice.map(|_| Choice::new("practice-stop", Intent::Open(reached.len())));
    Page {
        paragraphs: vec!["practice-note".into()],
        choices: checkpoints.chain(stop).collect(),
        prompts: vec![prompts::CHOOSE, prompts::CONFIRM, prompts::BACK],
        ..Page::dialog("practice-title")
    }
}

fn respond(
    intent: On<Intent>,
    (start, store): (Res<Start>, Res<Store>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    match *intent {
        Intent::Open(index) => {
            let practice = (index < reached(&start, &store).len()).then_some(index as u8);
            let start = Start { practice, target: None, ghost: None, ..start.clone() };
            commands.trigger(Enter::at_start(start));
        }
        Intent::Back | Intent::Leave => navigator.back(),
        _ => {}
    }
}
