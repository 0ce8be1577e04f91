//! Click a cell to walk there. Click a box to see where it can go, and there to push it.

use bevy::prelude::*;

use super::{Marks, Position, is_playing_sokoban, trip::Trip};
use crate::{puzzle::route, round::Cue, shell::input::Intent};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(is_playing_sokoban));
}

fn respond(
    intent: On<Intent>,
    position: Res<Position>,
    mut marks: ResMut<Marks>,
    mut commands: Commands,
) {
    let Intent::Touch(cell) = *intent else { return };
    let picked = marks.picked.take();
    marks.destinations.clear();
    let player = position.player;
    let steps = match picked {
        _ if picked == Some(cell) || !position.size().contains(cell) => return,
        _ if position.boxes.contains(&cell) => {
            marks.picked = Some(cell);
            marks.destinations = route::destinations(&position.blocked(Some(cell)), player, cell);
            return;
        }
        Some(from) => route::deliver(&position.blocked(picked), player, from, |it| it == cell)
            .map(|delivery| delivery.steps),
        None => route::walk(&position.blocked(None), player, cell),
    };
    match steps {
        Some(steps) => commands.insert_resource(Trip::errand(&steps)),
        None => drop(commands.write_message(Cue::Blocked)),
    }
}
