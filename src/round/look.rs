//! How an entity says what it looks like, without knowing how it is drawn.

use bevy::prelude::*;

use crate::grid::{Direction, Size};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(Layer, Extent)]
pub struct Look {
    /// The name of one of the game's [`SpriteSpec`]s.
    pub sprite: &'static str,
    pub facing: Option<Direction>,
}

impl Look {
    pub const fn of(sprite: &'static str) -> Self {
        Self { sprite, facing: None }
    }

    pub const fn facing(self, direction: Direction) -> Self {
        Self { facing: Some(direction), ..self }
    }
}

/// Later layers are drawn over earlier ones.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layer {
    Floor,
    /// Painted on the floor, such as a goal.
    Mark,
    #[default]
    Piece,
}

/// How many cells an entity covers, rightwards and downwards from its own.
#[derive(Component, Clone, Copy, Debug, Deref, PartialEq)]
pub struct Extent(pub Size);

impl Default for Extent {
    fn default() -> Self {
        Self(Size::new(1, 1))
    }
}
