//! Tells a screen reader what each move has done, and reads it the board.

use bevy::prelude::*;

use super::{
    current::{CurrentLevel, LevelChanged, is_playing_sokoban},
    marks::Marks,
    scenery::{Scenery, name, place, way},
    trip::Trip,
};
use crate::{
    games::sokoban::History,
    grid::Direction,
    phrase::{Phrase, phrase},
    puzzle::Level,
    round::{Action, Cue, Game, Readouts, RoundBegan, Start},
    shell::{
        input::Intent,
        runtime::Phase,
        session::Perform,
        speech::{self, Announce},
        state::{Notices, Settled},
    },
};

/// A larger board takes several presses of the key.
const ROWS_AT_ONCE: i32 = 20;

/// The latest action, until it has been told of.
#[derive(Resource, Default)]
struct Untold {
    action: Option<Action>,
    was_blocked: bool,
}

/// Where the reading of the board goes on.
#[derive(Resource, Default)]
struct NextRow(i32);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Untold>().init_resource::<NextRow>();
    app.add_observer(|it: On<Perform>, mut untold: ResMut<Untold>| untold.action = Some(it.action));
    app.add_observer(|_: On<RoundBegan>, mut untold: ResMut<Untold>| *untold = default());
    app.add_observer(read_board.run_if(is_playing_sokoban));
    app.add_systems(Settled, (|mut next: ResMut<NextRow>| next.0 = 0).in_set(LevelChanged));
    // Of a trip, only the last step is told.
    let is_due = resource_exists::<CurrentLevel>.and_then(not(resource_exists::<Trip>));
    let tell = tell_action.run_if(is_due);
    app.add_systems(Update, (note_blocks, tell).chain().in_set(Phase::Present));
}

fn note_blocks(mut cues: MessageReader<Cue>, mut untold: ResMut<Untold>) {
    if let Some(cue) = cues.read().last() {
        untold.was_blocked = *cue == Cue::Blocked;
    }
}

fn tell_action(
    mut untold: ResMut<Untold>,
    (level, history): (Res<CurrentLevel>, Res<History>),
    (start, marks): (Res<Start>, Res<Marks>),
    mut commands: Commands,
) {
    let Some(action) = untold.action.take() else { return };
    let here = place(level.player);
    commands.trigger(Announce(match action {
        Action::Solution => return,
        Action::Hint => {
            let Some((cell, direction)) = marks.hint else { return };
            let piece = name(start.game, "box");
            phrase!("spoken-hint", piece = piece, place = place(cell), way = way(direction))
        }
        Action::Move(direction) | Action::GoOn(direction) => match history.steps().last() {
            Some(step) if !untold.was_blocked => {
                step_taken(&level, start.game, direction, step.pushes)
            }
            _ => obstacle(&level, start.game, direction),
        },
        _ if untold.was_blocked => phrase!("spoken-no-change"),
        Action::Undo => phrase!("spoken-undone", place = here),
        Action::Redo => phrase!("spoken-redone", place = here),
        Action::Restart => phrase!("spoken-restarted", place = here),
    }));
}

fn step_taken(level: &Level, game: &Game, direction: Direction, has_pushed: bool) -> Phrase {
    let cell = if has_pushed { level.player.step(direction) } else { level.player };
    let (way, place, goal) = (way(direction), place(cell), name(game, "goal"));
    let placed = || level.boxes.iter().filter(|cell| level.goals.contains(cell)).count();
    let step = match has_pushed {
        true => phrase!("spoken-pushed", piece = name(game, "box"), way = way, place = place),
        false => phrase!("spoken-stepped", way = way, place = place),
    };
    let on_goal = level.goals.contains(&cell).then(|| match has_pushed {
        true => phrase!("spoken-placed", goal = goal, count = placed(), all = level.boxes.len()),
        false => phrase!("spoken-at-goal", goal = goal),
    });
    Phrase::series([step].into_iter().chain(on_goal))
}

fn obstacle(level: &Level, game: &'static Game, direction: Direction) -> Phrase {
    let (scenery, ahead) = (Scenery::new(level, game), level.player.step(direction));
    let behind_box = level.boxes.contains(&ahead).then(|| ahead.step(direction));
    let things = [ahead].into_iter().chain(behind_box).map(|cell| scenery.thing_at(cell));
    phrase!("spoken-blocked", way = way(direction), things = Phrase::list(things))
}

fn read_board(
    intent: On<Intent>,
    (level, start, readouts): (Res<CurrentLevel>, Res<Start>, Res<Readouts>),
    (mut next, mut notices): (ResMut<NextRow>, ResMut<Notices>),
    mut commands: Commands,
) {
    if *intent != Intent::ReadBoard {
        return;
    }
    let (scenery, height) = (Scenery::new(&level, start.game), level.size().height);
    let rows = next.0..height.min(next.0 + ROWS_AT_ONCE);
    let first = (rows.start == 0).then(|| scenery.surroundings());
    let last =
        if rows.end < height { phrase!("spoken-more-rows") } else { speech::figures(&readouts) };
    next.0 = rows.end % height;
    // Somebody who sees the board should see the key do something too.
    notices.echo_silently(scenery.surroundings());
    let parts = first.into_iter().chain(rows.map(|y| scenery.row(y))).chain([last]);
    commands.trigger(Announce(Phrase::series(parts)));
}
