//! Shows a board that has no round, as entities that the one renderer draws. It is for the editor
//! and for play in reverse.

use bevy::prelude::*;

use crate::{
    grid::{Cell, Grid},
    puzzle::draft::{Draft, Piece},
    round::{self, BoardCommands, BoardSize, Layer, Look},
    shell::{
        board::{LookAt, ResetZoom},
        runtime::Phase,
        state::{Activity, Screen},
    },
};

const LAYERS: [Layer; 3] = [Layer::Floor, Layer::Mark, Layer::Piece];

/// What the board is to show.
#[derive(Resource, PartialEq)]
pub(super) struct Exhibit {
    pub board: Draft,
    /// The cell to keep in view.
    pub focus: Cell,
}

/// The sprite and the entity in each layer of each cell. It goes with the board.
#[derive(Component)]
struct Shown(Grid<[Option<(&'static str, Entity)>; 3]>);

pub(super) fn plugin(app: &mut App) {
    let is_wanted = |screen: Option<Res<State<Screen>>>| screen.is_some_and(|it| it.is_workbench());
    let is_outdated =
        resource_exists_and_changed::<Exhibit>.or_eager(any_match_filter::<Added<Shown>>);
    let systems = (lay_out, follow.run_if(is_outdated)).chain();
    app.add_systems(Update, systems.run_if(is_wanted).in_set(Phase::Present));
}

/// A new size takes a new board, and so does the return from a replay, which has had its own.
fn lay_out(exhibit: Res<Exhibit>, shown: Option<Single<&Shown>>, mut commands: Commands) {
    let size = exhibit.board.size();
    if shown.is_none_or(|shown| shown.0.size() != size) {
        commands.queue(round::clear_board);
        commands.insert_resource(BoardSize(size));
        commands.trigger(ResetZoom);
        commands.run_system_cached(|size: Res<BoardSize>, mut commands: BoardCommands| {
            commands.spawn(Shown(Grid::filled(**size, [None; 3])));
        });
    }
}

fn follow(
    (exhibit, activity): (Res<Exhibit>, Res<State<Activity>>),
    mut shown: Single<&mut Shown>,
    mut commands: BoardCommands,
) {
    let board = &exhibit.board;
    // The editor has floor everywhere, to show how far one can draw.
    let outside = board.outside();
    let is_closed = board.player().is_some_and(|player| !outside[player]);
    let is_bare = |cell| *activity != Activity::Editing && is_closed && outside[cell];
    for cell in board.size().cells() {
        let square = board.at(cell);
        let piece = square.piece.map(|piece| match (piece, square.is_goal) {
            (Piece::Wall, _) => "wall",
            (Piece::Box, false) => "box",
            (Piece::Box, true) => "box_on_goal",
            (Piece::Player, false) => "player",
            (Piece::Player, true) => "player_on_goal",
        });
        let wanted = [(!is_bare(cell)).then_some("floor"), square.is_goal.then_some("goal"), piece];
        for ((old, sprite), layer) in shown.0[cell].iter_mut().zip(wanted).zip(LAYERS) {
            if old.map(|it| it.0) != sprite {
                old.iter().for_each(|it| commands.entity(it.1).despawn());
                *old = sprite
                    .map(|sprite| (sprite, commands.spawn((cell, Look::of(sprite), layer)).id()));
            }
        }
    }
    commands.trigger(LookAt(Some(exhibit.focus)));
}
