//! Reads the entities back into plain data, for searches and for copying.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Bomb, Goal};
use crate::{
    grid::{Cell, Grid},
    puzzle::Level,
    round::{BoardSize, Player, Wall},
};

#[derive(SystemParam)]
pub struct BoardReader<'w, 's> {
    size: Res<'w, BoardSize>,
    walls: Query<'w, 's, &'static Cell, With<Wall>>,
    goals: Query<'w, 's, &'static Cell, With<Goal>>,
    bombs: Query<'w, 's, &'static Cell, With<Bomb>>,
    player: Query<'w, 's, &'static Cell, With<Player>>,
}

impl BoardReader<'_, '_> {
    /// The level as it stands now, if the game is a Sokoban.
    pub fn level(&self) -> Option<Level> {
        let player = *self.player.single().ok().filter(|_| !self.bombs.is_empty())?;
        let mut walls = Grid::filled(**self.size, false);
        self.walls.iter().for_each(|&cell| walls[cell] = true);
        let (goals, boxes) = (in_reading_order(self.goals), in_reading_order(self.bombs));
        Some(Level { walls, goals, boxes, player })
    }
}

fn in_reading_order<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.into_iter().copied().collect();
    cells.sort_by_key(|cell| (cell.y, cell.x));
    cells
}
