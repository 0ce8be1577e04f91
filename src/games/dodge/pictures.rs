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

const fn picture(frames: &'static [&'static [&'static str]]) -> Picture {
    Picture { frames, legend: LEGEND }
}

const LEGEND: &[(char, Look)] = &[
    ('@', Look::of("wall")),
    ('0', Look::of("player")),
    ('.', Look::of("track")),
    ('+', Look::of("centre")),
    ('-', Look::of("centre_top")),
    ('|', Look::of("centre_side")),
];
