//! The colours of the interface. A theme names a few, and the rest follow from those.

use bevy::prelude::*;

use super::style::Style;

const NIGHT: Color = Color::srgb_u8(0x0b, 0x0e, 0x14);
const LIGHT_TEXT: Color = Color::srgb_u8(0xe8, 0xec, 0xf4);
const DARK_TEXT: Color = Color::srgb_u8(0x1c, 0x1a, 0x20);
const DANGER: Color = Color::srgb_u8(0xff, 0x6b, 0x5e);
/// A little more than WCAG asks for small text.
const LEAST_CONTRAST: f32 = 4.7;

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Palette {
    /// Round the board. No text stands on it.
    pub background: Color,
    pub panel: Color,
    /// Of a button, and of the selected choice.
    pub raised: Color,
    pub edge: Color,
    pub text: Color,
    pub dim: Color,
    pub accent: Color,
    pub danger: Color,
}

impl Default for Palette {
    fn default() -> Self {
        Self::new(&Style::default(), LIGHT_TEXT)
    }
}

impl Palette {
    /// `accent` is the game's own, for a theme that names none.
    pub(super) fn new(style: &Style, accent: Color) -> Self {
        let background = style.background.map_or(NIGHT, |it| it.opaque());
        let panel = style.panel.map_or(mix(background, ink_on(background), 0.04), |it| it.opaque());
        let text = style.text.map_or(ink_on(panel), |it| it.opaque());
        let raised = mix(panel, text, 0.09);
        Self {
            background,
            panel,
            raised,
            edge: mix(panel, text, 0.17),
            text,
            dim: legible(mix(panel, text, 0.62), raised),
            accent: style.accent.map_or(legible(accent, raised), |it| it.opaque()),
            danger: legible(DANGER, raised),
        }
    }

    pub fn with_accent(self, accent: Color) -> Self {
        Self { accent: legible(accent, self.raised), ..self }
    }

    /// For text on a button that is filled with the accent.
    pub fn on_accent(&self) -> Color {
        legible(self.panel, self.accent)
    }
}

/// As a painter would, and not by light.
fn mix(from: Color, to: Color, share: f32) -> Color {
    from.to_srgba().mix(&to.to_srgba(), share).into()
}

fn contrast(one: Color, other: Color) -> f32 {
    let [one, other] = [one, other].map(|it| it.luminance() + 0.05);
    one.max(other) / one.min(other)
}

fn ink_on(paper: Color) -> Color {
    if contrast(LIGHT_TEXT, paper) > contrast(DARK_TEXT, paper) { LIGHT_TEXT } else { DARK_TEXT }
}

/// `colour`, made lighter or darker until it can be read on `paper`.
fn legible(colour: Color, paper: Color) -> Color {
    let extreme = if ink_on(paper) == LIGHT_TEXT { Color::WHITE } else { Color::BLACK };
    let mut steps = (0..20).map(|step| mix(colour, extreme, step as f32 / 20.0));
    steps.find(|&it| contrast(it, paper) >= LEAST_CONTRAST).unwrap_or(extreme)
}
