//! Snake and Dodge. Bars end on multiples of 8, which are whole pixels at 12 pixels a tile.

use std::path::Path;

use anyhow::Result;

use super::{INK, Piece, WHITE, YELLOW, draw, mark::Mark, place::Place, write_pieces};
use crate::colour::Colour;
use crate::font::Font::Sans;

const CYAN: Colour = Colour::hex(0x4fe0f0);
const PINK: Colour = Colour::hex(0xff5fa2);
const VIOLET: Colour = Colour::hex(0xb085ff);
const DODGE_BOX: Colour = Colour::hex(0xb4a8f0);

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

const fn portal(width: u32) -> [Mark; 3] {
    [
        Mark::dot(VIOLET.with_alpha(40), 92),
        Mark::new('○', VIOLET.with_alpha(130), width, width),
        Mark::new('○', VIOLET, 96, 96).bolder(3),
    ]
}

const SNAKE: &[Piece] = &[
    ("body", &[&[Mark::dot(Colour::hex(0x14586c), 94), Mark::new('*', CYAN, 72, 76).bolder(6)]]),
    (
        "head",
        &[&[
            Mark::dot(Colour::hex(0x2fb4cc), 96),
            Mark::new('*', Colour::hex(0xd6fbff), 88, 92).bolder(10),
        ]],
    ),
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
    ("portal", &[&portal(78), &portal(58), &portal(38)]),
];

const DODGE: &[Piece] = &[
    ("centre", &[&[Mark::new('+', DODGE_BOX, 64, 64).bolder(3)]]),
    ("centre_top", &[&[Mark::new('-', DODGE_BOX, 80, 16)]]),
    ("centre_side", &[&[Mark::new('|', DODGE_BOX, 16, 80)]]),
    ("player", &[&[Mark::new('0', WHITE, 76, 92).bolder(5)]]),
    ("lane", &[&[Mark::dot(PINK.with_alpha(56), 24)]]),
];

pub fn write(theme: &Path) -> Result<()> {
    let (snake, dodge) = (theme.join("snake"), theme.join("dodge"));
    FIELD.write_surroundings(&snake)?;
    FIELD.write_walls(&snake)?;
    VOID.write_surroundings(&dodge)?;
    let (line, border) = (FIELD.shade(62), FIELD.shade(1));
    let at = |colour| Mark::new('@', colour, 80, 80).font(Sans).bolder(4);
    let tiles: [(_, _, _, &[Mark]); 8] = [
        (&snake, "floor", FIELD.shade(9), &[]),
        (&snake, "floor_alt", FIELD.shade(13), &[]),
        (&snake, "wall_top", border, &[Mark::new('_', line, 96, 16).moved(0, 40)]),
        (&snake, "wall_side", border, &[Mark::new('|', line, 16, 96)]),
        (&snake, "wall_bottom", border, &[Mark::new('-', line, 80, 16).moved(0, -40)]),
        (&dodge, "floor", VOID.shade(3), &[]),
        // Walls are in inverse video, so that they are solid at any size.
        (&dodge, "wall", PINK, &[at(VOID.shade(52))]),
        (&dodge, "ring", Colour::hex(0xd2d2d2), &[at(Colour::hex(0x9c9c9c))]),
    ];
    for (folder, name, ground, marks) in tiles {
        draw(Some(ground), marks)?.save(&folder.join(format!("{name}.png")))?;
    }
    write_pieces(&snake, SNAKE)?;
    write_pieces(&dodge, DODGE)
}
