//! Turns a direction on the screen into a move on the board, which may be drawn turned.

use bevy::prelude::*;

use crate::{
    round::{Action, Controls, Start},
    shell::{
        board::Placement,
        input::{Intent, Seating},
        session::Perform,
        state::is_on_board,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(steer.run_if(is_on_board));
}

fn steer(
    intent: On<Intent>,
    (start, board): (Res<Start>, Res<Placement>),
    mut seating: ResMut<Seating>,
    mut commands: Commands,
) {
    let (person, seen) = match *intent {
        Intent::Move(seen) => (Some(0), seen),
        Intent::MoveOf(controller, seen) => (seating.claim(controller), seen),
        _ => return,
    };
    let Some(seat) = person.and_then(|person| start.people().nth(person)) else { return };
    let direction = match start.controls() {
        Controls::FourWay => seen.turned(4 - board.turns),
        Controls::TwoWay | Controls::TwoWayAndAcross => seen,
    };
    commands.trigger(Perform { seat, action: Action::Move(direction) });
}
