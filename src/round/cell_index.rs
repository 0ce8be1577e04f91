//! Finds the entity on a cell without searching.

use std::marker::PhantomData;

use bevy::prelude::*;

use crate::grid::{Cell, Grid, Size};

/// Where the entities marked `M` are. Whoever spawns, moves or despawns one keeps it true.
#[derive(Resource)]
pub struct CellIndex<M: Component> {
    entities: Grid<Option<Entity>>,
    marker: PhantomData<M>,
}

impl<M: Component> CellIndex<M> {
    pub fn new(size: Size) -> Self {
        Self { entities: Grid::filled(size, None), marker: PhantomData }
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.get(cell).is_some()
    }

    pub fn get(&self, cell: Cell) -> Option<Entity> {
        *self.entities.get(cell)?
    }

    pub fn insert(&mut self, cell: Cell, entity: Entity) {
        self.entities[cell] = Some(entity);
    }

    pub fn remove(&mut self, cell: Cell) -> Option<Entity> {
        self.has(cell).then(|| self.entities[cell].take())?
    }
}
