//! Lets tests read like the game.

use bevy::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::Simulation;
use crate::{
    games::sokoban,
    grid::Cell,
    puzzle::moves,
    round::{self, Action, Layer, Look, Outcome, SeatOutcomes, Start},
};

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Everything on the board, in an order that does not depend on the ECS.
pub fn scene(world: &mut World) -> Vec<String> {
    let mut pieces = world.query::<(&Cell, &Look)>();
    let mut scene: Vec<_> = pieces.iter(world).map(|piece| format!("{piece:?}")).collect();
    scene.sort();
    scene
}

impl Simulation {
    pub(crate) fn begin(&mut self, start: Start) {
        round::begin(&mut self.world, sokoban::with_map(start));
    }

    /// Presses direction keys, written as LURD.
    pub(crate) fn play(&mut self, keys: &str) {
        for direction in moves::read(keys).unwrap() {
            self.act(Action::Move(direction));
        }
    }

    /// Lets a lost round go on.
    pub(crate) fn revive(&mut self) {
        self.world.insert_resource(SeatOutcomes::new(self.resource::<Start>().seats));
        self.world.insert_resource(Outcome::Unfinished);
    }

    pub(crate) fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick());
    }

    /// Where the entities marked `M` are, in reading order.
    pub(crate) fn cells<M: Component>(&mut self) -> Vec<Cell> {
        let mut marked = self.world.query_filtered::<&Cell, With<M>>();
        let mut cells: Vec<Cell> = marked.iter(&self.world).copied().collect();
        cells.sort_by_key(|cell| (cell.y, cell.x));
        cells
    }

    pub(crate) fn look_at(&mut self, cell: Cell) -> Look {
        let mut all = self.world.query::<(&Cell, &Look, &Layer)>();
        let piece = all.iter(&self.world).find(|it| *it.0 == cell && *it.2 == Layer::Piece);
        *piece.unwrap().1
    }
}
