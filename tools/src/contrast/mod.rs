//! The `contrast` theme: bold shapes on black that differ by outline and lightness alone.

mod shape;
mod sprites;

use std::path::Path;

use anyhow::{Context, Result};
use tiny_skia::Transform;

use crate::output;
use crate::picture::Picture;
use shape::TILE;
use sprites::Layer;

pub fn write_theme(folder: &Path) -> Result<()> {
    for (game, pieces) in sprites::GAMES {
        for (name, layers) in pieces {
            draw(layers)
                .with_context(|| format!("cannot draw {game}/{name}"))?
                .save(&folder.join(format!("{game}/{name}.png")))?;
        }
    }
    output::write(&folder.join("theme.toml"), "scaling = \"smooth\"\n")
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
