//! The board in play, and an action game's wait for the first key.

use bevy::prelude::*;

use super::{Page, Screen, Shape, hints, levels, page, pause};
use crate::{
    round::{Action, Controls, Cue, Start},
    shell::{
        Phase,
        input::{BoardOnScreen, Intent, Legend},
        notices::Notices,
        session,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Playing), Page::default.pipe(page::show));
    app.add_systems(OnEnter(Screen::Ready), describe_ready.pipe(page::show));
    app.add_systems(Update, announce_ranks.after(Phase::Respond).before(Phase::Present));
    let is_on_board = in_state(Screen::Playing).or_else(in_state(Screen::Ready));
    app.add_observer(respond.run_if(is_on_board));
}

fn announce_ranks(mut cues: MessageReader<Cue>, mut notices: ResMut<Notices>) {
    for cue in cues.read() {
        if let Cue::Rank(name) = cue {
            notices.echo(&format!("★ New rank: {name} ★"));
        }
    }
}

fn describe_ready(start: Res<Start>, legend: Res<Legend>) -> Page {
    let how = match start.game.controls {
        _ if legend.is_touch() => hints::gesture(&start),
        Controls::FourWay => "Press a direction",
        Controls::TwoWay => "Press ← or →",
    };
    Page { shape: Shape::Prompt, title: format!("Ready? {how} to start"), ..default() }
}

fn respond(
    intent: On<Intent>,
    start: Res<Start>,
    screen: Res<State<Screen>>,
    board: Res<BoardOnScreen>,
    mut commands: Commands,
) {
    let is_waiting = *screen == Screen::Ready;
    if is_waiting && matches!(*intent, Intent::Move(_) | Intent::Confirm) {
        commands.set_state(Screen::Playing);
    }
    let action = match *intent {
        Intent::Move(seen) if start.game.controls == Controls::FourWay => {
            Action::Move(seen.turned(4 - board.turns))
        }
        Intent::Move(direction) => Action::Move(direction),
        Intent::Undo if start.is_puzzle() => Action::Undo,
        Intent::Redo if start.is_puzzle() => Action::Redo,
        Intent::Restart if start.is_puzzle() => Action::Restart,
        Intent::Again => return commands.queue(session::again),
        Intent::Back | Intent::Pause => return commands.queue(pause::open),
        Intent::LookAway if !start.is_puzzle() && !is_waiting => {
            return commands.queue(pause::open);
        }
        Intent::Leave => return commands.queue(pause::open_at_leave),
        Intent::Levels => return commands.queue(levels::open),
        Intent::Help => {
            commands.queue(pause::open);
            return commands.set_state(Screen::Help);
        }
        _ => return,
    };
    commands.queue(move |world: &mut World| session::act(world, action));
}
