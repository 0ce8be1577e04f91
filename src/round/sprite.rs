//! The sprites that a game asks of a theme.

use super::Seat;

/// A sprite that a theme may draw.
pub struct SpriteSpec {
    pub name: &'static str,
    /// For an optional variant, the sprite that stands in for it.
    pub plain: Option<&'static str>,
    /// For a detail that may be left out, the sprite that it belongs to. A theme that replaces
    /// that sprite loses the detail with it.
    pub goes_with: Option<&'static str>,
    /// For the sprite of a later seat, that of the first. Where a theme lacks it, that one is
    /// painted over in the colour and the pattern of the seat.
    pub livery_of: Option<(&'static str, Seat)>,
    /// Whether it is drawn pointing right, and turned to face the way that its entity does.
    pub turns: bool,
    /// Whether it shows the mark under it too, and so replaces that mark.
    pub covers_mark: bool,
    /// Whether it is an arrow or part of a line, which must turn with the board in any theme.
    pub is_edge: bool,
    /// Whether its numbered files are scattered over the board, and not played as frames.
    pub is_varied: bool,
    /// How strongly it lights the floor in a theme that glows, from 0 to 1.
    pub light: f32,
}

/// What any board may have besides its game's own sprites.
pub const SCENERY: &[SpriteSpec] = &[
    SpriteSpec::detail("floor_alt", "floor").varied(),
    SpriteSpec::detail("backdrop", "floor").varied(),
    SpriteSpec::detail("prop", "floor").varied(),
    SpriteSpec::detail("wall_across", "wall"),
    SpriteSpec::detail("wall_upright", "wall"),
    SpriteSpec::detail("wall_cross", "wall"),
    SpriteSpec::detail("wall_cap", "wall"),
    SpriteSpec::detail("ornament", "wall").varied(),
];

impl SpriteSpec {
    pub const FLOOR: Self = Self::plain("floor").varied();
    pub const WALL: Self = Self::plain("wall").varied();

    pub const fn plain(name: &'static str) -> Self {
        Self {
            name,
            plain: None,
            goes_with: None,
            livery_of: None,
            turns: false,
            covers_mark: false,
            is_edge: false,
            is_varied: false,
            light: 0.0,
        }
    }

    pub const fn variant(name: &'static str, of: &'static str) -> Self {
        Self { plain: Some(of), ..Self::plain(name) }
    }

    pub const fn detail(name: &'static str, of: &'static str) -> Self {
        Self::plain(name).going_with(of)
    }

    pub const fn going_with(self, sprite: &'static str) -> Self {
        Self { goes_with: Some(sprite), ..self }
    }

    pub const fn in_livery(self, of: &'static str, seat: Seat) -> Self {
        Self { livery_of: Some((of, seat)), ..self }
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

    pub const fn varied(self) -> Self {
        Self { is_varied: true, ..self }
    }

    pub const fn lit(self, light: f32) -> Self {
        Self { light, ..self }
    }
}
