//! Marks boxes that can never reach a goal, and offers undo.

use bevy::prelude::*;

use super::{Marks, Position};
use crate::{
    puzzle::solver::DeadCells,
    round::Start,
    shell::{
        input::{Intent, Legend},
        notices::Notices,
        state::Screen,
    },
};

pub(super) fn mark(
    round: Option<(Res<Position>, Res<Start>)>,
    mut dead_cells: Local<Option<DeadCells>>,
    mut marks: ResMut<Marks>,
    mut notices: ResMut<Notices>,
    (legend, screen): (Res<Legend>, Res<State<Screen>>),
) {
    let Some((position, start)) = round else { return marks.stuck.clear() };
    let is_new_round = start.is_changed();
    dead_cells.take_if(|_| is_new_round);
    let dead_cells = dead_cells.get_or_insert_with(|| DeadCells::new(&position));
    let stuck = dead_cells.stuck_boxes(&position.boxes);
    if stuck.len() > marks.stuck.len() && !is_new_round && *screen == Screen::Playing {
        let undo = legend.how_to(Intent::Undo, "Undo");
        notices.echo(&format!("That one is stuck for good. {undo} to take it back."));
    } else if stuck.is_empty() && !marks.stuck.is_empty() {
        notices.end_echo();
    }
    marks.stuck = stuck;
}
