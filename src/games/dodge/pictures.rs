//! What the menu shows of the game and its modes.

use crate::round::{Look, Picture};

#[rustfmt::skip]
pub(super) const RUSH: Picture = picture(&[
    &[
        "  @@@@@@@@@  ",
        "  @          ",
        "  @   0      ",
        "  @  +-+     ",
        "  @  | |     ",
        "  @  +-+     ",
        "  @          ",
        "  @          ",
        "  @@@@@@@@@  ",
    ],
    &[
        "@           @",
        "@  @@@@@@@  @",
        "@  @        @",
        "@  @ +-+    @",
        "@  @ | |0   @",
        "@  @ +-+    @",
        "@  @        @",
        "@  @@@@@@@  @",
        "@           @",
    ],
    &[
        " @         @ ",
        " @         @ ",
        " @  @@@@@  @ ",
        " @  @+-+   @ ",
        " @  @| |0  @ ",
        " @  @+-+   @ ",
        " @  @@@@@  @ ",
        " @         @ ",
        " @         @ ",
    ],
    &[
        "  @       @  ",
        "  @       @  ",
        "  @   0   @  ",
        "  @  +-+  @  ",
        "  @  | |  @  ",
        "  @  +-+  @  ",
        "  @       @  ",
        "  @       @  ",
        "  @@@@@@@@@  ",
    ],
    &[
        "@            ",
        "@  @     @   ",
        "@  @  0  @   ",
        "@  @ +-+ @   ",
        "@  @ | | @   ",
        "@  @ +-+ @   ",
        "@  @     @   ",
        "@  @@@@@@@   ",
        "@            ",
    ],
    &[
        " @           ",
        " @           ",
        " @  @ 0 @    ",
        " @  @+-+@    ",
        " @  @| |@    ",
        " @  @+-+@    ",
        " @  @@@@@    ",
        " @           ",
        " @           ",
    ],
]);

#[rustfmt::skip]
pub(super) const CLASSIC: Picture = picture(&[&[
    "     @@@     ",
    "     ...     ",
    "     ...     ",
    ".@...+-+...@.",
    ".@...| |...@.",
    ".@...+-+...@.",
    "     .0.     ",
    "     ...     ",
    "     ...     ",
]]);

#[rustfmt::skip]
pub(super) const DAILY: Picture = picture(&[&[
    "@            ",
    "@  @@@@@@@   ",
    "@        @   ",
    "@    +-+ @   ",
    "@   0| | @   ",
    "@    +-+ @   ",
    "@        @   ",
    "@  @@@@@@@   ",
    "@            ",
]]);

#[rustfmt::skip]
pub(super) const DUEL: Picture = picture(&[&[
    "  @       @  ",
    "  @       @  ",
    "  @  1 2  @  ",
    "  @  +-+  @  ",
    "  @  | |3 @  ",
    "  @  +-+  @  ",
    "  @       @  ",
    "  @       @  ",
    "  @@@@@@@@@  ",
]]);

#[rustfmt::skip]
pub(super) const TOUR: Picture = picture(&[&[
    "@ @@@@@@@@@ @",
    "@         @ @",
    "@   @@@@@ @ @",
    "@ * @+-+  @ @",
    "@ * @| |0 @ @",
    "@ * @+-+  @ @",
    "@   @@@@@ @ @",
    "@         @ @",
    "@ @@@@@@@@@ @",
]]);

#[rustfmt::skip]
pub(super) const TOUR_END: Picture = picture(&[
    &["*   *   *   *", "     +-+     ", "  *  | |0 *  ", "     +-+     ", "*   *   *   *"],
    &["  *   *   *  ", "     +-+     ", "*    | |    *", "     +-+     ", "  *   0   *  "],
    &["*   *   *   *", "     +-+     ", "  * 0| |  *  ", "     +-+     ", "*   *   *   *"],
    &["  *   0   *  ", "     +-+     ", "*    | |    *", "     +-+     ", "  *   *   *  "],
]);

const fn picture(frames: &'static [&'static [&'static str]]) -> Picture {
    Picture { frames, legend: LEGEND }
}

pub(super) const LEGEND: &[(char, Look)] = &[
    ('*', Look::of("star")),
    ('#', Look::of("ring")),
    ('@', Look::of("wall")),
    ('0', Look::of("player")),
    ('1', Look::of("player_p1")),
    ('2', Look::of("player_p2")),
    ('3', Look::of("player_p3")),
    ('.', Look::of("track")),
    ('+', Look::of("centre")),
    ('-', Look::of("centre_top")),
    ('|', Look::of("centre_side")),
];
