//! Gives hints, and plays the solution. The solver runs in the background.

use bevy::prelude::*;

use super::{
    current::{CurrentLevel, LevelChanged, is_playing_sokoban},
    guide::{self, Guide, KnownSolutions},
    long_hint::{FoundAtLast, LongHint, ThinkLonger},
    marks::Marks,
    trip::{self, Trip},
};
use crate::{
    games::sokoban::History,
    phrase::phrase,
    puzzle::{
        hint::{Answer, Question},
        moves,
        task::{PuzzleTask, Reply},
    },
    round::Action,
    shell::{
        input::{Intent, Intents, Legend},
        runtime::{
            Phase,
            awake::Awake,
            tasks::{TaskKey, Tasks},
        },
        session::Perform,
        state::{Notices, Overlay, Settled},
    },
};

const TASK: TaskKey = TaskKey("hint");

#[derive(Resource, Default)]
struct Coach {
    guide: Option<Guide>,
    /// What the player asked for, while the solver is at work.
    asked: Option<Intent>,
    /// In a lost position, how many steps the last one that can be solved has, and what the
    /// player had asked for.
    way_back: Option<(usize, Intent)>,
    /// Whether the solver has just given up on this position, and offered to think longer.
    has_given_up: bool,
    /// Whether long thinking has found the guide, and the player has yet to ask for it.
    is_guide_new: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Coach>();
    app.add_observer(help.run_if(is_playing_sokoban));
    app.add_observer(|found: On<FoundAtLast>, mut coach: ResMut<Coach>| {
        (coach.guide, coach.is_guide_new) = (Some(found.0.clone()), true);
    });
    app.add_systems(Update, take_answer.run_if(is_playing_sokoban).in_set(Phase::Receive));
    app.add_systems(Settled, drop_stale.in_set(LevelChanged));
    app.add_systems(OnExit(Overlay::None), drop_stale);
}

/// An answer is about the position that it was asked in, and for a player who is looking at that.
fn drop_stale(mut coach: ResMut<Coach>, mut tasks: ResMut<Tasks>, mut notices: ResMut<Notices>) {
    (coach.way_back, coach.has_given_up) = (None, false);
    if coach.asked.take().is_some() {
        tasks.cancel(TASK);
        notices.end_echo();
    }
}

/// The first request for a hint shows the next push, and the second one makes it.
fn help(
    intent: On<Intent>,
    (level, history, long_hint): (Res<CurrentLevel>, Res<History>, Option<Res<LongHint>>),
    (mut coach, mut marks): (ResMut<Coach>, ResMut<Marks>),
    (mut tasks, mut notices, mut intents): (ResMut<Tasks>, ResMut<Notices>, ResMut<Intents>),
    (known, legend): (KnownSolutions, Res<Legend>),
    mut commands: Commands,
) {
    let asked @ (Intent::Hint | Intent::PlaySolution) = *intent else { return };
    if let Some((steps_kept, first_asked)) = coach.way_back.take() {
        trip::go_back(steps_kept, &history, &mut commands);
        return intents.push_front(if asked == Intent::Hint { first_asked } else { asked });
    }
    if coach.guide.as_ref().is_none_or(|guide| guide.rest(&level).is_none())
        && let Some(guide) = known.through(&level)
    {
        coach.guide = Some(guide);
    }
    let is_guide_new = std::mem::take(&mut coach.is_guide_new);
    let Some(rest) = coach.guide.as_ref().and_then(|guide| guide.rest(&level)) else {
        let shared = || coach.guide.as_ref()?.steps_shared(&level, history.steps());
        if let Some(step) = is_guide_new.then(shared).flatten() {
            coach.way_back = Some((step, asked));
            notices.echo(phrase!(
                "hint-way-to-known",
                how = legend.how_to(Intent::Hint, "do-hint"),
                step = step
            ));
        } else if long_hint.is_some() {
            // Playing the solution is asked for in a menu that does not speak of stopping.
            if asked == Intent::Hint {
                commands.remove_resource::<LongHint>();
                notices.echo("hint-stopped");
            } else {
                notices.echo("hint-thinking");
            }
        } else if std::mem::take(&mut coach.has_given_up) {
            commands.trigger(ThinkLonger);
        } else if coach.asked.replace(asked).is_none() {
            tasks.start(TASK, &PuzzleTask::Hint(Question::new(&level, history.steps())));
            notices.echo_until_ended("hint-thinking");
        }
        return;
    };
    let Some((errand, cell, way)) = guide::first_push(level.player, &rest) else { return };
    notices.end_echo();
    if asked == Intent::Hint && marks.hint.is_some() {
        return commands.insert_resource(Trip::errand(errand));
    }
    if asked == Intent::Hint {
        commands.trigger(Perform::from(Action::Hint));
        marks.hint = Some((cell, way));
    } else {
        commands.trigger(Perform::from(Action::Solution));
        commands.insert_resource(Trip::show(&rest));
    }
}

fn take_answer(
    (level, history, legend): (Res<CurrentLevel>, Res<History>, Res<Legend>),
    (mut coach, mut tasks, solutions): (ResMut<Coach>, ResMut<Tasks>, KnownSolutions),
    (mut notices, mut intents, mut awake): (ResMut<Notices>, ResMut<Intents>, ResMut<Awake>),
) {
    let Some(ending) = tasks.take::<PuzzleTask>(TASK) else { return };
    let Some(asked) = coach.asked.take() else { return };
    awake.keep();
    let Ok(Reply::Hint(answer)) = ending else {
        return notices.echo("hint-failed");
    };
    let how = legend.how_to(Intent::Hint, "do-hint");
    notices.echo(match answer {
        Answer::NotFound => {
            coach.has_given_up = true;
            let guides = coach.guide.clone().into_iter().chain(solutions.all());
            let known =
                guides.filter_map(|guide| guide.steps_shared(&level, history.steps())).max();
            let offer = phrase!("hint-not-found", how = how);
            known.filter(|&step| step > 0).map_or(offer.clone(), |step| {
                phrase!("hint-known-earlier", offer = offer, step = step)
            })
        }
        Answer::OutOfMemory => phrase!("hint-out-of-memory"),
        Answer::Lost if moves::count_pushes(history.steps()) == 0 => {
            phrase!("hint-unsolvable")
        }
        Answer::Lost => phrase!("hint-lost"),
        Answer::Solution { steps_kept, moves } => {
            let (since, mut from) = (&history.steps()[steps_kept..], level.clone());
            since.iter().rev().for_each(|&step| from.take_back(step));
            coach.guide = Some(Guide::new(from, moves::read_own(&moves)));
            if since.is_empty() {
                return intents.push_front(asked);
            }
            coach.way_back = Some((steps_kept, asked));
            phrase!("hint-way-back", how = how, step = steps_kept)
        }
    });
}
