//! Writes levels with the player's solutions as a `.sok` file, and takes in the solutions of one.

use bevy::prelude::*;

use crate::{
    codec::Recording,
    games::{STAGE_GAME, sokoban},
    phrase::phrase,
    puzzle::{
        formats::{self, Entry},
        solver::Measure,
    },
    round::{ActionLog, Board, Start},
    shell::{
        input::Intent,
        runtime::{Phase, awake::Awake},
        screens::{Choice, Page, page, prompts},
        session::exchange::{Download, Opened},
        state::{Navigator, Notices, Overlay, in_front},
    },
    stages::Stages,
    store::{Incoming, Store},
    text::printable,
};

/// Each solution is played through and saved, so a long file takes many frames.
const LEVELS_IN_A_FRAME: usize = 12;

#[derive(Event)]
pub(super) struct ExportLevels(pub Stages);

/// It exists while a file's solutions are taken in.
#[derive(Resource)]
struct Import {
    stages: Stages,
    done: usize,
    solved: usize,
}

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Import, describe);
    app.add_observer(export).add_observer(begin_import.run_if(in_front(Overlay::Import)));
    let close = |intent: On<Intent>, mut navigator: Navigator| {
        if matches!(*intent, Intent::Back | Intent::Leave) {
            navigator.back();
        }
    };
    app.add_observer(close.run_if(in_front(Overlay::Import)));
    app.add_systems(Update, import_some.run_if(resource_exists::<Import>).in_set(Phase::Receive));
}

fn start_of(entry: &Entry) -> Option<Start> {
    let board = Board { text: entry.level.as_ref().ok()?.text().into(), par: None };
    Some(Start::new(STAGE_GAME, &STAGE_GAME.modes[0], 0).with_stage((default(), board)))
}

/// With the player's solutions first, and then the file's own.
fn write_level(entry: &Entry, store: &Store) -> Option<String> {
    let start = start_of(entry)?;
    let kept = store
        .solutions(&start)
        .into_iter()
        .filter_map(|it| sokoban::steps_of(start.board.as_ref()?, &it.1.log));
    let mut solutions = Vec::new();
    for steps in kept.chain(entry.solutions()) {
        if !solutions.contains(&steps) {
            solutions.push(steps);
        }
    }
    formats::write_in_collection(
        entry.level.as_ref().ok()?,
        (entry.title.as_deref(), entry.author.as_deref()),
        &solutions,
    )
}

fn export(
    it: On<ExportLevels>,
    store: Res<Store>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let stages = &it.0;
    let levels =
        Vec::from_iter(stages.entries().iter().filter_map(|entry| write_level(entry, &store)));
    if levels.len() < stages.count() {
        notices.post(phrase!("toolbox-left-out", count = stages.count() - levels.len()));
    }
    if stages.has_garbled_notes() {
        notices.post("toolbox-garbled-notes");
    }
    if !levels.is_empty() {
        // A tag comes last, so that no note is taken for the name of the first level.
        let notes = String::from_iter(
            stages.notes().iter().map(|note| format!("; {}\n\n", printable(note))),
        );
        let preface =
            stages.title().map(|title| format!("{notes}Collection: {}\n\n", printable(title)));
        commands.trigger(Download(preface.unwrap_or_default() + &levels.concat()));
    }
}

fn describe() -> Page {
    Page {
        paragraphs: vec!["toolbox-import-advice".into()],
        choices: vec![
            Choice::new("library-choose", Intent::OpenFile),
            Choice::new("toolbox-paste-file", Intent::Paste),
        ],
        prompts: vec![prompts::CHOOSE, prompts::CONFIRM, prompts::BACK],
        ..Page::dialog("toolbox-import")
    }
}

fn begin_import(
    opened: On<Opened>,
    running: Option<Res<Import>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match &opened.0 {
        Ok(Incoming::Levels(_)) if running.is_some() => notices.echo("toolbox-import-busy"),
        Ok(Incoming::Levels(stages)) => {
            commands.insert_resource(Import { stages: stages.clone(), done: 0, solved: 0 })
        }
        _ => {}
    }
}

/// Solutions are kept by their boards, so they reach whichever collection has those.
fn import_some(
    (mut import, store): (ResMut<Import>, Res<Store>),
    (mut notices, mut awake): (ResMut<Notices>, ResMut<Awake>),
    mut commands: Commands,
) {
    let Import { stages, done, solved } = &mut *import;
    for entry in stages.entries().iter().skip(*done).take(LEVELS_IN_A_FRAME) {
        let solutions = Measure::best_of(entry.solutions().filter(|steps| !steps.is_empty()));
        for (steps, start) in solutions.iter().filter_map(|steps| Some((steps, start_of(entry)?))) {
            store.keep_solution(&Recording {
                start,
                log: ActionLog::of(sokoban::push_by_push(steps)),
            });
        }
        (*done, *solved) = (*done + 1, *solved + usize::from(!solutions.is_empty()));
    }
    let is_running = *done < stages.count();
    Notices::show_progress(
        &mut notices,
        is_running.then(|| phrase!("toolbox-importing", percent = 100 * *done / stages.count())),
    );
    if !is_running {
        notices.echo(phrase!("toolbox-imported", count = *solved, all = stages.count()));
        commands.remove_resource::<Import>();
    }
    awake.keep();
}
