//! The editor's menu: whatever changes the whole level, or hands it on.

use bevy::prelude::*;

use super::{
    furnishing::Furnish,
    screen::HELP,
    tools::{Hand, replace_board},
    watch::Watch,
    work::Work,
};
use crate::{
    codec::{LONGEST_TITLE, Recording},
    games::sokoban,
    grid::Size,
    phrase::{Phrase, phrase},
    puzzle::{draft::Draft, formats, generator::Tier, moves::count_pushes},
    shell::{
        input::Intent,
        screens::{AskForText, Choice, Page, Selection, TextGiven, page, prompts, turned},
        session::{
            self, Leave,
            exchange::{Copied, Opened, Share},
        },
        state::{Activity, Navigator, Notices, Overlay, in_front},
    },
    store::Incoming,
    text::{decode, excerpt},
};

const FILL: Intent = Intent::Open(0);
const DIFFICULTY: Intent = Intent::Open(1);
const HARDEN: Intent = Intent::Open(2);
const WIDTH: Intent = Intent::Open(3);
const HEIGHT: Intent = Intent::Open(4);
const ROTATE: Intent = Intent::Open(5);
const MIRROR: Intent = Intent::Open(6);
const TIDY: Intent = Intent::Open(7);
const TITLE: Intent = Intent::Open(8);
const AUTHOR: Intent = Intent::Open(9);

const TIERS: [(Tier, &str); 3] =
    [(Tier::Easy, "bombs-easy"), (Tier::Medium, "bombs-medium"), (Tier::Hard, "bombs-hard")];

/// An index into [`TIERS`].
#[derive(Resource)]
struct Difficulty(usize);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Difficulty(1));
    page::add(app, Overlay::EditorMenu, describe);
    app.add_observer(open.run_if(in_front(Activity::Editing)));
    app.add_observer(respond.run_if(in_front(Overlay::EditorMenu)));
    app.add_observer(
        hand_on.run_if(in_front(Activity::Editing).or_else(in_front(Overlay::EditorMenu))),
    );
    app.add_observer(take_text.run_if(in_state(Activity::Editing)));
    app.add_observer(take_board.run_if(in_state(Activity::Editing)));
}

fn choices(work: &Work, difficulty: &Difficulty) -> Vec<Choice> {
    let (level, size) = (&work.level, work.level.board.size());
    let adjustable = |label, intent, value: Phrase| Choice {
        sideways: Some([Intent::Adjust(-1), Intent::Adjust(1)]),
        ..Choice::new(label, intent).showing(value)
    };
    let name = |label, intent, text| Choice {
        value: Some(excerpt(text, 9)).filter(|it| !it.is_empty()).map(Phrase::from),
        ..Choice::new(label, intent)
    };
    vec![
        Choice::new("editor-fill", FILL),
        adjustable("editor-difficulty", DIFFICULTY, TIERS[difficulty.0].1.into()),
        Choice::new("editor-harden", HARDEN),
        Choice::new("editor-watch", Intent::Watch),
        Choice::new("editor-tidy", TIDY),
        Choice::new("editor-rotate", ROTATE),
        Choice::new("editor-mirror", MIRROR),
        adjustable("editor-width", WIDTH, (size.width as u32).into()),
        adjustable("editor-height", HEIGHT, (size.height as u32).into()),
        Choice::new("editor-paste", Intent::Paste),
        Choice::new("editor-copy", Intent::CopyBoard),
        name("editor-name", TITLE, &level.title),
        name("editor-author", AUTHOR, &level.author),
        Choice::new("do-share", Intent::Share),
        Choice::new("own-title", Intent::Editor),
        Choice::new("do-help", Intent::Help),
        Choice::new("do-leave", Intent::Leave),
    ]
}

fn describe(work: Res<Work>, difficulty: Res<Difficulty>) -> Page {
    Page {
        choices: choices(&work, &difficulty),
        help: HELP,
        prompts: vec![prompts::CHOOSE, prompts::CONFIRM, prompts::BACK],
        ..Page::dialog("editor-title")
    }
}

fn open(
    intent: On<Intent>,
    (work, difficulty): (Res<Work>, Res<Difficulty>),
    mut selection: ResMut<Selection>,
    mut navigator: Navigator,
) {
    match *intent {
        Intent::Back | Intent::Pause => selection.set(Overlay::EditorMenu, 0),
        Intent::Leave => selection.set(Overlay::EditorMenu, choices(&work, &difficulty).len() - 1),
        _ => return,
    }
    navigator.open(Overlay::EditorMenu);
}

fn respond(
    intent: On<Intent>,
    (mut work, mut hand, mut difficulty): (ResMut<Work>, ResMut<Hand>, ResMut<Difficulty>),
    (page, mut selection): (Res<Page>, ResMut<Selection>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let (level, size, last) = (&work.level, work.level.board.size(), page.choices.len() - 1);
    let selected = page.choices[selection.on(Overlay::EditorMenu).min(last)].intent;
    match (*intent, selected) {
        (DIFFICULTY, _) => difficulty.0 = turned(difficulty.0, 1, TIERS.len()),
        (Intent::Adjust(steps), DIFFICULTY) => {
            difficulty.0 = turned(difficulty.0, steps, TIERS.len())
        }
        (Intent::Adjust(steps), _) => {
            let (across, down) = if selected == WIDTH { (steps, 0) } else { (0, steps) };
            replace_board(
                level.board.resized(Size::new(size.width + across, size.height + down)),
                &mut work,
                &mut hand,
            );
        }
        (WIDTH, _) => commands.trigger(AskForText::new("editor-width", size.width)),
        (HEIGHT, _) => commands.trigger(AskForText::new("editor-height", size.height)),
        (TITLE, _) => commands.trigger(AskForText::new("editor-name", &level.title)),
        (AUTHOR, _) => commands.trigger(AskForText::new("editor-author", &level.author)),
        (Intent::Leave, Intent::Leave) => commands.trigger(Leave),
        (Intent::Leave, _) => selection.set(Overlay::EditorMenu, last),
        (closing @ (FILL | HARDEN | ROTATE | MIRROR | TIDY | Intent::Back | Intent::Pause), _) => {
            match closing {
                FILL => commands.trigger(Furnish::Fill(TIERS[difficulty.0].0)),
                HARDEN => commands.trigger(Furnish::Harden),
                ROTATE => replace_board(level.board.rotated(), &mut work, &mut hand),
                MIRROR => replace_board(level.board.mirrored(), &mut work, &mut hand),
                TIDY => replace_board(level.board.with_tidy_walls(), &mut work, &mut hand),
                _ => {}
            }
            navigator.back();
        }
        _ => return,
    }
    navigator.refresh();
}

fn hand_on(
    intent: On<Intent>,
    (work, watch): (Res<Work>, Res<Watch>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(start) =
        matches!(*intent, Intent::Share | Intent::Watch | Intent::CopyBoard).then(|| work.start())
    else {
        return;
    };
    match (*intent, start, watch.verdict.solution()) {
        (Intent::CopyBoard, Ok(start), _) => {
            let (stage, board) = start.stage.zip(start.board).expect("a level's round has both");
            commands.trigger(Copied::text(formats::write(
                &sokoban::level_of(&board.text),
                stage.title.as_deref(),
                stage.author.as_deref(),
            )));
        }
        (Intent::CopyBoard, Err(_), _) => {
            commands.trigger(Copied::text(work.level.board.rows().join("\n")))
        }
        (_, Err(lack), _) => notices.echo(phrase!("editor-unfinished", lack = lack)),
        (Intent::Share, Ok(start), _) => {
            commands.trigger(Share(Recording { start, log: default() }))
        }
        (_, Ok(mut start), Some(steps)) => {
            start.board.iter_mut().for_each(|board| board.par = Some(count_pushes(steps) as u32));
            commands.trigger(session::Watch(Recording { start, log: sokoban::shown(steps) }))
        }
        (_, Ok(_), None) => notices.echo("editor-no-solution-yet"),
    }
}

fn take_text(
    given: On<TextGiven>,
    (mut work, mut hand): (ResMut<Work>, ResMut<Hand>),
    mut notices: ResMut<Notices>,
) {
    let size = work.level.board.size();
    let side = given
        .text
        .parse()
        .ok()
        .filter(|it| (Draft::SHORTEST_SIDE..=Draft::LONGEST_SIDE).contains(it));
    match (given.label, side) {
        ("editor-name", _) => work.level.title.clone_from(&given.text),
        ("editor-author", _) => work.level.author.clone_from(&given.text),
        ("editor-width", Some(width)) => {
            replace_board(work.level.board.resized(Size { width, ..size }), &mut work, &mut hand)
        }
        ("editor-height", Some(height)) => {
            replace_board(work.level.board.resized(Size { height, ..size }), &mut work, &mut hand)
        }
        _ => notices.echo(phrase!(
            "editor-bad-side",
            least = Draft::SHORTEST_SIDE as u32,
            most = Draft::LONGEST_SIDE as u32
        )),
    }
    work.finish_change();
}

/// A pasted board takes the place of the one that is drawn, and undo brings that back.
fn take_board(
    opened: On<Opened>,
    (mut work, mut hand): (ResMut<Work>, ResMut<Hand>),
    (mut notices, mut navigator): (ResMut<Notices>, Navigator),
) {
    let board = match &opened.0 {
        Ok(Incoming::Unfinished(board, _)) => board.clone(),
        Ok(Incoming::Levels(stages)) if let [entry] = stages.entries() => {
            let unfinished = || Draft::read(&decode(stages.file()?.1));
            let board = match entry
                .level
                .as_ref()
                .map(Draft::from)
                .or_else(|cause| unfinished().ok_or(cause))
            {
                Ok(board) => board,
                Err(cause) => {
                    return notices.echo(Phrase::from(cause).about("name-pasted-text").sentence());
                }
            };
            let name = |name: Option<&str>, old: &String| {
                name.map_or(old.clone(), |it| excerpt(it, LONGEST_TITLE))
            };
            work.level.title = name(entry.title.as_deref(), &work.level.title);
            work.level.author = name(entry.author.as_deref(), &work.level.author);
            board
        }
        _ => return,
    };
    replace_board(board, &mut work, &mut hand);
    navigator.go_to(Activity::Editing);
}
