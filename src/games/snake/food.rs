//! Puts food on the field.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::body::SnakeSegment;
use crate::{
    dice::Dice,
    grid::Cell,
    round::{BoardSize, CellIndex, Look, Wall},
};

#[derive(Component)]
pub struct Food;

/// Ticks since food last appeared.
#[derive(Resource, Default)]
pub(super) struct FoodTimer(u32);

#[derive(SystemParam)]
pub(super) struct Field<'w, 's> {
    commands: Commands<'w, 's>,
    size: Res<'w, BoardSize>,
    walls: Res<'w, CellIndex<Wall>>,
    body: Res<'w, CellIndex<SnakeSegment>>,
    foods: ResMut<'w, CellIndex<Food>>,
}

impl Field<'_, '_> {
    fn free_cells(&self) -> Vec<Cell> {
        let is_taken = |cell| self.walls.has(cell) || self.body.has(cell) || self.foods.has(cell);
        self.size.cells().filter(|&cell| !is_taken(cell)).collect()
    }

    fn serve(&mut self, cell: Cell) {
        let food = self.commands.spawn((Food, cell, Look::of("food"))).id();
        self.foods.insert(cell, food);
    }
}

/// The threshold is rolled afresh on every tick, as in the original, so short waits are likelier.
pub(super) fn scatter(mut field: Field, mut timer: ResMut<FoodTimer>, mut dice: ResMut<Dice>) {
    timer.0 += 1;
    if timer.0 >= 20 + dice.below(30) {
        timer.0 = 0;
        if let Some(cell) = dice.pick(&field.free_cells()) {
            field.serve(cell);
        }
    }
}
