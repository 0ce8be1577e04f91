//! Reads outlines from a font.

use anyhow::{Context, Result};
use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

#[derive(Clone, Copy, Debug)]
pub enum Font {
    Sans,
    SansBold,
}

impl Font {
    /// The outline in font units, with y pointing down.
    pub fn outline(self, character: char) -> Result<Path> {
        let face = self.face()?;
        let mut pen = Pen(PathBuilder::new());
        face.glyph_index(character)
            .and_then(|glyph| face.outline_glyph(glyph, &mut pen))
            .and_then(|_| pen.0.finish())
            .with_context(|| format!("DejaVu {self:?} has no outline for {character:?}"))
    }

    /// A line of text, `size` pixels to the em, whose baseline starts at the origin.
    pub fn line(self, text: &str, size: f32) -> Result<Path> {
        let face = self.face()?;
        let scale = size / f32::from(face.units_per_em());
        let mut line = PathBuilder::new();
        let mut left = 0.0;
        for character in text.chars() {
            let place = Transform::from_translate(left, 0.0).post_scale(scale, scale);
            line.push_path(
                &self.outline(character)?.transform(place).context("the text is too big")?,
            );
            let advance =
                face.glyph_index(character).and_then(|glyph| face.glyph_hor_advance(glyph));
            left += f32::from(advance.unwrap_or(0));
        }
        line.finish().context("the text is empty")
    }

    fn face(self) -> Result<Face<'static>> {
        Face::parse(self.data(), 0)
            .map_err(|error| anyhow::anyhow!("cannot read DejaVu {self:?}: {error}"))
    }

    fn data(self) -> &'static [u8] {
        match self {
            Self::Sans => dejavu::sans::regular(),
            Self::SansBold => dejavu::sans::bold(),
        }
    }
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, -y1, x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, -y1, x2, -y2, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::Font;

    #[test]
    fn a_missing_glyph_is_an_error() {
        let error = Font::SansBold.outline('＠').unwrap_err();
        assert!(error.to_string().contains('＠'));
    }
}
