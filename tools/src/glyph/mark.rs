//! One character, fitted to a box within the tile.

use anyhow::{Context, Result};
use tiny_skia::{FillRule, LineJoin, Mask, Path, Stroke, Transform};

use crate::colour::Colour;
use crate::font::Font;
use crate::picture::Picture;

/// A sprite's side in pixels, and the unit of every length in a [`Mark`].
pub const TILE: u32 = 96;

#[derive(Clone, Copy)]
pub struct Mark {
    character: char,
    colour: Colour,
    font: Font,
    width: f32,
    height: f32,
    stroke: f32,
    offset: (f32, f32),
}

impl Mark {
    /// A centred character, stretched so that its ink measures exactly `width` by `height`.
    pub const fn new(character: char, colour: Colour, width: u32, height: u32) -> Self {
        Self {
            character,
            colour,
            font: Font::SansBold,
            width: width as f32,
            height: height as f32,
            stroke: 0.0,
            offset: (0.0, 0.0),
        }
    }

    pub const fn dot(colour: Colour, width: u32) -> Self {
        Self::new('●', colour, width, width)
    }

    pub const fn font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// Thickens every line by `pixels` without growing the box.
    pub const fn bolder(self, pixels: u32) -> Self {
        Self { stroke: pixels as f32, ..self }
    }

    /// To the right and downwards.
    pub const fn moved(self, x: i32, y: i32) -> Self {
        Self { offset: (x as f32, y as f32), ..self }
    }

    pub const fn colour(&self) -> Colour {
        self.colour
    }

    pub fn paint(&self, picture: &mut Picture) -> Result<()> {
        let outline = self
            .fit(self.font.outline(self.character)?)
            .with_context(|| format!("{:?} does not fit its box", self.character))?;
        let mut stencil = Mask::new(TILE, TILE).context("the tile is empty")?;
        let mut fill =
            |path: &Path| stencil.fill_path(path, FillRule::Winding, true, Transform::identity());
        fill(&outline);
        if self.stroke > 0.0 {
            let stroke =
                Stroke { width: self.stroke, line_join: LineJoin::Round, ..Stroke::default() };
            fill(
                &outline
                    .stroke(&stroke, 1.0)
                    .with_context(|| format!("cannot embolden {:?}", self.character))?,
            );
        }
        picture.paint(stencil.data(), self.colour);
        Ok(())
    }

    fn fit(&self, outline: Path) -> Option<Path> {
        let bounds = outline.compute_tight_bounds()?;
        let (width, height) = (self.width - self.stroke, self.height - self.stroke);
        let left = (TILE as f32 - width) / 2.0 + self.offset.0;
        let top = (TILE as f32 - height) / 2.0 + self.offset.1;
        outline.transform(
            Transform::from_translate(-bounds.left(), -bounds.top())
                .post_scale(width / bounds.width(), height / bounds.height())
                .post_translate(left, top),
        )
    }
}
