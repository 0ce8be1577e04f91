//! Brings plain types into the ECS. They are declared without Bevy, so that `puzzle/` needs none.

use bevy::{
    ecs::component::{Mutable, StorageType},
    prelude::*,
};

use crate::{dice::Dice, grid::Cell};

impl Component for Cell {
    const STORAGE_TYPE: StorageType = StorageType::Table;
    type Mutability = Mutable;
}

/// The dice of the round, seeded from its start. Rules have no other source of chance.
#[derive(Resource, Deref, DerefMut)]
pub struct RoundDice(pub Dice);
