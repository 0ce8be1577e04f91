//! The `contrast` theme: bold shapes on black that differ by outline and lightness alone.

mod shape;
mod sprites;

use std::path::Path;

use anyhow::{Context, Result};
use tiny_skia::Transform;

use crate::colour::Colour;
use crate::font::Font;
use crate::output;
use crate::picture::Picture;
use crate::title::{self, COLUMNS, ROWS};
use shape::TILE;
use sprites::Layer;

const STYLE: &str = "scaling = \"smooth\"\nbackground = \"#0b0e14\"\n";

pub fn write_theme(folder: &Path) -> Result<()> {
    output::clear(folder)?;
    draw_title().save(&folder.join("title.png"))?;
    for (game, pieces) in sprites::GAMES {
        for (name, layers) in pieces.iter().copied().flatten() {
            draw(layers)
                .with_context(|| format!("cannot draw {game}/{name}"))?
                .save(&folder.join(format!("{game}/{name}.png")))?;
        }
    }
    for digit in '2'..='9' {
        draw_stone(digit)?.save(&folder.join(format!("snake/stone{digit}.png")))?;
    }
    output::write(&folder.join("theme.toml"), STYLE)
}

fn draw_title() -> Picture {
    const DOT: u32 = 12;
    let white = Colour::hex(0xffffff);
    let mut picture = Picture::filled((COLUMNS + 4) * DOT, (ROWS + 4) * DOT, white.with_alpha(0));
    title::dots()
        .for_each(|(x, y, _)| picture.paint_bar([(x + 2) * DOT, (y + 2) * DOT, DOT, DOT], white));
    picture
}

fn draw_stone(digit: char) -> Result<Picture> {
    let (mut picture, outline) =
        (draw(sprites::STONE)?, Font::SansBold.line(&digit.to_string(), 84.0)?);
    picture.fill(&outline, Transform::from_translate(19.0, 79.0), sprites::DIGIT)?;
    Ok(picture)
}

fn draw(layers: &[Layer]) -> Result<Picture> {
    // Clear pixels keep the ink's colour, so that scaling leaves no dark fringe.
    let (ink, _) = layers.first().context("it has no shapes")?;
    let mut picture = Picture::filled(TILE, TILE, ink.with_alpha(0));
    for (colour, shape) in layers {
        let outline = shape.outline().context("a shape is empty")?;
        picture.fill(&outline, Transform::identity(), *colour)?;
    }
    Ok(picture)
}
