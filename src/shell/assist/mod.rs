//! Comforts for Sokoban: click to walk and to push, marks on stuck boxes, and hints.
//! They read the board, and change it only through ordinary actions.

mod coach;
mod plan;
mod pointing;
mod stuck;
mod trip;

use bevy::prelude::*;

use super::state::{Screen, Settled};
use crate::{
    games::sokoban::{Board, History},
    grid::{Cell, Direction},
    puzzle::Level,
    round::Start,
};

/// The board as plain data. It exists while a Sokoban is being played, and changes when that does.
#[derive(Resource, Deref, PartialEq)]
pub struct Position(Level);

/// What to draw over the board.
#[derive(Resource, Default)]
pub struct Marks {
    pub stuck: Vec<Cell>,
    pub picked: Option<Cell>,
    /// Where the picked box can go.
    pub destinations: Vec<Cell>,
    /// A box, and the way to push it.
    pub hint: Option<(Cell, Direction)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>();
    app.add_plugins((trip::plugin, pointing::plugin, coach::plugin));
    let on_change = (forget_marks, stuck::mark, coach::drop_stale).chain();
    let on_change = on_change.run_if(resource_changed_or_removed::<Position>);
    app.add_systems(Settled, (follow_board, on_change).chain());
}

/// A run condition.
fn is_playing_sokoban(position: Option<Res<Position>>, screen: Res<State<Screen>>) -> bool {
    position.is_some() && *screen == Screen::Playing
}

fn follow_board(
    mut commands: Commands,
    (board, history): (Option<Board>, Option<Res<History>>),
    (known, start): (Option<Res<Position>>, Option<Res<Start>>),
    mut known_steps: Local<usize>,
) {
    let Some(level) = board.and_then(|board| board.position()) else {
        return commands.remove_resource::<Position>();
    };
    let is_new_round = start.is_some_and(|start| start.is_changed());
    // A restart may leave the board as it was, and yet outdate advice about the way there.
    let steps = history.map_or(0, |history| history.steps().len());
    let has_other_past = std::mem::replace(&mut *known_steps, steps) != steps;
    if is_new_round || has_other_past || known.is_none_or(|known| known.0 != level) {
        commands.insert_resource(Position(level));
    }
}

fn forget_marks(mut marks: ResMut<Marks>) {
    *marks = Marks { stuck: std::mem::take(&mut marks.stuck), ..default() };
}
