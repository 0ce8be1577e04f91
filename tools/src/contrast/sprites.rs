//! What every sprite looks like. Straight edges lie on multiples of 8, which are whole pixels at
//! 12 pixels a tile.

use super::shape::Shape::{self, Disc, Line, Polygon, Square};
use crate::colour::Colour;

pub type Layer = (Colour, Shape);
/// A sprite's name and its layers, bottom first.
type Piece = (&'static str, &'static [Layer]);

pub const GAMES: [(&str, &[&[Piece]]); 4] = [
    ("bombs", &[PUZZLE, STARS]),
    ("bamboo", &[PUZZLE, STARS]),
    ("snake", &[SNAKE, QUEST, STARS]),
    ("dodge", &[DODGE, STARS]),
];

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

const STARS: &[Piece] = &[("star", &[(YELLOW, STAR)]), ("no_star", &[(CHARCOAL, STAR)])];

const PUZZLE: &[Piece] = &[
    FLOOR,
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

/// A numbered stone has its digit on this.
pub const STONE: &[Layer] = &[(WHITE, WHOLE_TILE), (CHARCOAL, Square { side: 80 })];
pub const DIGIT: Colour = WHITE;

const BIT: Shape = Line { through: &[(40, 48), (88, 48), (88, 80)], width: 16 };

// An exit and a portal are drawn two cells wide.
const QUEST: &[Piece] = &[
    ("exit_closed", &[(GREY, Square { side: 64 }), (BLACK, Square { side: 52 }), (GREY, FLAG)]),
    ("exit", &[(YELLOW, Square { side: 80 }), (BLACK, Square { side: 56 }), (WHITE, FLAG)]),
    (
        "portal_b",
        &[
            (WHITE, Polygon(&[(48, 0), (96, 48), (48, 96), (0, 48)])),
            (BLACK, Polygon(&[(48, 12), (84, 48), (48, 84), (12, 48)])),
        ],
    ),
    (
        "portal_c",
        &[
            (WHITE, Polygon(&[(48, 0), (96, 80), (0, 80)])),
            (BLACK, Polygon(&[(48, 16), (82, 72), (14, 72)])),
        ],
    ),
    (
        "key",
        &[
            (WHITE, BIT),
            (WHITE, Disc { centre: (28, 48), radius: 28 }),
            (BLACK, Disc { centre: (28, 48), radius: 12 }),
        ],
    ),
    ("door", &[(WHITE, Square { side: 88 }), (BLACK, Disc { centre: MIDDLE, radius: 24 })]),
    (
        "key_b",
        &[
            (BLUE, BIT),
            (BLUE, Polygon(&[(0, 24), (48, 24), (48, 72), (0, 72)])),
            (BLACK, Polygon(&[(16, 40), (32, 40), (32, 56), (16, 56)])),
        ],
    ),
    ("door_b", &[(BLUE, Square { side: 88 }), (BLACK, Square { side: 40 })]),
    ("gate", &[(WHITE, Line { through: &[(28, 16), (68, 48), (28, 80)], width: 16 })]),
    (
        "hazard",
        &[
            (WHITE, Line { through: &[(10, 10), (86, 86)], width: 26 }),
            (WHITE, Line { through: &[(86, 10), (10, 86)], width: 26 }),
        ],
    ),
    (
        "runaway",
        &[
            (YELLOW, Polygon(&[(48, 0), (96, 48), (48, 96), (0, 48)])),
            (BLACK, Disc { centre: (33, 44), radius: 10 }),
            (BLACK, Disc { centre: (63, 44), radius: 10 }),
        ],
    ),
    ("rival_food", &[(WHITE, Disc { centre: MIDDLE, radius: 20 })]),
];

const FLAG: Shape = Polygon(&[(34, 28), (68, 40), (40, 52), (40, 68), (34, 68)]);

const DODGE: &[Piece] = &[
    FLOOR,
    ("wall", &[(WHITE, WHOLE_TILE)]),
    ("centre", &[(CHARCOAL, WHOLE_TILE)]),
    ("player", &[(YELLOW, Disc { centre: MIDDLE, radius: 48 }), (BLACK, Square { side: 16 })]),
    ("lane", &[(CHARCOAL, Square { side: 16 })]),
];
