//! Puts food on the field, and takes it off.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    portal::{self, Gate, Portal, Twin},
    segment::SnakeSegment,
    variant::Variant,
};
use crate::{
    grid::Cell,
    round::{Beacon, BoardCommands, BoardSize, CellIndex, Look, RoundDice, Start, Wall},
};

#[derive(Component)]
pub struct Food;

/// Ticks since food last appeared.
#[derive(Resource, Default)]
pub(super) struct FoodTimer(u32);

#[derive(SystemParam)]
pub(super) struct Pasture<'w, 's> {
    commands: BoardCommands<'w, 's>,
    size: Res<'w, BoardSize>,
    walls: Res<'w, CellIndex<Wall>>,
    body: Res<'w, CellIndex<SnakeSegment>>,
    foods: ResMut<'w, CellIndex<Food>>,
}

impl Pasture<'_, '_> {
    pub fn is_free(&self, cell: Cell) -> bool {
        !(self.walls.has(cell) || self.body.has(cell) || self.foods.has(cell))
    }

    pub fn free_cells(&self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.is_free(cell)).collect()
    }

    pub fn serve(&mut self, cell: Cell, extras: impl Bundle) {
        let food = self.commands.spawn((Food, Beacon, cell, Look::of("food"), extras)).id();
        self.foods.insert(cell, food);
    }
}

/// The threshold is rolled afresh on every tick, as in the original, so short waits are likelier.
pub(super) fn scatter(
    mut pasture: Pasture,
    mut timer: ResMut<FoodTimer>,
    mut dice: ResMut<RoundDice>,
) {
    timer.0 += 1;
    if timer.0 >= 20 + dice.below(30) {
        timer.0 = 0;
        if let Some(cell) = dice.pick(&pasture.free_cells()) {
            pasture.serve(cell, ());
        }
    }
}

/// Keeps one food, or one pair, on the field.
pub(super) fn replenish(
    mut pasture: Pasture,
    foods: Query<(), With<Food>>,
    start: Res<Start>,
    mut dice: ResMut<RoundDice>,
) {
    if !foods.is_empty() {
        return;
    }
    let free = pasture.free_cells();
    if Variant::of(&start) == Variant::Portal
        && let Some([one, other]) = portal::choose_pair(&free, &mut dice)
    {
        for (cell, exit) in [(one, other), (other, one)] {
            let portal = pasture.commands.spawn((cell, portal::LOOK)).id();
            pasture.serve(cell, (Twin(exit), Portal(portal)));
        }
    } else if let Some(cell) = dice.pick(&free) {
        pasture.serve(cell, ());
    }
}

#[derive(SystemParam)]
pub(super) struct Meals<'w, 's> {
    commands: BoardCommands<'w, 's>,
    foods: ResMut<'w, CellIndex<Food>>,
    twins: Query<'w, 's, &'static Twin>,
    portals: Query<'w, 's, &'static Portal>,
}

impl Meals<'_, '_> {
    pub fn has(&self, cell: Cell) -> bool {
        self.foods.has(cell)
    }

    pub fn at(&self, cell: Cell) -> Option<Entity> {
        self.foods.get(cell)
    }

    /// Eats the food on `cell`, if there is one, and says where the head comes out.
    pub fn eat(&mut self, cell: Cell) -> Option<Cell> {
        let food = self.foods.remove(cell)?;
        self.commands.entity(food).despawn();
        let Ok(&Twin(exit)) = self.twins.get(food) else { return Some(cell) };
        let twin = self.foods.remove(exit)?;
        self.commands.entity(twin).despawn();
        for portal in self.portals.iter_many([food, twin]) {
            self.commands.entity(portal.0).insert(Gate(exit));
        }
        Some(exit)
    }
}
