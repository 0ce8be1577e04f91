//! What every sprite looks like. Bars end on multiples of 8, which are whole pixels at
//! 12 pixels a tile.

use super::mark::Mark;
use crate::colour::Colour;
use crate::font::Font::Sans;

/// A sprite's name and its marks, bottom first.
type Piece = (&'static str, &'static [Mark]);

pub const GAMES: [(&str, &[Piece]); 4] =
    [("bombs", BOMBS), ("bamboo", BAMBOO), ("snake", SNAKE), ("dodge", DODGE)];

pub const FLOOR: Colour = Colour::hex(0x131823);
pub const CELL_MARK: Mark = Mark::new('●', Colour::hex(0x1e2534), 8, 8);

const ORANGE: Colour = Colour::hex(0xff9f43);
const GREEN: Colour = Colour::hex(0x7bd86f);
const CYAN: Colour = Colour::hex(0x4fd6e8);
const PINK: Colour = Colour::hex(0xff5fa2);
const WHITE: Colour = Colour::hex(0xffffff);
const YELLOW: Colour = Colour::hex(0xffe14d);

const GOAL: Colour = Colour::hex(0x5aa9ff);
const PLAYER_ON_GOAL: Colour = Colour::hex(0xd4e9ff);
const BOMBS_WALL: Colour = Colour::hex(0x84705f);
const BAMBOO_WALL: Colour = Colour::hex(0x35634a);
const POOP: Colour = Colour::hex(0xf0a050);
// Lighter than the accent, because the gaps in `@` dim it on a small tile.
const DODGE_WALL: Colour = Colour::hex(0xff78b4);
const SNAKE_WALL: Colour = Colour::hex(0x6c8fb0);
const DODGE_BOX: Colour = Colour::hex(0x9d92d8);

const BOMBS: &[Piece] = &[
    ("wall", &[Mark::new('※', BOMBS_WALL, 84, 84).font(Sans).bolder(3)]),
    ("goal", &[Mark::new('○', GOAL, 72, 72).bolder(8)]),
    ("box", &[Mark::new('●', ORANGE, 80, 80)]),
    ("box_on_goal", &[Mark::new('◎', GREEN, 88, 88).bolder(7)]),
    ("player", &[Mark::new('◆', WHITE, 92, 92).bolder(6)]),
    // The font has no wide ＠, so the plain one is stretched.
    ("player_on_goal", &[Mark::new('@', PLAYER_ON_GOAL, 92, 92).bolder(2)]),
];

const BAMBOO: &[Piece] = &[
    ("wall", &[Mark::new('#', BAMBOO_WALL, 88, 88).bolder(3)]),
    (
        "goal",
        &[
            Mark::new('○', GOAL.with_alpha(130), 80, 80).bolder(4),
            Mark::new('.', GOAL, 32, 32).bolder(20),
        ],
    ),
    ("box", &[Mark::new('s', POOP, 64, 68).bolder(3)]),
    ("box_on_goal", &[Mark::new('S', GREEN, 76, 88).bolder(4)]),
    ("player", &[Mark::new('p', WHITE, 68, 84).bolder(2).lowered(2)]),
    ("player_on_goal", &[Mark::new('P', PLAYER_ON_GOAL, 76, 88).bolder(2)]),
];

const SNAKE: &[Piece] = &[
    ("wall", &[Mark::new('#', SNAKE_WALL, 88, 88).bolder(3)]),
    ("body", &[Mark::new('*', CYAN, 84, 88).bolder(7)]),
    ("head", &[Mark::new('*', WHITE, 92, 96).bolder(13)]),
    ("food", &[Mark::new('$', YELLOW, 72, 96).bolder(4)]),
    ("wall_top", &[Mark::new('_', SNAKE_WALL, 96, 16).lowered(40)]),
    ("wall_side", &[Mark::new('|', SNAKE_WALL, 16, 80)]),
    ("wall_bottom", &[Mark::new('-', SNAKE_WALL, 64, 16)]),
];

const DODGE: &[Piece] = &[
    ("wall", &[Mark::new('@', DODGE_WALL, 94, 94).bolder(5)]),
    ("centre", &[Mark::new('+', DODGE_BOX, 64, 64).bolder(3)]),
    ("centre_top", &[Mark::new('-', DODGE_BOX, 80, 16)]),
    ("centre_side", &[Mark::new('|', DODGE_BOX, 16, 80)]),
    ("player", &[Mark::new('0', WHITE, 84, 94).bolder(4)]),
    ("lane", &[Mark::new('●', PINK.with_alpha(64), 24, 24)]),
];
