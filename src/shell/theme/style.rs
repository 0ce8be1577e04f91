//! A theme's optional `theme.toml`.

use bevy::color::{Color, Srgba};
use serde::Deserialize;

use crate::phrase::Phrase;

/// TOML hands an error on as text, so this one is known again by its id.
const BAD_COLOUR: &str = "asset-bad-colour";

#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    /// Without it, each sprite's own size decides.
    pub scaling: Option<Scaling>,
    /// Whether the snake's sprites are turned to face its way.
    pub turn: bool,
    /// Behind the board.
    pub background: Option<HexColour>,
    /// Of titles, keys and frames.
    pub accent: Option<HexColour>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct HexColour(Srgba);

impl TryFrom<String> for HexColour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Srgba::hex(text).map(Self).map_err(|_| BAD_COLOUR)
    }
}

impl From<HexColour> for Color {
    fn from(colour: HexColour) -> Self {
        Srgba { alpha: 1.0, ..colour.0 }.into()
    }
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Scaling {
    Smooth,
    Crisp,
}

impl Default for Style {
    fn default() -> Self {
        Self { scaling: None, turn: true, background: None, accent: None }
    }
}

impl Style {
    pub fn parse(bytes: &[u8]) -> Result<Self, Phrase> {
        // No key or value depends on letter case.
        let text = encoding_rs::UTF_8.decode(bytes).0.to_lowercase();
        toml::from_str(&text).map_err(|error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start)];
            let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
            let cause = error.message().trim();
            if cause == BAD_COLOUR { BAD_COLOUR.into() } else { Phrase::verbatim(cause) }
                .on_line(line)
        })
    }
}
