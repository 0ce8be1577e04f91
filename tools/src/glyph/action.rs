//! Snake and Dodge. Bars end on multiples of 8, which are whole pixels at 12 pixels a tile.

use std::path::Path;

use anyhow::Result;

use super::{INK, Piece, STARS, WHITE, YELLOW, draw, mark::Mark, place::Place, write_pieces};
use crate::colour::Colour;
use crate::font::Font::Sans;

const CYAN: Colour = Colour::hex(0x4fe0f0);
const BRIGHT_CYAN: Colour = Colour::hex(0x9cf4ff);
const PINK: Colour = Colour::hex(0xff5fa2);
const DODGE_BOX: Colour = Colour::hex(0xcfc6ff);

const FIELD: Place = Place {
    light: Colour::hex(0x58b8e8),
    wall: '#',
    props: &[('·', 7, 7), ('"', 16, 14), ('~', 26, 8), (',', 9, 16), ('*', 22, 22), ('·', 9, 9)],
};
const VOID: Place = Place {
    light: PINK,
    wall: '@',
    props: &[('·', 7, 7), ('+', 16, 16), ('·', 9, 9), ('·', 6, 6)],
};

/// Two eyes that look to the right, with their pupils moved so far.
const fn eyes(x: i32, y: i32) -> [Mark; 6] {
    let (rim, white, pupil) = (Mark::dot(INK, 42), Mark::dot(WHITE, 34), Mark::dot(INK, 18));
    [
        rim.moved(4, -21),
        rim.moved(4, 21),
        white.moved(4, -21),
        white.moved(4, 21),
        pupil.moved(4 + x, y - 21),
        pupil.moved(4 + x, y + 21),
    ]
}

const HUNGRY: [Mark; 8] = {
    let [a, b, c, d, e, f] = eyes(8, 0);
    [
        Mark::new('◀', INK, 36, 60).moved(30, 0),
        Mark::new('◀', PINK, 22, 32).moved(35, 0),
        a,
        b,
        c,
        d,
        e,
        f,
    ]
};
const DAZED: [Mark; 6] = {
    let ([a, b, c, d, ..], cross) = (eyes(0, 0), Mark::new('×', INK, 24, 24).bolder(2));
    [a, b, c, d, cross.moved(4, -21), cross.moved(4, 21)]
};

const ORANGE: Colour = Colour::hex(0xffa040);
const ORCHID: Colour = Colour::hex(0xf888f0);
const LIME: Colour = Colour::hex(0xa8f060);

const SNAKE: &[Piece] = &[
    (
        "body_p2",
        &[&[
            Mark::new('■', Colour::hex(0xa85410), 88, 88),
            Mark::new('=', Colour::hex(0xffd8a0), 62, 46).bolder(5),
        ]],
    ),
    ("head_p2", &[&[Mark::dot(Colour::hex(0xffd8a0), 96), Mark::dot(ORANGE, 84)]]),
    ("body_p3", &[&[Mark::dot(Colour::hex(0x5c2468), 96), Mark::new('O', ORCHID, 84, 84)]]),
    ("head_p3", &[&[Mark::dot(Colour::hex(0xffd0fc), 96), Mark::dot(ORCHID, 84)]]),
    ("body_p4", &[&[Mark::dot(LIME, 96), Mark::new('×', Colour::hex(0x1c4010), 58, 58).bolder(7)]]),
    ("head_p4", &[&[Mark::dot(Colour::hex(0xe0ffc0), 96), Mark::dot(LIME, 84)]]),
    (
        "body",
        &[&[Mark::dot(Colour::hex(0x1b7c94), 96), Mark::new('*', BRIGHT_CYAN, 66, 70).bolder(6)]],
    ),
    ("head", &[&[Mark::dot(BRIGHT_CYAN, 96), Mark::dot(CYAN, 84)]]),
    ("face", &[&eyes(7, 0)]),
    ("face_glance_left", &[&eyes(2, -7)]),
    ("face_glance_right", &[&eyes(2, 7)]),
    ("face_open", &[&HUNGRY]),
    ("face_dazed", &[&DAZED]),
    (
        "food",
        &[
            &[Mark::new('$', YELLOW, 56, 84).bolder(4)],
            &[Mark::new('$', Colour::hex(0xfff29a), 58, 88).bolder(4)],
        ],
    ),
];

const DODGE: &[Piece] = &[
    ("centre", &[&[Mark::new('+', DODGE_BOX, 64, 64).bolder(3)]]),
    ("centre_top", &[&[Mark::new('-', DODGE_BOX, 80, 16)]]),
    ("centre_side", &[&[Mark::new('|', DODGE_BOX, 16, 80)]]),
    ("player", &[&[Mark::new('0', WHITE, 76, 92).bolder(5)]]),
    ("player_p1", &[&[Mark::new('1', YELLOW, 68, 92).bolder(5)]]),
    ("player_p2", &[&[Mark::new('2', ORANGE, 76, 92).bolder(5)]]),
    ("player_p3", &[&[Mark::new('3', CYAN, 76, 92).bolder(5)]]),
    ("player_p4", &[&[Mark::new('4', LIME, 76, 92).bolder(5)]]),
    ("lane", &[&[Mark::dot(PINK.with_alpha(84), 28)]]),
];

pub fn write(theme: &Path) -> Result<()> {
    let (snake, dodge) = (theme.join("snake"), theme.join("dodge"));
    FIELD.write_field(&snake)?;
    VOID.write_surroundings(&dodge)?;
    let (line, border) = (FIELD.shade(84), FIELD.shade(40));
    let at = |colour, side| Mark::new('@', colour, side, side).font(Sans).bolder(side / 20);
    // Rush draws this twice the size of a cell. Stronger marks would flicker as they pass.
    let ring = [(-24, -24), (24, -24), (-24, 24), (24, 24)]
        .map(|(x, y)| at(Colour::hex(0xe9e9e9), 40).moved(x, y));
    let tiles: [(_, _, _, &[Mark]); 7] = [
        (&snake, "wall_top", border, &[Mark::new('_', line, 80, 16).moved(0, 16)]),
        (&snake, "wall_side", border, &[Mark::new('|', line, 16, 80)]),
        (&snake, "wall_bottom", border, &[Mark::new('-', line, 64, 16)]),
        (&dodge, "floor", VOID.shade(1), &[]),
        (&dodge, "track", VOID.shade(15), &[Mark::dot(VOID.shade(38), 20)]),
        // Walls are in inverse video, so that they are solid at any size.
        (&dodge, "wall", PINK, &[at(VOID.shade(62), 80)]),
        (&dodge, "ring", Colour::hex(0xf4f4f4), &ring),
    ];
    for (folder, name, ground, marks) in tiles {
        draw(Some(ground), marks)?.save(&folder.join(format!("{name}.png")))?;
    }
    write_pieces(&snake, &[SNAKE, STARS].concat())?;
    write_pieces(&dodge, &[DODGE, STARS].concat())
}
