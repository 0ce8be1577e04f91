//! Hints. The solver runs off this thread.

use bevy::prelude::*;

use super::{
    Marks, Position, is_playing_sokoban,
    plan::{self, Plan},
    trip::{self, Trip},
};
use crate::{
    games::sokoban::History,
    puzzle::{
        hint::{Answer, Question},
        moves,
        task::{Reply, Task},
    },
    round::Action,
    shell::{
        Phase,
        awake::Awake,
        input::{Intent, Legend},
        notices::Notices,
        session, state,
        thinking::{Lane, Thinking},
    },
};

#[derive(Resource, Default)]
pub(super) struct Coach {
    plan: Option<Plan>,
    /// What the player asked for, while the solver is at work.
    wish: Option<Intent>,
    /// In a lost position, how many steps the last one that can be solved has, and what the
    /// player had asked for.
    way_back: Option<(usize, Intent)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Coach>();
    app.add_observer(respond.run_if(is_playing_sokoban));
    let is_waiting = |coach: Res<Coach>| coach.wish.is_some();
    let listen = take_answer.run_if(is_waiting.and_then(is_playing_sokoban));
    app.add_systems(Update, listen.after(Phase::Respond).before(Phase::Present));
}

/// An answer is about the position that it was asked in.
pub(super) fn drop_stale(
    mut coach: ResMut<Coach>,
    mut thinking: ResMut<Thinking>,
    mut notices: ResMut<Notices>,
) {
    coach.way_back = None;
    if coach.wish.take().is_some() {
        thinking.withdraw(Lane::Hint);
        notices.end_echo();
    }
}

fn respond(intent: On<Intent>, mut commands: Commands) {
    if let wish @ (Intent::Hint | Intent::PlaySolution) = *intent {
        commands.queue(move |world: &mut World| help(world, wish));
    }
}

/// Undo takes back whole trips, so the first part of the last one may have to be walked again.
fn go_back(world: &mut World, steps_kept: usize) {
    let kept = world.resource::<History>().steps()[..steps_kept].to_vec();
    while world.resource::<History>().steps().len() > steps_kept {
        session::act(world, Action::Undo);
    }
    let reached = world.resource::<History>().steps().len();
    trip::as_one_move(&kept[reached..]).for_each(|action| session::act(world, action));
    state::settle(world);
}

fn help(world: &mut World, mut wish: Intent) {
    if let Some((steps_kept, first_wish)) = world.resource_mut::<Coach>().way_back.take() {
        go_back(world, steps_kept);
        if wish == Intent::Hint {
            wish = first_wish;
        }
    }
    let position = world.resource::<Position>();
    let rest = world.resource::<Coach>().plan.as_ref().and_then(|plan| plan.rest(position));
    let Some(rest) = rest else { return ask(world, wish) };
    let Some((errand, cell, way)) = plan::first_push(position.player, &rest) else { return };
    world.resource_mut::<Notices>().end_echo();
    if wish == Intent::Hint && world.resource::<Marks>().hint.is_some() {
        return world.insert_resource(Trip::errand(errand));
    }
    session::act(world, Action::Hint);
    match wish {
        Intent::Hint => world.resource_mut::<Marks>().hint = Some((cell, way)),
        _ => world.insert_resource(Trip::show(&rest)),
    }
}

fn ask(world: &mut World, wish: Intent) {
    if world.resource_mut::<Coach>().wish.replace(wish).is_some() {
        return;
    }
    let question = Question::new(world.resource::<Position>(), world.resource::<History>().steps());
    world.resource_mut::<Thinking>().ask(Lane::Hint, Task::Hint(question));
    world.resource_mut::<Notices>().echo_until_ended("Thinking…");
}

fn take_answer(world: &mut World) {
    let Some(reply) = world.resource_mut::<Thinking>().take(Lane::Hint) else { return };
    let answer = if let Reply::Hint(answer) = reply { answer } else { Answer::NotFound };
    world.resource_mut::<Awake>().keep();
    let Some(wish) = world.resource_mut::<Coach>().wish.take() else { return };
    let notice = match answer {
        Answer::NotFound => "No hint found in time.".to_owned(),
        Answer::Lost if moves::count_pushes(world.resource::<History>().steps()) == 0 => {
            "This level has no solution.".to_owned()
        }
        Answer::Lost => "This position is lost, and no earlier one could be solved.".to_owned(),
        Answer::Solution { steps_kept, moves } => {
            let since = world.resource::<History>().steps()[steps_kept..].to_vec();
            let mut from = world.resource::<Position>().0.clone();
            since.iter().rev().for_each(|&step| from.take_back(step));
            world.resource_mut::<Coach>().plan = Some(Plan::new(from, moves::read_own(&moves)));
            if since.is_empty() {
                help(world, wish);
                return state::settle(world);
            }
            world.resource_mut::<Coach>().way_back = Some((steps_kept, wish));
            let how = world.resource::<Legend>().how_to(Intent::Hint, "Hint");
            format!(
                "This position is lost. {how} to undo to step {steps_kept}, which can be solved."
            )
        }
    };
    world.resource_mut::<Notices>().echo(&notice);
}
