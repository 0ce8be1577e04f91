//! The `glyph` theme: each game's console characters, drawn bold enough to fill a tile.

mod mark;
mod sprites;

use std::path::Path;

use anyhow::{Context, Result};

use crate::picture::Picture;
use mark::{Mark, TILE};

pub fn write_theme(folder: &Path) -> Result<()> {
    for (game, pieces) in sprites::GAMES {
        let folder = folder.join(game);
        draw_floor()?.save(&folder.join("floor.png"))?;
        for (name, marks) in pieces {
            draw_piece(marks)
                .with_context(|| format!("cannot draw {game}/{name}"))?
                .save(&folder.join(format!("{name}.png")))?;
        }
    }
    Ok(())
}

fn draw_floor() -> Result<Picture> {
    let mut picture = Picture::filled(TILE, TILE, sprites::FLOOR);
    sprites::CELL_MARK.paint(&mut picture)?;
    Ok(picture)
}

fn draw_piece(marks: &[Mark]) -> Result<Picture> {
    // Clear pixels keep the ink's colour, so that scaling leaves no dark fringe.
    let ink = marks.first().context("it has no marks")?.colour();
    let mut picture = Picture::filled(TILE, TILE, ink.with_alpha(0));
    for mark in marks {
        mark.paint(&mut picture)?;
    }
    Ok(picture)
}
