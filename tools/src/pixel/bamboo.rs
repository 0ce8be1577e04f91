//! The pieces of Bamboo Poop. A bin is sunk into the ground, and the panda peeps out of it.

use std::path::Path;

use anyhow::Result;

use super::figure::Figure;
use super::grid::{self, Grid, Palette, Sprite};
use crate::colour::Colour;

const PALETTE: Palette = &[
    // Panda
    ('k', Colour::hex(0x1f1e29)),
    ('o', Colour::hex(0x4c5262)),
    ('w', Colour::hex(0xffffff)),
    ('e', Colour::hex(0xd3d6e2)),
    ('p', Colour::hex(0xffa3b5)),
    ('_', Colour::hex(0x101020).with_alpha(80)),
    // Poop
    ('x', Colour::hex(0x45230f)),
    ('b', Colour::hex(0x94562a)),
    ('l', Colour::hex(0xc08040)),
    ('d', Colour::hex(0x6e3a1a)),
    // Bin
    ('O', Colour::hex(0x27407a)),
    ('S', Colour::hex(0x4f86d8)),
    ('L', Colour::hex(0xd5e6fa)),
    ('T', Colour::hex(0x3a62ac)),
    ('G', Colour::hex(0x1c7a44)),
    ('H', Colour::hex(0x52e07c)),
    ('Y', Colour::hex(0xffe04a)),
];

const SPRITES: &[Sprite] = &[
    ("goal", &[&[(BIN, 0, 0)]]),
    (
        "box",
        &[
            SITTING,
            SITTING,
            SITTING,
            SITTING,
            SITTING,
            &[(SHADOW, 2, 13), (POOP, 1, 1), (GLANCE, 4, 8)],
        ],
    ),
    (
        "box_on_goal",
        &[
            &[(FULL_BIN, 0, 0), (SPARKLE, 12, 1)],
            &[(FULL_BIN, 0, 0)],
            &[(FULL_BIN, 0, 0), (SPARKLE, 1, 2)],
            &[(FULL_BIN, 0, 0)],
        ],
    ),
];
const SITTING: &[grid::Layer] = &[(SHADOW, 2, 13), (POOP, 1, 1)];

const PANDA: Figure = Figure {
    heads: [FACE, NAPE, PROFILE],
    happy_head: HAPPY_FACE,
    bodies: [BELLY, BACK, FLANK],
    pushing_bodies: [PUSHING_BELLY, PUSHING_BACK, PUSHING_FLANK],
    cheering_body: CHEERING_BELLY,
    foot: &["kkk", "kkk"],
    shadow: SHADOW,
};

pub fn write(folder: &Path) -> Result<()> {
    grid::write(folder, SPRITES, PALETTE)?;
    let views =
        [("", FACE), ("_down", FACE), ("_up", NAPE), ("_right", PROFILE), ("_left", PROFILE)];
    for (way, head) in views {
        let picture = grid::draw(&[(BIN, 0, 0), (head, 0, 0), (FRONT_OF_BIN, 0, 9)], PALETTE)?;
        let picture = if way == "_left" { picture.mirrored() } else { picture };
        picture.save(&folder.join(format!("player_on_goal{way}.png")))?;
    }
    PANDA.write(folder, PALETTE)
}

/// With the paws of a panda that has climbed in.
#[rustfmt::skip]
const FRONT_OF_BIN: Grid = &[
    "OL............LO",
    "OLLkkk....kkkLLO",
    "OSLkkkLLLLkkkLSO",
    "OSSSLLLLLLLLSSSO",
    "SOSSSSSSSSSSSSOS",
    "SLOTSSTSSTSSTOLS",
    "SSSOOOOOOOOOOSSS",
];

#[rustfmt::skip]
const SHADOW: Grid = &[
    "..________..",
    "____________",
    ".__________.",
];

#[rustfmt::skip]
const SPARKLE: Grid = &[
    ".Y.",
    "YwY",
    ".Y.",
];

#[rustfmt::skip]
const GLANCE: Grid = &[
    "wwk..wwk",
    "wwk..wwk",
];

#[rustfmt::skip]
const BIN: Grid = &[
    "SSSS........SSSS",
    "SLL..TTTTTT..LLS",
    "SL.TTLLLLLLTT.LS",
    "S.TLLOOOOOOLLT.S",
    "..TLOOOOOOOOLT..",
    ".TLOOTTTTTTOOLT.",
    ".TLOTSTSSTSTOLT.",
    ".TLTSSTSSTSSTLT.",
    ".TLTSSTSSTSSTLT.",
    ".TLTSSTSSTSSTLT.",
    ".TLLTSTSSTSTLLT.",
    "..TLLTTTTTTLLT..",
    "S.TLLLLLLLLLLT.S",
    "SL.TTLLLLLLTT.LS",
    "SLL..TTTTTT..LLS",
    "SSSS........SSSS",
];

#[rustfmt::skip]
const POOP: Grid = &[
    ".......x......",
    "......xlx.....",
    ".....xlbbx....",
    "....xlbbbdx...",
    "...xxdddddxx..",
    "..xllbbbbbbdx.",
    "..xlbbbbbbbdx.",
    "..xwkwbbwkwdx.",
    ".xlwkwddwkwbx.",
    "xllbbbbbbbbbdx",
    "xlbbbxbbxbbbdx",
    "xbbbbbxxbbbddx",
    ".xddddddddddx.",
    "..xxxxxxxxxx..",
];

#[rustfmt::skip]
const FULL_BIN: Grid = &[
    "HHHH....x...HHHH",
    "HGG..GGxlxG..GGH",
    "HG.GGHxlbbxGG.GH",
    "H.GHHxlbbbdxHG.H",
    "..GHxxdddddxxG..",
    ".GHxllbbbbbbdxG.",
    ".GHxlxxbbbxxdxG.",
    ".GHxxbbxbxbbxxG.",
    ".GHxlpbbbbbpdxG.",
    ".GHHxbbxxxbdxHG.",
    ".GHHHxxxxxxxHHG.",
    "..GHHHHHHHHHHG..",
    "H.GGHHHHHHHHGG.H",
    "HG.GGGGGGGGGG.GH",
    "HGG..GGGGGG..GGH",
    "HHHH........HHHH",
];

#[rustfmt::skip]
const FACE: Grid = &[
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
];

#[rustfmt::skip]
const HAPPY_FACE: Grid = &[
    "..kk........kk..",
    ".kkkk.oooo.kkkk.",
    ".kkkkowwwwokkkk.",
    "..kkwwwwwwwwkk..",
    "..owwwwwwwwwwo..",
    ".owwwwwwwwwwwwo.",
    ".owwkkkwwkkkwwo.",
    ".owkkwkwwkwkkwo.",
    ".owppwwkkwwppwo.",
    "..owwwwppwwwwo..",
];

#[rustfmt::skip]
const NAPE: Grid = &[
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
];

#[rustfmt::skip]
const PROFILE: Grid = &[
    "...kk.....kk....",
    "..kkkkooookkk...",
    "..kkkkwwwwwkk...",
    "...kkwwwwwwwo...",
    "..owwwwwwwwwwo..",
    "..owwwwwkkkwwo..",
    "..owwwwkkwkwwkk.",
    "..owwwwkkkwwwkk.",
    "..oewwppwwwwwo..",
    "...oewwwwweoo...",
];

#[rustfmt::skip]
const BELLY: Grid = &[
    "................",
    "................",
    "................",
    "................",
    "...kkeeeeeekk...",
    "..kkkkkkkkkkkk..",
    "..kkowwwwwwokk..",
    "....owwwwwwo....",
    ".......ee.......",
];

#[rustfmt::skip]
const PUSHING_BELLY: Grid = &[
    "................",
    "................",
    "................",
    "................",
    "...kkeeeeeekk...",
    "..kkkkkkkkkkkk..",
    "..kkkkwwwwkkkk..",
    "...kkkkwwkkkk...",
    "....kpk..kpk....",
];

#[rustfmt::skip]
const CHEERING_BELLY: Grid = &[
    "kk............kk",
    "kpk..........kpk",
    "kkk..........kkk",
    ".kkk........kkk.",
    "..kkkeeeeeekkk..",
    "...kkkkkkkkkk...",
    "....owwwwwwo....",
    "....owwwwwwo....",
    ".......ee.......",
];

#[rustfmt::skip]
const BACK: Grid = &[
    "................",
    "................",
    "................",
    "................",
    "...kkkkkkkkkk...",
    "..kkkkkkkkkkkk..",
    "..kkowwwwwwokk..",
    "....owwoowwo....",
    ".......oo.......",
];

#[rustfmt::skip]
const PUSHING_BACK: Grid = &[
    "kk............kk",
    "kkk..........kkk",
    "kkk..........kkk",
    ".kkk........kkk.",
    "..kkkkkkkkkkkk..",
    "...kkkkkkkkkk...",
    "....owwwwwwo....",
    "....owwoowwo....",
    ".......oo.......",
];

#[rustfmt::skip]
const FLANK: Grid = &[
    "................",
    "................",
    "................",
    "................",
    "....okkkkkk.....",
    "...owwkkkkwo....",
    "..owwwwkkkwo....",
    "...oewwwwweo....",
];

#[rustfmt::skip]
const PUSHING_FLANK: Grid = &[
    "................",
    "................",
    "................",
    "................",
    ".....okkkkkk.kk.",
    "...oowwkkkkkkkkk",
    "..owwwwwkkkkkkk.",
    "...oewwwweo.....",
];
