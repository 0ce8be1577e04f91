//! Undo, redo and restart, by remembering where everything was. The clock runs on regardless.

use bevy::prelude::*;

use super::{Coin, Purse};
use crate::{
    grid::Cell,
    round::{Acting, Action, Player},
};

#[derive(Clone)]
struct Moment {
    pieces: Vec<(Entity, Cell)>,
    coins: u64,
}

#[derive(Resource, Default)]
pub(super) struct Timeline {
    past: Vec<Moment>,
    undone: Vec<Moment>,
}

type IsPiece = Or<(With<Player>, With<Coin>)>;

pub(super) fn reset(mut commands: Commands) {
    commands.insert_resource(Timeline::default());
}

/// Runs before a move is made. An undo takes back the last move, whichever seat made it.
pub(super) fn travel(
    acting: Res<Acting>,
    (mut timeline, mut purse): (ResMut<Timeline>, ResMut<Purse>),
    mut pieces: Query<(Entity, &mut Cell), IsPiece>,
) -> Result {
    let Timeline { past, undone } = &mut *timeline;
    let places = pieces.iter().map(|(piece, &cell)| (piece, cell));
    let now = Moment { pieces: places.collect(), coins: purse.0 };
    let then = match acting.action {
        Action::Move(_) | Action::Restart => {
            past.push(now);
            undone.clear();
            (acting.action == Action::Restart).then(|| past[0].clone())
        }
        Action::Undo => past.pop().inspect(|_| undone.push(now)),
        Action::Redo => undone.pop().inspect(|_| past.push(now)),
        _ => None,
    };
    if let Some(then) = then {
        purse.0 = then.coins;
        for (piece, cell) in then.pieces {
            *pieces.get_mut(piece)?.1 = cell;
        }
    }
    Ok(())
}
