//! The `glyph` theme: a lit terminal. Pieces are bright characters that glow, and all else is dim.

mod action;
mod mark;
mod place;
mod puzzles;
mod quest;
mod sign;

use std::path::Path;

use anyhow::{Context, Result};

use crate::colour::Colour;
use crate::output;
use crate::picture::Picture;
use mark::{Mark, TILE};

/// A sprite's name and its frames. Each frame is its marks, bottom first.
type Piece = (&'static str, &'static [&'static [Mark]]);

const WHITE: Colour = Colour::hex(0xffffff);
const INK: Colour = Colour::hex(0x080b12);
const YELLOW: Colour = Colour::hex(0xffe14d);

const STARS: &[Piece] = &[
    (
        "star",
        &[&[
            Mark::new('★', Colour::hex(0xffb020), 94, 90).bolder(6),
            Mark::new('★', YELLOW, 72, 68).bolder(3).moved(0, 1),
        ]],
    ),
    ("no_star", &[&[Mark::new('☆', Colour::hex(0x59627a), 88, 84).bolder(2)]]),
];

const STYLE: &str = r##"scaling = "smooth"
# A letter should stay upright, whichever way the snake is heading.
turn = false
glow = true
"##;

pub fn write_theme(folder: &Path) -> Result<()> {
    output::clear(folder)?;
    output::write(&folder.join("theme.toml"), STYLE)?;
    sign::draw()?.save(&folder.join("title.png"))?;
    puzzles::write(folder)?;
    quest::write(&folder.join("snake"))?;
    action::write(folder)
}

fn write_pieces(folder: &Path, pieces: &[Piece]) -> Result<()> {
    for (name, frames) in pieces {
        let frames = frames.iter().map(|marks| draw(None, marks)).collect::<Result<Vec<_>>>();
        Picture::save_frames(
            &frames.with_context(|| format!("cannot draw {name}"))?,
            folder,
            name,
        )?;
    }
    Ok(())
}

fn draw(ground: Option<Colour>, marks: &[Mark]) -> Result<Picture> {
    // Clear pixels keep the ink's colour, so that scaling leaves no dark fringe.
    let ground = ground.or(marks.first().map(|mark| mark.colour().with_alpha(0)));
    let mut picture = Picture::filled(TILE, TILE, ground.context("it has no marks")?);
    marks.iter().try_for_each(|mark| mark.paint(&mut picture))?;
    Ok(picture)
}
