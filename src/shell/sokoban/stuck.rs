//! Marks boxes that can never reach a goal, and offers undo.

use bevy::prelude::*;

use super::{
    current::{CurrentLevel, LevelChanged},
    marks::Marks,
};
use crate::{
    phrase::phrase,
    puzzle::solver::DeadCells,
    shell::{
        input::{Intent, Legend},
        state::{Activity, Notices, Screen, Settled},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Settled, mark.in_set(LevelChanged));
}

fn mark(
    level: Option<Res<CurrentLevel>>,
    mut dead_cells: Local<Option<DeadCells>>,
    mut marks: ResMut<Marks>,
    mut notices: ResMut<Notices>,
    (legend, screen): (Res<Legend>, Res<State<Screen>>),
) {
    let Some(level) = level else { return marks.stuck.clear() };
    let is_new_round = level.is_added();
    dead_cells.take_if(|_| is_new_round);
    let dead_cells = dead_cells.get_or_insert_with(|| DeadCells::new(&level));
    let stuck = dead_cells.stuck_boxes(&level.boxes);
    if stuck.len() > marks.stuck.len() && !is_new_round && *screen == Activity::Playing.into() {
        notices.echo(phrase!("notice-stuck", how = legend.how_to(Intent::Undo, "do-undo")));
    } else if stuck.is_empty() && !marks.stuck.is_empty() {
        notices.end_echo();
    }
    marks.stuck = stuck;
}
