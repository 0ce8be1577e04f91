//! The pieces and the places of Snake's Quest.

use std::path::Path;

use anyhow::Result;

use super::grid::{self, Grid, Palette, SIDE, Sprite};
use super::place::Place;
use super::props::{BRAZIER, PEBBLES, PINE, STAR, STARDUST, STONE};
use crate::colour::Colour;
use crate::picture::Picture;

const PALETTE: Palette = &[
    ('k', Colour::hex(0x101428)),
    ('w', Colour::hex(0xffffff)),
    ('_', Colour::hex(0x101020).with_alpha(64)),
    // Gold
    ('Y', Colour::hex(0xffd83c)),
    ('y', Colour::hex(0xc88414)),
    ('b', Colour::hex(0x5e3620)),
    // Rose
    ('P', Colour::hex(0xff8fd0)),
    ('p', Colour::hex(0xc03c90)),
    ('m', Colour::hex(0x501840)),
    // Stone
    ('t', Colour::hex(0x34364c)),
    ('s', Colour::hex(0x62667e)),
    ('S', Colour::hex(0x9ca1b6)),
    // Scarab
    ('R', Colour::hex(0xf5362f)),
    ('v', Colour::hex(0x3a2058)),
    ('V', Colour::hex(0x7a4cb0)),
    // Fruit
    ('O', Colour::hex(0xff9a28)),
    ('o', Colour::hex(0xb04c0c)),
    ('D', Colour::hex(0xa81828)),
    ('l', Colour::hex(0x2a8a34)),
];

const SPRITES: &[Sprite] = &[
    ("key", &[&[(SHADE, 4, 13), (ROUND_KEY, 0, 3)], &[(SHADE, 4, 13), (ROUND_KEY, 0, 2)]]),
    ("key_b", &[&[(SHADE, 4, 13), (POINTED_KEY, 0, 3)], &[(SHADE, 4, 13), (POINTED_KEY, 0, 2)]]),
    ("door", &[&[(GOLD_DOOR, 0, 0)]]),
    ("door_b", &[&[(ROSE_DOOR, 0, 0)]]),
    ("gate", &[&[(CHEVRON, 1, 2), (CHEVRON, 7, 2)]]),
    ("hazard", &[&[(LEGS, 0, 4), (SCARAB, 2, 0)], &[(LEGS, 0, 5), (SCARAB, 2, 0)]]),
    ("runaway", &[&[(BERRY, 2, 0), (STRIDE, 3, 13)], &[(BERRY, 2, 1), (FEET, 4, 14)]]),
    ("rival_food", &[&[(SHADE, 4, 12), (ORANGE, 3, 2)]]),
];

pub fn write(folder: &Path) -> Result<()> {
    TEMPLE.write(&folder.join("the-sand-temple"))?;
    CAVES.write(&folder.join("the-ice-caves"))?;
    for (number, digit) in (2..).zip(DIGITS) {
        grid::draw(&[(BLOCK, 0, 0), (digit, 5, 3)], PALETTE)?
            .save(&folder.join(format!("stone{number}.png")))?;
    }
    exit(None).save(&folder.join("exit_closed.png"))?;
    Picture::save_frames(&[0, 1, 2].map(|frame| exit(Some(frame))), folder, "exit")?;
    grid::write(folder, SPRITES, PALETTE)
}

/// A burrow, boarded up until it opens and light spreads from it. It is two cells wide.
fn exit(frame: Option<u32>) -> Picture {
    let mut picture = Picture::filled(2 * SIDE, 2 * SIDE, Colour::CLEAR);
    for (x, y) in (0..2 * SIDE).flat_map(|y| (0..2 * SIDE).map(move |x| (x, y))) {
        let [across, down] = [x, y].map(|it| it as f32 + 0.5 - SIDE as f32);
        let radius = across.hypot(down);
        let colour = match (radius, frame) {
            (11.0.., Some(frame)) if (radius - 12.0 - 1.5 * frame as f32).abs() < 0.8 => 0xffffff,
            (11.0.., _) => continue,
            (10.0.., _) => 0x3a2010,
            (8.0.., Some(_)) => 0xffd83c,
            (8.0.., None) => 0x7a5430,
            (6.5.., Some(_)) if down < 0.0 => 0x5e3620,
            (_, Some(_)) => 0x101428,
            (_, None) if y % 4 == 2 => 0x5e3620,
            (_, None) => 0xa87c48,
        };
        picture.paint_pixel(x, y, Colour::hex(colour));
    }
    picture
}

/// Flagstones between walls of sandstone.
#[rustfmt::skip]
const TEMPLE: Place = Place {
    colours: [
        0x4a2810, 0xf0c070, 0xc88c48, 0xb87c3c, 0x8c5828,
        0x9c6430, 0x6c4020, 0xf4dfa8, 0xead296, 0xd8bc80,
    ],
    top: &["22222224", "22322224", "33333334", "44444444", "22242222", "22242232", "33343333", "44444444"],
    face: &["55565555", "55565555", "66666666"],
    floor: &["7"],
    other_floor: Some(&["8"]),
    specks: &[&["9..", "..9"]],
    props: &[PEBBLES, STONE, PEBBLES, BRAZIER, PEBBLES],
    ornaments: &[],
    surroundings: [0xd8a860, 0x3a2414],
};

/// Snow between blocks of ice, at night.
#[rustfmt::skip]
const CAVES: Place = Place {
    colours: [
        0x14304c, 0xd0f8ff, 0x58b8d0, 0x78d4e4, 0x3c94b4,
        0x2c7098, 0x1e5078, 0xeaf4fa, 0xdae8f4, 0xffffff,
    ],
    top: &["22232224", "22322224", "23222234", "32222324", "22222224", "22222224", "24222224", "44444444"],
    face: &["55655565", "56556555", "66666666"],
    floor: &["7"],
    other_floor: Some(&["8"]),
    specks: &[&[".9.", "999", ".9."]],
    props: &[STARDUST, PINE, STAR, STARDUST, PINE],
    ornaments: &[],
    surroundings: [0x24385c, 0x141f38],
};

#[rustfmt::skip]
const DIGITS: [Grid; 8] = [
    &["wwwww.", "....ww", "....ww", ".wwww.", "ww....", "ww....", "wwwwww"],
    &["wwwww.", "....ww", "....ww", ".wwww.", "....ww", "....ww", "wwwww."],
    &["ww.ww.", "ww.ww.", "ww.ww.", "wwwwww", "...ww.", "...ww.", "...ww."],
    &["wwwwww", "ww....", "ww....", "wwwww.", "....ww", "....ww", "wwwww."],
    &[".wwww.", "ww....", "ww....", "wwwww.", "ww..ww", "ww..ww", ".wwww."],
    &["wwwwww", "....ww", "....ww", "...ww.", "..ww..", "..ww..", "..ww.."],
    &[".wwww.", "ww..ww", "ww..ww", ".wwww.", "ww..ww", "ww..ww", ".wwww."],
    &[".wwww.", "ww..ww", "ww..ww", ".wwwww", "....ww", "....ww", ".wwww."],
];

#[rustfmt::skip]
const SHADE: Grid = &[
    ".______.",
    "________",
];

#[rustfmt::skip]
const ROUND_KEY: Grid = &[
    "..bbbb..........",
    ".bYwYYb.........",
    "bYwbbYYbbbbbbbb.",
    "bYb..bYYYYYYYYYb",
    "bYb..bYyyyYYyYYb",
    "bYYbbYybbbYybYyb",
    ".byyyyb..bYybYyb",
    "..bbbb....bb.bb.",
];

#[rustfmt::skip]
const POINTED_KEY: Grid = &[
    "...m............",
    "..mPm...........",
    ".mPwPm..........",
    "mPwmPPmmmmmmmmm.",
    "PPm.mPPPPPPPPPPm",
    "mPPmPpmmmmPpmPpm",
    ".mPppm...mPpmPpm",
    "..mpm.....mm.mm.",
    "...m............",
];

#[rustfmt::skip]
const GOLD_DOOR: Grid = &[
    "bbbbbbbbbbbbbbbb",
    "bwYYYYYYYYYYYYyb",
    "bYyyyyyyyyyyyyyb",
    "bYyYYYYYYYYYYyyb",
    "bYyYYYbbbbYYYyyb",
    "bYyYYbbbbbbYYyyb",
    "bYyYYbbbbbbYYyyb",
    "bYyYYYbbbbYYYyyb",
    "bYyYYYYbbYYYYyyb",
    "bYyYYYYbbYYYYyyb",
    "bYyYYYbbbbYYYyyb",
    "bYyYYYYYYYYYYyyb",
    "bYyyyyyyyyyyyyyb",
    "byyyyyyyyyyyyyyb",
    "bbbbbbbbbbbbbbbb",
    "bbbbbbbbbbbbbbbb",
];

#[rustfmt::skip]
const ROSE_DOOR: Grid = &[
    "mmmmmmmmmmmmmmmm",
    "mwPPPPPPPPPPPPpm",
    "mPpppppppppppppm",
    "mPpPPPPmmPPPPppm",
    "mPpPPPmmmmPPPppm",
    "mPpPPmmmmmmPPppm",
    "mPpPmmmPPmmmPppm",
    "mPpPmmmPPmmmPppm",
    "mPpPPmmmmmmPPppm",
    "mPpPPPmmmmPPPppm",
    "mPpPPPPmmPPPPppm",
    "mPpPPPPPPPPPPppm",
    "mPpppppppppppppm",
    "mppppppppppppppm",
    "mmmmmmmmmmmmmmmm",
    "mmmmmmmmmmmmmmmm",
];

#[rustfmt::skip]
const CHEVRON: Grid = &[
    "ttt......",
    "twwt.....",
    ".twwt....",
    "..twwt...",
    "...twwt..",
    "....twwt.",
    "....twwt.",
    "...twwt..",
    "..twwt...",
    ".twwt....",
    "twwt.....",
    "ttt......",
];

#[rustfmt::skip]
const SCARAB: Grid = &[
    "..kk....kk..",
    "..k......k..",
    "...kkkkkk...",
    "..kRRkkRRk..",
    "..kkkkkkkk..",
    ".kvVVvvvvvk.",
    "kkkkkkkkkkkk",
    "kvVwVkkVvvvk",
    "kvVVvkkVvvvk",
    "kvVvvkkvvvvk",
    "kvvvvkkvvvvk",
    "kvvvvkkvvvvk",
    ".kvvvkkvvvk.",
    "..kvvkkvvk..",
    "...kkkkkk...",
];

#[rustfmt::skip]
const LEGS: Grid = &[
    "kk............kk",
    ".kk..........kk.",
    "................",
    "................",
    "kkk..........kkk",
    "................",
    "................",
    ".kk..........kk.",
    "kk............kk",
];

#[rustfmt::skip]
const BERRY: Grid = &[
    "...l.ll.l...",
    "..llllllll..",
    ".DDRlRRlRDD.",
    "DRRRRRRRRRRD",
    "DRwwwRRwwwRD",
    "DRwkwRRwkwRD",
    "DRwwwRRwwwRD",
    "DRRRRRRRRRRD",
    ".DRYRkkRYRD.",
    ".DRRRkkRRRD.",
    "..DRRRRRRD..",
    "...DRYRRD...",
    "....DDDD....",
];

#[rustfmt::skip]
const STRIDE: Grid = &[
    "..k....k..",
    ".k......k.",
    "kkk....kkk",
];

#[rustfmt::skip]
const FEET: Grid = &[
    "..k..k..",
    "kkk..kkk",
];

#[rustfmt::skip]
const ORANGE: Grid = &[
    "....ll....",
    "..ooolloo.",
    ".oOOOOOOo.",
    "oOYwOOOOOo",
    "oOYOOOOOOo",
    "oOOOOOOOOo",
    "oOOOOOOOoo",
    "oOOOOOOOoo",
    ".oOOOOooo.",
    "..oooooo..",
];

#[rustfmt::skip]
const BLOCK: Grid = &[
    ".tttttttttttttt.",
    "tSSSSSSSSSSSSSSt",
    "tSsssssssssssstt",
    "tSsssssssssssstt",
    "tSsssssssssssstt",
    "tSsssssssssssstt",
    "tSsssssssssssstt",
    "tSsssssssssssstt",
    "tSsssssssssssstt",
    "tSsssssssssssstt",
    "tSsssssssssssstt",
    "tSsssssssssssstt",
    "tttttttttttttttt",
    "tttttttttttttttt",
    ".tttttttttttttt.",
    "..____________..",
];
