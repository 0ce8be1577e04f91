//! Bamboo Poop. The panda has no `player_on_goal`, so that it keeps facing its way over a bin.

use super::grid::{Grid, Palette, Sprite};
use crate::colour::Colour;

pub const PALETTE: Palette = &[
    // Grass
    ('g', Colour::hex(0x9bd46e)),
    ('h', Colour::hex(0x88c45e)),
    ('i', Colour::hex(0xb2e286)),
    // Bamboo
    ('D', Colour::hex(0x12331f)),
    ('A', Colour::hex(0x2c7a35)),
    ('B', Colour::hex(0x4aa63c)),
    ('C', Colour::hex(0x86cf4f)),
    ('N', Colour::hex(0xe2e890)),
    // Panda
    ('k', Colour::hex(0x1f1e29)),
    ('o', Colour::hex(0x4c5262)),
    ('w', Colour::hex(0xffffff)),
    ('e', Colour::hex(0xd3d6e2)),
    ('p', Colour::hex(0xffa3b5)),
    // Poop
    ('x', Colour::hex(0x45230f)),
    ('b', Colour::hex(0x94562a)),
    ('l', Colour::hex(0xc08040)),
    ('d', Colour::hex(0x6e3a1a)),
    // Bin
    ('O', Colour::hex(0x232c3f)),
    ('S', Colour::hex(0x8b9db8)),
    ('L', Colour::hex(0xd5e0ee)),
    ('T', Colour::hex(0x5f7090)),
    ('Y', Colour::hex(0xffe04a)),
];

pub const SPRITES: &[Sprite] = &[
    Sprite::new("floor", &[GRASS]),
    Sprite::new("wall", &[BAMBOO]),
    Sprite::new("goal", &[OPEN_BIN]),
    Sprite::new("box", &[POOP]),
    Sprite::new("box_on_goal", &[FULL_BIN]),
    Sprite::new("player", &[PANDA_FRONT]),
    Sprite::new("player_down", &[PANDA_FRONT]),
    Sprite::new("player_up", &[PANDA_BACK]),
    Sprite::new("player_right", &[PANDA_SIDE]),
    Sprite::new("player_left", &[PANDA_SIDE]).mirrored(),
];

const GRASS: Grid = [
    "gggggggggggggggg",
    "gggggggggggggggg",
    "gggggggggggigggg",
    "gghghggggggggggg",
    "ggghgggggggggggg",
    "gggggggggggggggg",
    "gggggggggggggggg",
    "gggggggggggggggg",
    "gggggggggggggggg",
    "gggggggggggggggg",
    "gggggggggghghggg",
    "ggggggggggghgggg",
    "ggggiggggggggggg",
    "gggggggggggggggg",
    "gggggggggggggggg",
    "gggggggggggggggg",
];

const BAMBOO: Grid = [
    "DCBBADDDDCBBADDD",
    "DCBBADDDDCBBADDC",
    "NNNNNNDDDCBBADCB",
    "DAAAADDDDCBBACBD",
    "DCBBADDDDCBBABDD",
    "DCBBADDDDCBBADDD",
    "DCBBADDCDCBBADDD",
    "DCBBADCBDCBBADDD",
    "DCBBACBDDCBBADDD",
    "DCBBABDDDCBBADDD",
    "DCBBADDDNNNNNNDD",
    "DCBBADDDDAAAADDD",
    "DCBBADDDDCBBADDD",
    "DCBBADDDDCBBADDD",
    "DCBBADDDDCBBADDD",
    "DCBBADDDDCBBADDD",
];

const OPEN_BIN: Grid = [
    "................",
    "....OOOOOOOO....",
    "..OOLLLLLLLLOO..",
    ".OLLOOOOOOOOLLO.",
    ".OLOOOOOOOOOOLO.",
    ".OLLOOOOOOOOLLO.",
    "..OLLLLLLLLLLO..",
    "..OTTTTTTTTTTO..",
    "..OSLSTSSTSSTO..",
    "..OSLSTSSTSSTO..",
    "..OSLSTSSTSSTO..",
    "..OSLSTSSTSSTO..",
    "...OLSTSSTSTO...",
    "...OLSSSSSSTO...",
    "....OOOOOOOO....",
    "................",
];

const POOP: Grid = [
    "........x.......",
    ".......xlx......",
    "......xlbbx.....",
    ".....xlbbbdx....",
    "....xxddddddx...",
    "...xllbbbbbbx...",
    "..xlbbbbbbbbdx..",
    "..xbwwwbbwwwdx..",
    "..xdwkwddwkwdx..",
    ".xlbwkwbbwkwbbx.",
    "xllbbbbbbbbbbbdx",
    "xlbbbxbbbbxbbbdx",
    "xbbbbbxxxxbbbddx",
    ".xddddddddddddx.",
    "..xxxxxxxxxxxx..",
    "................",
];

const FULL_BIN: Grid = [
    ".Y.....xx.......",
    "YwY...xlbx....Y.",
    ".Y...xlbbbx..YwY",
    "....xxddddxx..Y.",
    "..OxlwwbbwwbxO..",
    ".OLxbwkbbkwdxLO.",
    ".OLLxddddddxLLO.",
    "..OLLLLLLLLLLO..",
    "..OTTTTTTTTTTO..",
    "..OSLSTSSTSSTO..",
    "..OSLSTSSTSSTO..",
    "..OSLSTSSTSSTO..",
    "...OLSTSSTSTO...",
    "...OLSSSSSSTO...",
    "....OOOOOOOO....",
    "................",
];

const PANDA_FRONT: Grid = [
    "..kk........kk..",
    ".kkkk.oooo.kkkk.",
    ".kkkkowwwwokkkk.",
    "..kkwwwwwwwwkk..",
    "..owwwwwwwwwwo..",
    ".owwkkkwwkkkwwo.",
    ".owkkwkwwkwkkwo.",
    ".owkkkwwwwkkkwo.",
    ".owppwwkkwwppwo.",
    "..owwwweewwwwo..",
    "..kkkeeeeeekkk..",
    ".kkkkkkkkkkkkkk.",
    ".kkkowwwwwwokkk.",
    "..kkowwwwwwokk..",
    "...kkkeeeekkk...",
    "...kkkk..kkkk...",
];

const PANDA_BACK: Grid = [
    "..kk........kk..",
    ".kkkk.oooo.kkkk.",
    ".kkkkowwwwokkkk.",
    "..kkwwwwwwwwkk..",
    "..owwwwwwwwwwo..",
    ".owwwwwwwwwwwwo.",
    ".owwwwwwwwwwwwo.",
    ".owwwwwwwwwwwwo.",
    ".oewwwwwwwwwweo.",
    "..oeewwwwwweeo..",
    "..kkkkkkkkkkkk..",
    ".kkkkkkkkkkkkkk.",
    ".kkowwwwwwwwokk.",
    "...owwwoowwwo...",
    "...kkeeooeekk...",
    "...kkkk..kkkk...",
];

const PANDA_SIDE: Grid = [
    "...kk.....kk....",
    "..kkkkooookkk...",
    "..kkkkwwwwwkk...",
    "...kkwwwwwwwo...",
    "..owwwwwwwwwwo..",
    "..owwwwwkkkwwo..",
    "..owwwwkkwkwwwkk",
    "..owwwwkkkwwwwkk",
    "..oewwppwwwwwwo.",
    "...oewwwwwweoo..",
    "....okkkkkkk....",
    "...owwkkkkkkkk..",
    ".oowwwwkkkkkkk..",
    ".owewwwwwwwo....",
    "..okkkeeekkk....",
    "...kkkk..kkkk...",
];
