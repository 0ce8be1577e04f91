//! What every sprite looks like. Straight edges lie on multiples of 8, which are whole pixels at
//! 12 pixels a tile.

use super::shape::Shape::{self, Disc, Line, Polygon, Square};
use crate::colour::Colour;

pub type Layer = (Colour, Shape);
/// A sprite's name and its layers, bottom first.
type Piece = (&'static str, &'static [Layer]);

pub const GAMES: [(&str, &[Piece]); 4] =
    [("bombs", PUZZLE), ("bamboo", PUZZLE), ("snake", SNAKE), ("dodge", DODGE)];

// From dark to light. The hues only repeat what the lightness already says.
const BLACK: Colour = Colour::hex(0x000000);
const CHARCOAL: Colour = Colour::hex(0x484848);
const GREY: Colour = Colour::hex(0x6c6c6c);
const BLUE: Colour = Colour::hex(0x52b0ff);
const YELLOW: Colour = Colour::hex(0xffe030);
const WHITE: Colour = Colour::hex(0xffffff);

const WHOLE_TILE: Shape = Square { side: 96 };
const MIDDLE: (u8, u8) = (48, 48);
const FLOOR: Piece = ("floor", &[(BLACK, WHOLE_TILE)]);

const GOAL_FRAME: Layer = (BLUE, Square { side: 80 });
const GOAL_HOLE: Layer = (BLACK, Square { side: 48 });

const STAR: Shape = Polygon(&[
    (48, 4),
    (60, 34),
    (93, 37),
    (68, 58),
    (76, 90),
    (48, 73),
    (20, 90),
    (28, 58),
    (3, 37),
    (36, 34),
]);

const PUZZLE: &[Piece] = &[
    FLOOR,
    ("star", &[(YELLOW, STAR)]),
    ("no_star", &[(CHARCOAL, STAR)]),
    ("wall", &[(GREY, WHOLE_TILE)]),
    ("goal", &[GOAL_FRAME, GOAL_HOLE]),
    ("box", &[(YELLOW, Disc { centre: MIDDLE, radius: 38 })]),
    (
        "box_on_goal",
        &[
            (BLUE, WHOLE_TILE),
            (BLACK, Square { side: 80 }),
            (YELLOW, Disc { centre: MIDDLE, radius: 40 }),
            (BLACK, Line { through: &[(24, 46), (42, 64), (72, 30)], width: 15 }),
        ],
    ),
    ("player", &[(WHITE, Polygon(&[(48, 2), (94, 88), (2, 88)]))]),
    (
        "player_on_goal",
        &[
            (BLUE, WHOLE_TILE),
            (BLACK, Square { side: 80 }),
            (WHITE, Polygon(&[(48, 12), (84, 80), (12, 80)])),
        ],
    ),
];

const SNAKE_WIDTH: u8 = 64;

const SNAKE: &[Piece] = &[
    FLOOR,
    ("wall", &[(GREY, WHOLE_TILE)]),
    ("body", &[(BLUE, Line { through: &[(0, 48), (96, 48)], width: SNAKE_WIDTH })]),
    ("bend", &[(BLUE, Line { through: &[(0, 48), MIDDLE, (48, 96)], width: SNAKE_WIDTH })]),
    ("tail", &[(BLUE, Polygon(&[(4, 48), (72, 16), (96, 16), (96, 80), (72, 80)]))]),
    (
        "head",
        &[
            (BLUE, Line { through: &[(0, 48), MIDDLE], width: SNAKE_WIDTH }),
            (WHITE, Disc { centre: (50, 48), radius: 45 }),
            (BLACK, Disc { centre: (62, 30), radius: 10 }),
            (BLACK, Disc { centre: (62, 66), radius: 10 }),
        ],
    ),
    (
        "portal",
        &[
            (WHITE, Disc { centre: (48, 48), radius: 42 }),
            (BLACK, Disc { centre: (48, 48), radius: 34 }),
        ],
    ),
    ("food", &[(YELLOW, Polygon(&[(48, 0), (96, 48), (48, 96), (0, 48)]))]),
];

const DODGE: &[Piece] = &[
    FLOOR,
    ("wall", &[(WHITE, WHOLE_TILE)]),
    ("centre", &[(CHARCOAL, WHOLE_TILE)]),
    ("player", &[(YELLOW, Disc { centre: MIDDLE, radius: 48 }), (BLACK, Square { side: 16 })]),
    ("lane", &[(CHARCOAL, Square { side: 16 })]),
];
