//! The food of a battle. It comes in pairs on opposite sides of the middle, so that chance favours
//! no corner.

use bevy::prelude::*;

use super::{
    super::food::{Food, Meals, Pasture},
    turned,
};
use crate::{
    grid::Cell,
    round::{RoundDice, Start},
};

/// Where the snakes lay that have died on this tick.
#[derive(Resource)]
pub(super) struct Remains(pub Vec<Cell>);

pub(super) fn leave_remains(remains: Res<Remains>, mut pasture: Pasture) {
    for &cell in &remains.0 {
        if pasture.is_free(cell) {
            pasture.serve(cell, ());
        }
    }
}

/// Keeps one food on the field for each seat, at least.
pub(super) fn replenish(
    foods: Query<(), With<Food>>,
    start: Res<Start>,
    mut pasture: Pasture,
    mut dice: ResMut<RoundDice>,
) {
    for _ in (foods.iter().len()..start.seats.into()).step_by(2) {
        let mut cells = pasture.free_cells();
        cells.retain(|&cell| turned(cell, 2) != cell && pasture.is_free(turned(cell, 2)));
        if let Some(cell) = dice.pick(&cells) {
            pasture.serve(cell, ());
            pasture.serve(turned(cell, 2), ());
        }
    }
}

pub(super) fn clear(foods: Query<&Cell, With<Food>>, mut meals: Meals) {
    foods.iter().for_each(|&cell| _ = meals.eat(cell));
}
