//! The entity that owns a round's board, and what every board has.

use bevy::{
    ecs::{entity::EntityHashSet, system::SystemParam},
    prelude::*,
};

use crate::grid::Size;

/// The root entity of the round in play. Despawning it despawns all that is on the board.
#[derive(Resource)]
pub(super) struct BoardRoot(pub Entity);

#[derive(Component)]
#[relationship(relationship_target = BoardEntities)]
struct OnBoard(Entity);

/// A set, so that removing one piece does not search through all the others.
#[derive(Component)]
#[relationship_target(relationship = OnBoard, linked_spawn)]
struct BoardEntities(EntityHashSet);

/// `Commands` for rules: what they spawn belongs to the board, and goes when the round ends.
#[derive(SystemParam, Deref, DerefMut)]
pub struct BoardCommands<'w, 's> {
    #[deref]
    commands: Commands<'w, 's>,
    root: Res<'w, BoardRoot>,
}

impl BoardCommands<'_, '_> {
    pub fn spawn(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((bundle, OnBoard(self.root.0)))
    }
}

/// The size of the board, border included. It exists while one is shown: every game's `Setup` inserts it.
#[derive(Resource, Clone, Copy, Deref)]
pub struct BoardSize(pub Size);

impl BoardSize {
    /// Whether the board needs the whole length of a window.
    pub fn is_wide(self) -> bool {
        self.width > 40 && self.width >= 2 * self.height
    }
}

/// A piece that a player moves.
#[derive(Component)]
pub struct Player;

/// Something that a player cannot pass.
#[derive(Component)]
pub struct Wall;
