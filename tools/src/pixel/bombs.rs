//! Bombs: in a fort, a sapper rolls them onto targets, where they go out.

use std::path::Path;

use anyhow::Result;

use super::figure::Figure;
use super::grid::{self, Grid, Palette, Sprite};
use super::place::Place;
use super::props::*;
use crate::colour::Colour;

const PALETTE: Palette = &[
    // Bombs
    ('k', Colour::hex(0x15151f)),
    ('n', Colour::hex(0x2e3144)),
    ('o', Colour::hex(0x666e90)),
    ('w', Colour::hex(0xffffff)),
    ('t', Colour::hex(0x7a5228)),
    ('Y', Colour::hex(0xffe23a)),
    ('O', Colour::hex(0xff7a1a)),
    ('_', Colour::hex(0x101020).with_alpha(80)),
    // Targets
    ('R', Colour::hex(0xe0353b)),
    ('G', Colour::hex(0x1f9e4b)),
    ('L', Colour::hex(0x7df08c)),
    // Sapper
    ('H', Colour::hex(0xffc928)),
    ('I', Colour::hex(0xd98f14)),
    ('s', Colour::hex(0xffd0a6)),
    ('p', Colour::hex(0xf2907f)),
    ('a', Colour::hex(0x6b3d20)),
    ('U', Colour::hex(0x2f6fe0)),
    ('V', Colour::hex(0x1f438f)),
];

const SPRITES: &[Sprite] = &[
    ("goal", &[&[(TARGET, 0, 0)]]),
    (
        "box",
        &[
            &[(SHADOW, 2, 13), (BOMB, 2, 1), (SPARK, 10, 0)],
            &[(SHADOW, 2, 13), (BOMB, 2, 1), (EMBER, 10, 0)],
            &[(SHADOW, 2, 13), (BOMB, 2, 1), (FLARE, 10, 0)],
        ],
    ),
    ("box_on_goal", &[&[(DEFUSED_BOMB, 0, 0)]]),
];

const SAPPER: Figure = Figure {
    heads: [FACE, NAPE, PROFILE],
    happy_head: HAPPY_FACE,
    bodies: [CHEST, BACK, FLANK],
    pushing_bodies: [PUSHING_CHEST, RAISED_ARMS, PUSHING_FLANK],
    cheering_body: RAISED_ARMS,
    foot: &["kak", "kkk"],
    shadow: SHADOW,
};

pub fn write(folder: &Path) -> Result<()> {
    FORT.write(folder)?;
    grid::write(folder, SPRITES, PALETTE)?;
    SAPPER.write(folder, PALETTE)
}

/// Flagstones inside walls of brick.
#[rustfmt::skip]
const FORT: Place = Place {
    colours: [
        0x2a1a20, 0xe8a078, 0xc47450, 0xb4664a, 0x8a4636,
        0x96422f, 0x642c28, 0xc8c4b8, 0xb6b2a8, 0xd4d0c4,
    ],
    top: &[
        "2222222422222224",
        "2223222422222324",
        "3333333433333334",
        "4444444444444444",
        "2224222222242222",
        "3224222232242222",
        "3334333333343333",
        "4444444444444444",
    ],
    face: &[
        "66666666",
        "55555556",
        "55555556",
        "66666666",
        "55565555",
        "55565555",
    ],
    floor: &[
        "9999999999999998",
        "9777777777777778",
        "9777777777777778",
        "9777777777777778",
        "9777777777777778",
        "9777777777777778",
        "9777777777777778",
        "9777777777777778",
        "9777777777777778",
        "9777777777777778",
        "9777777777777778",
        "9777777777777778",
        "9777777777777778",
        "9777777777777778",
        "9777777777777778",
        "8888888888888888",
    ],
    other_floor: None,
    specks: &[&["8...", ".88.", "...8", "...8"], &["88", "8."], &["8..9", "....", ".8.."]],
    props: &[PEBBLES, CRATE, PEBBLES, STONE, BARREL, PEBBLES, DARK_TUFT],
    ornaments: &[BRAZIER, MOSS],
    surroundings: [0x3d3848, 0x221e2c],
};

#[rustfmt::skip]
const SHADOW: Grid = &[
    "..________..",
    "____________",
    ".__________.",
];

#[rustfmt::skip]
const TARGET: Grid = &[
    "RRR..........RRR",
    "R....RRRRRR....R",
    "R..RRwwwwwwRR..R",
    "..RRwwwwwwwwRR..",
    "..RwwwRRRRwwwR..",
    ".RwwwRRRRRRwwwR.",
    ".RwwRRwwwwRRwwR.",
    ".RwwRRwRRwRRwwR.",
    ".RwwRRwRRwRRwwR.",
    ".RwwRRwwwwRRwwR.",
    ".RwwwRRRRRRwwwR.",
    "..RwwwRRRRwwwR..",
    "..RRwwwwwwwwRR..",
    "R..RRwwwwwwRR..R",
    "R....RRRRRR....R",
    "RRR..........RRR",
];

#[rustfmt::skip]
const BOMB: Grid = &[
    ".......ttt..",
    "......t.....",
    "....kkkk....",
    "....kook....",
    "...kkkkkk...",
    "..knnnnnnk..",
    ".knoonnnnnk.",
    "knowwonnnnkk",
    "knowonnnnnkk",
    "knnonnnnnnkk",
    "knnnnnnnnkkk",
    ".knnnnnnkkk.",
    "..kknnkkkk..",
    "...kkkkkk...",
];

#[rustfmt::skip]
const SPARK: Grid = &[
    "..O..",
    ".OYO.",
    "OYwYO",
    ".OYO.",
    "..O..",
];

#[rustfmt::skip]
const EMBER: Grid = &[
    ".....",
    "..Y..",
    ".YwO.",
    "..O..",
    ".....",
];

#[rustfmt::skip]
const FLARE: Grid = &[
    "O...Y",
    ".YYO.",
    ".YwY.",
    ".OYO.",
    "Y...O",
];

#[rustfmt::skip]
const DEFUSED_BOMB: Grid = &[
    ".....GGGGGttt...",
    "...GGGLLLtGGGt..",
    "..GGLLwwtwLLGGt.",
    ".GGLwwkkkkwwLGG.",
    ".GLwwwkookwwwLG.",
    "GGLwwkkkkkkwwLGG",
    "GLwwknnnnnnkwwLG",
    "GLwknoonnnnnkwLG",
    "GLwkowonnnLnkwLG",
    "GLwknonnnLLnkwLG",
    "GGLknnLnLLnkkLGG",
    ".GLknnLLLnnkkLG.",
    ".GGLknnLnnkkLGG.",
    "..GGLkkkkkkLGG..",
    "...GGGLLLLGGG...",
    ".....GGGGGG.....",
];

#[rustfmt::skip]
const FACE: Grid = &[
    ".....kkkkkk.....",
    "....kHHwwHHk....",
    "...kHHHHHHHHk...",
    "...kHHHHHHHHk...",
    "..kIIIIIIIIIIk..",
    "...kassssssak...",
    "...kssksskssk...",
    "...kssksskssk...",
    "...kpsssssspk...",
    "....kssppssk....",
];

#[rustfmt::skip]
const HAPPY_FACE: Grid = &[
    ".....kkkkkk.....",
    "....kHHwwHHk....",
    "...kHHHHHHHHk...",
    "...kHHHHHHHHk...",
    "..kIIIIIIIIIIk..",
    "...kassssssak...",
    "...kssssssssk...",
    "...kskksskksk...",
    "...kpsssssspk...",
    "....kssppssk....",
];

#[rustfmt::skip]
const NAPE: Grid = &[
    ".....kkkkkk.....",
    "....kHHIIHHk....",
    "...kHHHIIHHHk...",
    "...kHHHIIHHHk...",
    "..kIIIIIIIIIIk..",
    "...kaaaaaaaak...",
    "...kaaaaaaaak...",
    "...ksaaaaaask...",
    "...ksaaaaaask...",
    "....kssssssk....",
];

#[rustfmt::skip]
const PROFILE: Grid = &[
    ".....kkkkkk.....",
    "....kHHHHwHk....",
    "...kHHHHHHHHk...",
    "...kHHHHHHHHkk..",
    "...kIIIIIIIIIIk.",
    "...kaaasssssk...",
    "...kaassssksk...",
    "...kaasssskssk..",
    "...kasssspssk...",
    "....kssssssk....",
];

#[rustfmt::skip]
const CHEST: Grid = &[
    "................",
    "................",
    "................",
    "................",
    "...kUUUUUUUUk...",
    "..kUUUUwwUUUUk..",
    "..kskUUUUUUksk..",
    "...kkVVVVVVkk...",
];

#[rustfmt::skip]
const PUSHING_CHEST: Grid = &[
    "................",
    "................",
    "................",
    "................",
    "...kUUUUUUUUk...",
    "...kUUUUUUUUk...",
    "...kUUkUUkUUk...",
    "...ksskVVkssk...",
    "....kk....kk....",
];

#[rustfmt::skip]
const BACK: Grid = &[
    "................",
    "................",
    "................",
    "................",
    "...kUUUUUUUUk...",
    "..kUUUUUUUUUUk..",
    "..kskUUUUUUksk..",
    "...kkVVVVVVkk...",
];

#[rustfmt::skip]
const RAISED_ARMS: Grid = &[
    ".kk..........kk.",
    "kssk........kssk",
    ".kUk........kUk.",
    ".kUUk......kUUk.",
    "..kUUUUUUUUUUk..",
    "...kUUUUUUUUk...",
    "....kUUUUUUk....",
    "....kVVVVVVk....",
];

#[rustfmt::skip]
const FLANK: Grid = &[
    "................",
    "................",
    "................",
    "................",
    "....kUUUUUUk....",
    "....kUUVVUUk....",
    "....kUUssUUk....",
    "....kVVVVVVk....",
];

#[rustfmt::skip]
const PUSHING_FLANK: Grid = &[
    "................",
    "................",
    "................",
    "................",
    ".....kUUUUUkkkk.",
    "....kUUVUUUUUssk",
    "....kUUUVVVkkkk.",
    "...kVVVVVVk.....",
];
