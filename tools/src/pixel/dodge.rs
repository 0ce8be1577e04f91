//! Dodge. The ring is grey, because the game tints it.

use std::path::Path;

use anyhow::Result;

use super::grid::{self, Grid, Palette, Sprite};
use super::props;
use crate::colour::Colour;
use crate::output;

const PALETTE: Palette = &[
    // Floor
    ('f', Colour::hex(0x120f28)),
    ('l', Colour::hex(0xb8a8ff).with_alpha(80)),
    ('t', Colour::hex(0x2e2860)),
    ('u', Colour::hex(0x241f4e)),
    // Walls
    ('P', Colour::hex(0xffb0d4)),
    ('Q', Colour::hex(0xff5fa2)),
    ('q', Colour::hex(0xc43878)),
    ('w', Colour::hex(0xffffff)),
    // The ring. Stronger marks would flicker as they pass.
    ('h', Colour::hex(0xf5f5f5)),
    ('e', Colour::hex(0xf2f2f2)),
    ('g', Colour::hex(0xeaeaea)),
    // Centre
    ('d', Colour::hex(0x3b3670)),
    ('c', Colour::hex(0x5850a8)),
    ('b', Colour::hex(0x9d94f0)),
    // Player
    ('k', Colour::hex(0x241400)),
    ('Y', Colour::hex(0xffe11f)),
    ('O', Colour::hex(0xffa51f)),
];

const SPRITES: &[Sprite] = &[
    ("wall", &[&[(WALL, 0, 0)]]),
    ("ring", &[&[(RING, 0, 0)]]),
    ("floor", &[&[(&["ffffffffffffffff"; 16], 0, 0)]]),
    ("centre", &[&[(CENTRE, 0, 0)]]),
    ("lane", &[&[(&[".ll.", "llll", "llll", ".ll."], 6, 6)]]),
    ("track", &[&[(&["tttttttttttttttu"; 15], 0, 0), (&["uuuuuuuuuuuuuuuu"], 0, 15)]]),
    ("player", &[&[(PLAYER, 0, 0)]]),
    ("player_hit", &[&[(PLAYER, 0, 0), (DAZE, 3, 5)]]),
];
const SKY: &[Sprite] =
    &[("prop", &[&[(props::STAR, 5, 5)], &[(props::STARDUST, 2, 3)], &[(props::STARDUST, 7, 9)]])];

pub fn write(folder: &Path) -> Result<()> {
    output::write(&folder.join("theme.toml"), "background = \"#120f28\"\npanel = \"#221d44\"\n")?;
    grid::write(folder, SKY, props::PALETTE)?;
    grid::write(folder, SPRITES, PALETTE)
}

#[rustfmt::skip]
const WALL: Grid = &[
    "PPPPPPPPPPPPPPPq",
    "PPPPPPPPPPPPPPqq",
    "PPQQQQQQQQQQQQqq",
    "PPQQQQQQQQQQQQqq",
    "PPQQQQQQQQQQQQqq",
    "PPQQQQQQQQQQQQqq",
    "PPQQQQQQQQQQQQqq",
    "PPQQQQQQQQQQQQqq",
    "PPQQQQQQQQQQQQqq",
    "PPQQQQQQQQQQQQqq",
    "PPQQQQQQQQQQQQqq",
    "PPQQQQQQQQQQQQqq",
    "PPQQQQQQQQQQQQqq",
    "PPQQQQQQQQQQQQqq",
    "Pqqqqqqqqqqqqqqq",
    "qqqqqqqqqqqqqqqq",
];

#[rustfmt::skip]
const RING: Grid = &[
    "hhhhhhhhhhhhhhhg",
    "heeeeeeeeeeeeeeg",
    "heeeeeeeeeeeeeeg",
    "heeeeeeeeeeeeeeg",
    "heeeeeeeeeeeeeeg",
    "heeeeeeeeeeeeeeg",
    "heeeeeeeeeeeeeeg",
    "gggggggggggggggg",
    "hhhhhhhghhhhhhhh",
    "eeeeeeegheeeeeee",
    "eeeeeeegheeeeeee",
    "eeeeeeegheeeeeee",
    "eeeeeeegheeeeeee",
    "eeeeeeegheeeeeee",
    "eeeeeeegheeeeeee",
    "gggggggggggggggg",
];

#[rustfmt::skip]
const CENTRE: Grid = &[
    "cccccccccccccccc",
    "cddddddddddddddc",
    "cddddddddddddddc",
    "cddddddccddddddc",
    "cdddddcbbcdddddc",
    "cddddcbbbbcddddc",
    "cdddcbbbbbbcdddc",
    "cddcbbbbbbbbcddc",
    "cddcbbbbbbbbcddc",
    "cdddcbbbbbbcdddc",
    "cddddcbbbbcddddc",
    "cdddddcbbcdddddc",
    "cddddddccddddddc",
    "cddddddddddddddc",
    "cddddddddddddddc",
    "cccccccccccccccc",
];

#[rustfmt::skip]
const DAZE: Grid = &[
    "kYYkYYkYYk",
    "YkkYYYYkkY",
    "YkkYYYYkkY",
    "kYYkYYkYYk",
    "YYYYYYYYYY",
    "YYYkkkkYYY",
    "YYkYYYYkYY",
];

#[rustfmt::skip]
const PLAYER: Grid = &[
    ".....kkkkkk.....",
    "...kkYYYYYYkk...",
    "..kYYwwYYYYYYk..",
    ".kYYwwYYYYYYYYk.",
    ".kYwYYYYYYYYYYk.",
    "kYYYYkkYYkkYYYYk",
    "kYYYYkkYYkkYYYYk",
    "kYYYYkkYYkkYYYYk",
    "kYYYYYYYYYYYYYOk",
    "kYYYYYYYYYYYYYOk",
    "kYYYYkYYYYkYYYOk",
    ".kYYYYkkkkYYYOk.",
    ".kYYYYYYYYYYOOk.",
    "..kOYYYYYYOOOk..",
    "...kkOOOOOOkk...",
    ".....kkkkkk.....",
];
