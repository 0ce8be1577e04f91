//! The optional `theme.toml` of a theme, of one of its games, or of a chapter.

use bevy::color::{Color, Srgba};
use serde::Deserialize;

use crate::{phrase::Phrase, text::decode};

/// TOML hands an error on as text, so this one is known again by its id.
const BAD_COLOUR: &str = "asset-bad-colour";

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    /// The theme that fills its gaps.
    pub base: Option<String>,
    /// Without it, each sprite's own size decides.
    pub scaling: Option<Scaling>,
    /// Whether the snake's sprites are turned to face its way.
    pub turn: Option<bool>,
    /// Whether its pieces light the floor round them.
    pub glow: Option<bool>,
    /// What its walls cast.
    pub shadow: Option<HexColour>,
    pub background: Option<HexColour>,
    pub panel: Option<HexColour>,
    pub text: Option<HexColour>,
    /// Of titles, keys and frames.
    pub accent: Option<HexColour>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct HexColour(pub Srgba);

impl TryFrom<String> for HexColour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Srgba::hex(text).map(Self).map_err(|_| BAD_COLOUR)
    }
}

impl HexColour {
    pub fn opaque(self) -> Color {
        Srgba { alpha: 1.0, ..self.0 }.into()
    }
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Scaling {
    Smooth,
    Crisp,
}

impl Style {
    /// Its own settings, and where it has none those of `below`.
    pub fn over(&self, below: &Self) -> Self {
        // A panel is chosen for its background, and a text for its panel.
        let keeps_panel = self.background.is_none();
        let keeps_text = keeps_panel && self.panel.is_none();
        Self {
            base: None,
            scaling: self.scaling.or(below.scaling),
            turn: self.turn.or(below.turn),
            glow: self.glow.or(below.glow),
            shadow: self.shadow.or(below.shadow),
            background: self.background.or(below.background),
            panel: self.panel.or(below.panel.filter(|_| keeps_panel)),
            text: self.text.or(below.text.filter(|_| keeps_text)),
            accent: self.accent.or(below.accent),
        }
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Phrase> {
        // No key or value depends on letter case.
        let text = decode(bytes).to_lowercase();
        toml::from_str(&text).map_err(|error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
            let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
            let cause = error.message().trim();
            if cause == BAD_COLOUR { BAD_COLOUR.into() } else { Phrase::verbatim(cause) }
                .on_line(line)
        })
    }
}
