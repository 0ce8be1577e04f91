//! Click a cell to walk there. Click a box to see where it can go, and there to push it. Or drag it.

use bevy::prelude::*;

use super::{
    current::{CurrentLevel, is_playing_sokoban},
    marks::Marks,
    trip::Trip,
};
use crate::{
    puzzle::{BoxRoutes, route},
    round::Cue,
    shell::input::{Intent, Stroke},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(is_playing_sokoban));
}

fn respond(
    intent: On<Intent>,
    level: Res<CurrentLevel>,
    mut marks: ResMut<Marks>,
    mut commands: Commands,
) {
    let (cell, picked) = match *intent {
        Intent::Touch(cell) => (cell, marks.picked.take()),
        Intent::Stroke(Stroke::Begin(cell)) => (cell, None),
        _ => return,
    };
    marks.destinations.clear();
    let steps = match picked {
        _ if picked == Some(cell) || !level.size().contains(cell) => return,
        _ if level.boxes.contains(&cell) => {
            marks.picked = Some(cell);
            marks.destinations = BoxRoutes::new(&level, cell).destinations();
            return;
        }
        Some(from) => BoxRoutes::new(&level, from).to(cell),
        None => route::walk(&level.blocked(None), level.player, cell),
    };
    match steps {
        Some(steps) => commands.insert_resource(Trip::errand(&steps)),
        None => drop(commands.write_message(Cue::Blocked)),
    }
}
