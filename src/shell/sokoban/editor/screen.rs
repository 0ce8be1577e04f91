//! The editor's own screen: its board, its words, and the keys that are not tools.

use bevy::prelude::*;

use super::{
    tools::{Hand, PLAYER, TOOLS, Tool, WALL},
    watch::{Watch, Watching},
    work::Work,
};
use crate::{
    games::STAGE_GAME,
    phrase::{Phrase, phrase},
    puzzle::{
        draft::{Brush, Piece},
        moves::count_pushes,
    },
    shell::{
        input::{Device, Intent, Legend},
        screens::{
            self, Page, Shape, heading, page,
            prompts::{Control, Prompt},
        },
        session::OpenShared,
        sokoban::{
            exhibit::Exhibit,
            scenery::{name, place},
        },
        speech::Announce,
        state::{Activity, Navigator, Notices, Settle, Settled, in_front},
    },
    store::{OwnLevel, Store},
};

pub(super) const HELP: &[&str] =
    &["editor-help-drawing", "editor-help-selecting", "editor-help-solver"];

pub(super) fn plugin(app: &mut App) {
    page::add(app, Activity::Editing, describe);
    app.add_observer(respond.run_if(in_front(Activity::Editing)));
    let follow =
        (show_board, keep_page_current, tell_of_cursor).run_if(in_front(Activity::Editing));
    app.add_systems(Settled, follow.after(Watching).in_set(Settle::Measure));
}

pub(super) fn title_of(level: &OwnLevel) -> Phrase {
    if level.title.is_empty() {
        "records-untitled".into()
    } else {
        heading::stage_title(&level.title)
    }
}

fn look_of(tool: Tool) -> (&'static str, Result<&'static str, char>) {
    match tool {
        Tool::Paint(WALL) => ("tool-wall", Ok("wall")),
        Tool::Paint(PLAYER) => ("tool-player", Ok("player")),
        Tool::Paint(Brush::Piece(_)) => ("tool-box", Ok("box")),
        Tool::Paint(Brush::Goal) => ("tool-goal", Ok("goal")),
        Tool::Paint(Brush::Floor) => ("tool-floor", Ok("floor")),
        Tool::Fill => ("tool-fill", Err('▦')),
        Tool::Select => ("tool-select", Err('□')),
    }
}

fn paragraphs(hand: &Hand, watch: &Watch) -> Vec<Phrase> {
    let tip = match hand.tool {
        Tool::Fill => phrase!("tool-tip-fill", brush = look_of(Tool::Paint(hand.brush)).0),
        Tool::Select if hand.selection.is_some() => phrase!("tool-tip-move"),
        Tool::Select => phrase!("tool-tip-select"),
        _ if watch.shows_solution && watch.verdict.solution().is_some() => {
            phrase!("tool-tip-solution")
        }
        _ if !watch.dead_cells.is_empty() => phrase!("tool-tip-dead"),
        _ => phrase!("tool-tip-paint"),
    };
    vec![watch.verdict.words(), tip]
}

fn tools(hand: &Hand) -> Vec<screens::Tool> {
    let describe = |tool| screens::Tool {
        label: look_of(tool).0,
        icon: look_of(tool).1,
        is_in_hand: tool == hand.tool,
    };
    TOOLS.map(describe).into()
}

fn describe((work, hand, watch): (Res<Work>, Res<Hand>, Res<Watch>), legend: Res<Legend>) -> Page {
    let choose = match legend.device {
        Device::Gamepad => Prompt::key("editor-tool", Intent::TurnPage(1)),
        _ => Prompt { label: "editor-tool", control: Control::Arrows("key-tools") },
    };
    Page {
        shape: Shape::Workbench,
        title: title_of(&work.level),
        paragraphs: paragraphs(&hand, &watch),
        tools: tools(&hand),
        help: HELP,
        prompts: vec![
            Prompt { label: "do-move", control: Control::Arrows("key-arrows") },
            Prompt::key("editor-paint", Intent::Confirm),
            choose,
            Prompt::button("do-undo", Intent::Undo),
            Prompt::button("do-redo", Intent::Redo),
            Prompt::button("field-solution", Intent::Hint),
            Prompt::button("editor-try", Intent::Edit),
            Prompt::button("do-menu", Intent::Pause),
        ],
        ..default()
    }
}

fn show_board(
    (work, hand): (Res<Work>, Res<Hand>),
    shown: Option<Res<Exhibit>>,
    mut commands: Commands,
) {
    if shown.is_none_or(|it| it.board != work.level.board || it.focus != hand.focus) {
        commands.insert_resource(Exhibit { board: work.level.board.clone(), focus: hand.focus });
    }
}

/// Most strokes change no word, and building the page again would cost them a frame.
fn keep_page_current(
    (work, hand, watch): (Res<Work>, Res<Hand>, Res<Watch>),
    (page, legend): (Res<Page>, Res<Legend>),
    mut navigator: Navigator,
) {
    let is_current = page.title == title_of(&work.level)
        && page.paragraphs == paragraphs(&hand, &watch)
        && page.tools == tools(&hand);
    if !is_current || legend.is_changed() {
        navigator.refresh();
    }
}

/// For a screen reader: the tool, what is under the cursor, and where that is.
fn tell_of_cursor(
    (work, hand): (Res<Work>, Res<Hand>),
    mut told: Local<Phrase>,
    mut commands: Commands,
) {
    let square = work.level.board.at(hand.cursor);
    let piece = square.piece.map(|piece| match piece {
        Piece::Wall => phrase!("spoken-wall"),
        Piece::Box => name(STAGE_GAME, "box"),
        Piece::Player => name(STAGE_GAME, "player"),
    });
    let things =
        Vec::from_iter(piece.into_iter().chain(square.is_goal.then(|| name(STAGE_GAME, "goal"))));
    let things = if things.is_empty() { phrase!("spoken-floor") } else { Phrase::list(things) };
    let words = phrase!(
        "spoken-cursor",
        things = things,
        place = place(hand.cursor),
        tool = look_of(hand.tool).0
    );
    if hand.cursor == hand.focus && *told != words {
        *told = words.clone();
        commands.trigger(Announce(words));
    }
}

fn respond(
    intent: On<Intent>,
    mut watch: ResMut<Watch>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match *intent {
        Intent::Hint => {
            watch.shows_solution ^= true;
            if watch.shows_solution && watch.verdict.solution().is_none() {
                notices.echo("editor-no-solution-yet");
            }
        }
        // A step of its own, so that a stroke has ended.
        Intent::Edit => commands.run_system_cached(try_level),
        _ => {}
    }
}

fn try_level(
    (mut work, watch, store): (ResMut<Work>, Res<Watch>, Res<Store>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    work.save(&store);
    match work.start() {
        Ok(mut start) => {
            let par = watch.verdict.solution().map(|steps| count_pushes(steps) as u32);
            start.board.iter_mut().for_each(|board| board.par = par);
            commands.trigger(OpenShared(start));
        }
        Err(lack) => notices.echo(phrase!("editor-unfinished", lack = lack)),
    }
}
