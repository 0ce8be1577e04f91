//! The pause menu.

use bevy::prelude::*;

use super::{Choice, Page, Screen, Selection, hints, page};
use crate::{
    round::{Action, Start},
    shell::{
        input::{Intent, Intents},
        notices::Notices,
        session,
    },
};

/// The screen that was paused.
#[derive(Resource)]
struct Interrupted(Screen);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Paused), describe.pipe(page::show));
    app.add_observer(respond.run_if(in_state(Screen::Paused)));
}

pub(super) fn open(world: &mut World) {
    world.insert_resource(Interrupted(**world.resource::<State<Screen>>()));
    world.resource_mut::<Selection>().set(Screen::Paused, 0);
    // It may name keys that do nothing here.
    world.resource_mut::<Notices>().end_echo();
    world.resource_mut::<NextState<Screen>>().set(Screen::Paused);
}

pub(super) fn open_at_leave(world: &mut World) {
    open(world);
    let last = choices(world.resource()).len() - 1;
    world.resource_mut::<Selection>().set(Screen::Paused, last);
}

fn choices(start: &Start) -> Vec<Choice> {
    let restart = match start.is_puzzle() {
        true => Choice::new("Restart", Intent::Restart),
        false => Choice::new(hints::again(start).label, Intent::Again),
    };
    let mut choices = vec![
        Choice::new("Resume", Intent::Pause),
        restart,
        Choice::new("Help", Intent::Help),
        Choice::new("Settings", Intent::Settings),
    ];
    choices.extend(start.stage.is_some().then(|| Choice::new("Levels", Intent::Levels)));
    if start.is_sokoban() {
        choices.push(Choice::new("Play the solution", Intent::PlaySolution));
        choices.push(Choice::new("Copy the board", Intent::CopyBoard));
        choices.push(Choice::new("Copy the moves", Intent::CopyMoves));
    }
    choices.push(Choice::new("Leave", Intent::Leave));
    choices
}

fn describe(start: Res<Start>) -> Page {
    let hints = vec![hints::CHOOSE, hints::CONFIRM, hints::BACK];
    Page { choices: choices(&start), hints, ..Page::dialog("Paused") }
}

fn respond(
    intent: On<Intent>,
    (start, interrupted): (Res<Start>, Res<Interrupted>),
    (page, mut selection): (Res<Page>, ResMut<Selection>),
    mut intents: ResMut<Intents>,
    mut commands: Commands,
) {
    let leave = page.choices.len() - 1;
    match *intent {
        Intent::Pause | Intent::Back => commands.set_state(interrupted.0),
        Intent::Restart if start.is_puzzle() => {
            commands.queue(|world: &mut World| session::act(world, Action::Restart));
            commands.set_state(Screen::Playing);
        }
        Intent::Again => commands.queue(session::again),
        Intent::Levels => commands.queue(super::levels::open),
        Intent::PlaySolution => {
            commands.set_state(Screen::Playing);
            intents.push_front(Intent::PlaySolution);
        }
        Intent::Help => commands.set_state(Screen::Help),
        Intent::Settings => commands.set_state(Screen::Settings),
        Intent::Leave if selection.on(Screen::Paused) == leave => commands.queue(session::leave),
        Intent::Leave => selection.set(Screen::Paused, leave),
        _ => {}
    }
}
