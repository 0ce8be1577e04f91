//! Dodge. The floor and the walls are nearly grey, because the game tints them.

use super::grid::{Grid, Palette, Sprite};
use crate::colour::Colour;

pub const PALETTE: Palette = &[
    // Floor
    ('f', Colour::hex(0x181820)),
    ('g', Colour::hex(0x20202a)),
    ('l', Colour::hex(0xffffff).with_alpha(48)),
    // Walls
    ('w', Colour::hex(0xffffff)),
    ('e', Colour::hex(0xefeff3)),
    // Centre
    ('d', Colour::hex(0x3b3670)),
    ('c', Colour::hex(0x5850a8)),
    ('b', Colour::hex(0x7d74d8)),
    // Player
    ('k', Colour::hex(0x241400)),
    ('Y', Colour::hex(0xffe11f)),
    ('O', Colour::hex(0xffa51f)),
];

pub const SPRITES: &[Sprite] = &[
    Sprite::new("floor", &[FLOOR]),
    Sprite::new("wall", &[WALL]),
    Sprite::new("centre", &[CENTRE]),
    Sprite::new("lane", &[LANE]),
    Sprite::new("player", &[PLAYER]),
];

const FLOOR: Grid = [
    "gggggggggggggggg",
    "gfffffffffffffff",
    "gfffffffffffffff",
    "gfffffffffffffff",
    "gfffffffffffffff",
    "gfffffffffffffff",
    "gfffffffffffffff",
    "gfffffffffffffff",
    "gfffffffffffffff",
    "gfffffffffffffff",
    "gfffffffffffffff",
    "gfffffffffffffff",
    "gfffffffffffffff",
    "gfffffffffffffff",
    "gfffffffffffffff",
    "gfffffffffffffff",
];

const WALL: Grid = [
    "wwwwwwwwwwwwwwww",
    "wwwwwwwwwwwwwwww",
    "wwwwwwwwwwwwwwww",
    "wwweeeeeeeeeewww",
    "wwweeeeeeeeeewww",
    "wwweewwwwwweewww",
    "wwweewwwwwweewww",
    "wwweewwwwwweewww",
    "wwweewwwwwweewww",
    "wwweewwwwwweewww",
    "wwweewwwwwweewww",
    "wwweeeeeeeeeewww",
    "wwweeeeeeeeeewww",
    "wwwwwwwwwwwwwwww",
    "wwwwwwwwwwwwwwww",
    "wwwwwwwwwwwwwwww",
];

const CENTRE: Grid = [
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

const LANE: Grid = [
    "................",
    "................",
    "................",
    "................",
    "................",
    "................",
    ".......ll.......",
    "......llll......",
    "......llll......",
    ".......ll.......",
    "................",
    "................",
    "................",
    "................",
    "................",
    "................",
];

const PLAYER: Grid = [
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
