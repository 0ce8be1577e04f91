//! What else can be done with the level in play and its collection, behind the pause menu.

use bevy::prelude::*;

use super::{current::CurrentLevel, reversing::PlayInReverse, solution_files::ExportLevels};
use crate::{
    codec::Recording,
    games::sokoban::History,
    phrase::Phrase,
    round::{self, Start},
    shell::{
        input::Intent,
        screens::{Choice, Page, Selection, heading, page, prompts},
        session::StageList,
        state::{Activity, Navigator, Notices, Overlay, in_front},
    },
    store::Store,
    text::excerpt,
};

const REVERSE: Intent = Intent::Open(0);
const BOOKMARK: Intent = Intent::Open(1);
const EXPORT: Intent = Intent::Open(2);
const IMPORT: Intent = Intent::Open(3);
const NOTES: Intent = Intent::Open(4);

const MOST_NOTES: usize = 30;
/// In characters.
const LONGEST_NOTE: usize = 600;

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Toolbox, describe);
    page::add(app, Overlay::Notes, describe_notes);
    app.add_observer(
        open.run_if(in_front(Overlay::Paused).and_then(resource_exists::<CurrentLevel>)),
    );
    app.add_observer(respond.run_if(in_front(Overlay::Toolbox)));
    let close = |intent: On<Intent>, mut navigator: Navigator| {
        if matches!(*intent, Intent::Back | Intent::Confirm | Intent::Leave) {
            navigator.back();
        }
    };
    app.add_observer(close.run_if(in_front(Overlay::Notes)));
}

fn open(intent: On<Intent>, mut selection: ResMut<Selection>, mut navigator: Navigator) {
    if *intent == Intent::Toolbox {
        selection.set(Overlay::Toolbox, 0);
        navigator.open(Overlay::Toolbox);
    }
}

fn describe((start, history, list): (Res<Start>, Res<History>, StageList)) -> Page {
    let all = [
        (true, "toolbox-edit", Intent::Edit),
        (true, "toolbox-reverse", REVERSE),
        (!history.steps().is_empty(), "toolbox-bookmark", BOOKMARK),
        (true, "pause-copy-board", Intent::CopyBoard),
        (!history.steps().is_empty(), "pause-copy-moves", Intent::CopyMoves),
        (true, "toolbox-paste-moves", Intent::Paste),
        (start.stage.is_some(), "toolbox-export", EXPORT),
        (true, "toolbox-import", IMPORT),
        (start.stage.is_some() && !list.stages().notes().is_empty(), "toolbox-notes", NOTES),
    ];
    Page {
        choices: all
            .into_iter()
            .filter(|it| it.0)
            .map(|(_, label, intent)| Choice::new(label, intent))
            .collect(),
        prompts: vec![prompts::CHOOSE, prompts::CONFIRM, prompts::BACK],
        ..Page::dialog("toolbox-title")
    }
}

fn describe_notes((start, list): (Res<Start>, StageList)) -> Page {
    let notes = list.stages().notes().iter().take(MOST_NOTES);
    Page {
        paragraphs: notes.map(|note| Phrase::verbatim(excerpt(note, LONGEST_NOTE))).collect(),
        prompts: vec![prompts::BACK],
        ..Page::dialog(heading::source(&start))
    }
}

fn respond(intent: On<Intent>, list: StageList, mut navigator: Navigator, mut commands: Commands) {
    match *intent {
        REVERSE => commands.trigger(PlayInReverse),
        BOOKMARK => {
            commands.queue(set_bookmark);
            navigator.go_to(Activity::Playing);
        }
        EXPORT => commands.trigger(ExportLevels(list.stages().clone())),
        IMPORT => navigator.open(Overlay::Import),
        NOTES => navigator.open(Overlay::Notes),
        Intent::Back | Intent::Pause | Intent::Leave => navigator.back(),
        _ => {}
    }
}

fn set_bookmark(world: &mut World) {
    let recording =
        Recording { start: world.resource::<Start>().clone(), log: round::straight_log(world) };
    world.resource::<Store>().keep_bookmark(recording);
    world.resource_mut::<Notices>().echo("toolbox-bookmarked");
}
