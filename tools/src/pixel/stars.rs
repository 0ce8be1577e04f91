//! The stars of a result.

use std::path::Path;

use anyhow::Result;

use super::grid::{self, Grid, Palette};
use crate::colour::Colour;

const WON: Palette = &[
    // Gold
    ('k', Colour::hex(0x6b3a10)),
    ('Y', Colour::hex(0xffd83c)),
    ('O', Colour::hex(0xf09a1c)),
    ('w', Colour::hex(0xfff8d8)),
];

const MISSED: Palette = &[
    // A hollow
    ('k', Colour::hex(0x8a8ea4).with_alpha(96)),
    ('Y', Colour::hex(0x000000).with_alpha(80)),
    ('O', Colour::hex(0x000000).with_alpha(80)),
    ('w', Colour::hex(0x000000).with_alpha(80)),
];

#[rustfmt::skip]
const STAR: Grid = &[
    ".......kk.......",
    "......kYwk......",
    "......kYwk......",
    ".....kYYYwk.....",
    "kkkkkkYYYYkkkkkk",
    "kYwwYYYYYYYYYwYk",
    ".kYYYYYYYYYYYYk.",
    "..kYYYkYYkYYYk..",
    "...kYYkYYkYYk...",
    "...kYYYYYYYYk...",
    "...kYYYYYYYOk...",
    "..kYYYYOOYYYOk..",
    "..kYYOOkkOOYOk..",
    ".kYOOkk..kkOOOk.",
    ".kOkk......kkOk.",
    ".kk..........kk.",
];

pub fn write(folder: &Path) -> Result<()> {
    grid::write(folder, &[("star", &[&[(STAR, 0, 0)]])], WON)?;
    grid::write(folder, &[("no_star", &[&[(STAR, 0, 0)]])], MISSED)
}
