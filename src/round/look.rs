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

/// A sprite that a theme may draw.
pub struct SpriteSpec {
    pub name: &'static str,
    /// For an optional variant, the plain sprite that stands in for it.
    pub plain: Option<&'static str>,
    /// Whether it is drawn pointing right, and turned to face the way that its entity does.
    pub turns: bool,
    /// Whether it shows the mark under it too, and so replaces that mark.
    pub covers_mark: bool,
    /// Whether it is part of a line, which must turn with the board to stay joined up.
    pub is_edge: bool,
}

impl SpriteSpec {
    pub const fn plain(name: &'static str) -> Self {
        Self { name, plain: None, turns: false, covers_mark: false, is_edge: false }
    }

    pub const fn variant(name: &'static str, of: &'static str) -> Self {
        Self { plain: Some(of), ..Self::plain(name) }
    }

    pub const fn turning(self) -> Self {
        Self { turns: true, ..self }
    }

    pub const fn edge(self) -> Self {
        Self { is_edge: true, ..self }
    }

    pub const fn covering_mark(self) -> Self {
        Self { covers_mark: true, ..self }
    }
}

/// A small scene for the menu, drawn on floor with the game's own sprites.
pub struct Picture {
    pub rows: [&'static str; 5],
    pub legend: &'static [(char, Look)],
}
