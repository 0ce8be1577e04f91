//! Turns a direction on the screen into a move on the board, which may be drawn turned.

use bevy::prelude::*;

use crate::{
    round::{Action, Controls, Seat, Start},
    shell::{board::Placement, input::Intent, session::Perform, state::is_on_board},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(steer.run_if(is_on_board));
}

fn steer(intent: On<Intent>, start: Res<Start>, board: Res<Placement>, mut commands: Commands) {
    let (seat, seen) = match *intent {
        Intent::Move(seen) => (Seat::FIRST, seen),
        Intent::MoveOf(seat, seen) => (seat, seen),
        _ => return,
    };
    let direction = match start.game.controls {
        Controls::FourWay => seen.turned(4 - board.turns),
        Controls::TwoWay => seen,
    };
    commands.trigger(Perform { seat, action: Action::Move(direction) });
}
