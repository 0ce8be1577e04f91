//! The things that lie round a board, or stand on its walls. All places share them.

use super::grid::{Grid, Palette};
use crate::colour::Colour;

pub const PALETTE: Palette = &[
    // Outline, shade and light
    ('k', Colour::hex(0x1c1828)),
    ('_', Colour::hex(0x101020).with_alpha(72)),
    ('-', Colour::hex(0xffffff).with_alpha(48)),
    ('w', Colour::hex(0xfff8ec)),
    // Leaves
    ('D', Colour::hex(0x1d5230)),
    ('G', Colour::hex(0x2f7d3c)),
    ('L', Colour::hex(0x5cb84a)),
    ('H', Colour::hex(0x9be06a)),
    // Stone and snow
    ('t', Colour::hex(0x4a4c62)),
    ('s', Colour::hex(0x7c8098)),
    ('S', Colour::hex(0xaeb3c6)),
    ('n', Colour::hex(0xdfe9fb)),
    // Wood
    ('b', Colour::hex(0x5e3620)),
    ('B', Colour::hex(0x96602f)),
    ('T', Colour::hex(0xcf9a56)),
    // Flowers, fish and flames
    ('r', Colour::hex(0xa8283a)),
    ('R', Colour::hex(0xe8483c)),
    ('O', Colour::hex(0xff8f34)),
    ('Y', Colour::hex(0xffdf5c)),
    ('P', Colour::hex(0xff9fc0)),
    ('u', Colour::hex(0x2b3f74)),
    ('U', Colour::hex(0x41599a)),
];

#[rustfmt::skip]
pub const TUFT: Grid = &[
    "H...H..",
    ".L.L..H",
    ".L.L.L.",
    "..LL.L.",
];

#[rustfmt::skip]
pub const DARK_TUFT: Grid = &[
    "..G....",
    "G.G..G.",
    ".GG.G..",
    ".DDDD..",
];

#[rustfmt::skip]
pub const FLOWERS: Grid = &[
    ".w.......",
    "wYw....P.",
    ".w....PYP",
    ".G.....P.",
    ".GL....G.",
    ".G....LG.",
    "___....G.",
    "......___",
];

#[rustfmt::skip]
pub const BUSH: Grid = &[
    "....DDDDD.....",
    "..DDLHHLGDD...",
    ".DLHHLLLLGGDD.",
    ".DLHLLGLLHLGD.",
    "DGLLLGGLHLLGGD",
    "DGLLGRGLLLGRGD",
    "DGGGGGGGLGGGGD",
    "DGRGGGGGGGGGDD",
    ".DGGGDGGGDGDD.",
    "._DDDDDDDDDD_.",
    "..__________..",
];

#[rustfmt::skip]
pub const STONE: Grid = &[
    "..tttt...",
    ".tSSSst..",
    "tSnSssst.",
    "tSssssst_",
    ".tttttt__",
    "..______.",
];

#[rustfmt::skip]
pub const MUSHROOM: Grid = &[
    "..rrrr..",
    ".rRwRRr.",
    "rRRRRwRr",
    "rwRRRRRr",
    ".rrrrrr.",
    "..kwwk..",
    ".._ww__.",
    "..____..",
];

#[rustfmt::skip]
pub const SHOOTS: Grid = &[
    "..DD........",
    ".DHLD..HL...",
    ".DHLD.HLG...",
    ".DTTDHLG....",
    ".DHLDG..DD..",
    ".DHLD..DHLD.",
    ".DHLD..DHLD.",
    ".DTTD..DTTD.",
    ".DHLD..DHLD.",
    ".DHLD..DHLD.",
    "_DDDD__DDDD_",
    ".__________.",
];

#[rustfmt::skip]
pub const BLOSSOM: Grid = &[
    ".P....",
    "PYP...",
    ".P..w.",
    "...wYw",
    "....w.",
];

#[rustfmt::skip]
pub const RIPPLE: Grid = &[
    "..----......",
    "--....--..--",
    "........--..",
];

#[rustfmt::skip]
pub const SMALL_RIPPLE: Grid = &[
    ".---...",
    "-...---",
];

#[rustfmt::skip]
pub const LILY_PAD: Grid = &[
    "...DDDDD...",
    ".DDLLHHLDD.",
    "DLLHHLLLD..",
    "DLHLLLDD...",
    "DLLLLLLLDDD",
    "DGLLLLLLLGD",
    ".DDGGGGGDD.",
    "..__DDD___.",
];

#[rustfmt::skip]
pub const LOTUS: Grid = &[
    ".....P.....",
    "..P.PwP.P..",
    "..PPPwPPP..",
    ".DPPPYPPPD.",
    "DLLPPPPPLLD",
    "DGLLLLLLLGD",
    ".DDGGGGGDD.",
    "..__DDD___.",
];

#[rustfmt::skip]
pub const KOI: Grid = &[
    ".....O......",
    "O...wOOww...",
    "OOwwwOwwOOw.",
    ".OOwwwwOOwkw",
    "OO..wwwwwww.",
    "O.....O.....",
    "...______...",
];

#[rustfmt::skip]
pub const MAPLE_LEAF: Grid = &[
    "...R...",
    "R.RRR.R",
    "RRRORRR",
    ".RRORR.",
    "..rOr..",
    "...b...",
];

#[rustfmt::skip]
pub const FALLEN_LEAVES: Grid = &[
    "OO.......",
    "OOY......",
    ".Yb....Rr",
    "......RRr",
    "......b..",
];

#[rustfmt::skip]
pub const STONE_LANTERN: Grid = &[
    "....tt....",
    "...tSSt...",
    ".ttSSsstt.",
    "tSSSssssst",
    ".tttttttt.",
    "..tYwYOt..",
    "..tYYOOt..",
    ".tSSsssst.",
    "..tttttt..",
    "...tSst...",
    "...tSst...",
    "..tSssst..",
    "._tttttt__",
    "..________",
];

#[rustfmt::skip]
pub const TEAPOT: Grid = &[
    "....kk.....",
    "..kkSnkk...",
    "kkSwnnnSk.k",
    "k.knUnUSkkS",
    "kkknnUnSSk.",
    "..kSSSSSk..",
    ".._kkkkk__.",
];

#[rustfmt::skip]
pub const BONSAI: Grid = &[
    "..DDDD....",
    ".DLHHLDDD.",
    "DLLLGDLHLD",
    ".DDDbDGLGD",
    "...bb.DDD.",
    "..kkbkkk..",
    "..krRRrk..",
    "..._kkk__.",
];

#[rustfmt::skip]
pub const LANTERN: Grid = &[
    "...kkk...",
    ".kkrrrkk.",
    "krROYORrk",
    "kROYwYORk",
    "kROYwYORk",
    "krROYORrk",
    ".kkrrrkk.",
    "...kYk...",
];

#[rustfmt::skip]
pub const LAMP_POST: Grid = &[
    ".bbbbbb....",
    ".b...kk....",
    ".b.kkrrk...",
    ".bkROYORk..",
    ".bkOYwYOk..",
    ".bkROYORk..",
    ".b.krrrk...",
    ".b...Y.....",
    ".b.........",
    ".b.........",
    "bbb........",
    "____.......",
];

#[rustfmt::skip]
pub const BASKET: Grid = &[
    "..OO.RR...",
    ".OYORRwHL.",
    "kOOORRRLLk",
    "kTBTBTBTBk",
    "kBTBTBTBTk",
    ".kBBBBBBk.",
    "._kkkkkk__",
];

#[rustfmt::skip]
pub const FIREFLIES: Grid = &[
    ".-.......",
    "-Y-......",
    ".-.......",
    ".......-.",
    "......-Y-",
    ".......-.",
];

#[rustfmt::skip]
pub const PAVING: Grid = &[
    "uuu.uuuu.",
    "uuu.uuuu.",
    ".........",
    ".uuuu.uu.",
    ".uuuu.uu.",
];

#[rustfmt::skip]
pub const STAR: Grid = &[
    "..-..",
    "..n..",
    "-nwn-",
    "..n..",
    "..-..",
];

#[rustfmt::skip]
pub const STARDUST: Grid = &[
    "n.......",
    "........",
    "......S.",
    "........",
    "..U.....",
];

#[rustfmt::skip]
pub const CLOUD: Grid = &[
    ".....UUU......",
    "..UUUUUUUU....",
    ".UUUUUUUUUUUU.",
    "UUUUUuuUUUUUUU",
    ".uuuuuuuuuuuu.",
];

#[rustfmt::skip]
pub const PINE: Grid = &[
    "....k....",
    "...knk...",
    "..knnSk..",
    "..kDGDk..",
    ".knnnSSk.",
    ".kDGGDDk.",
    "knnnnSSSk",
    "kDGGGDDDk",
    ".kkkbkkk.",
];

#[rustfmt::skip]
pub const CRATE: Grid = &[
    "kkkkkkkkkk.",
    "kTTTTTTTTk.",
    "kBbBBBBbBk.",
    "kBBbBBbBBk_",
    "kBBBbbBBBk_",
    "kBBbBBbBBk_",
    "kBbBBBBbBk_",
    "kbbbbbbbbk_",
    "kkkkkkkkkk_",
    ".__________",
];

#[rustfmt::skip]
pub const BARREL: Grid = &[
    "..kkkkk..",
    ".kTTTTTk.",
    "kTBBBBBTk",
    "kbTTTTTbk",
    "ktSsssstk",
    "kBTBBBBbk",
    "kBTBRBBbk",
    "ktSsssstk",
    ".kBBBBbk_",
    "..kkkkk__",
];

#[rustfmt::skip]
pub const PEBBLES: Grid = &[
    ".st.....",
    "sstt....",
    ".___..st",
    "......__",
    "..t.....",
];

#[rustfmt::skip]
pub const BRAZIER: Grid = &[
    "...Y...",
    "..OYO..",
    ".ROwYO.",
    ".ROYOR.",
    "kkkkkkk",
    "ktSsstk",
    ".ktttk.",
    "._kkk__",
];

#[rustfmt::skip]
pub const MOSS: Grid = &[
    ".GG...",
    "GLLG..",
    ".GGG.G",
    "....GG",
];
