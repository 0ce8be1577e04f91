//! Bombs and Bamboo Poop.

use std::path::Path;

use anyhow::Result;

use super::{INK, Piece, STARS, WHITE, YELLOW, draw, mark::Mark, place::Place, write_pieces};
use crate::colour::Colour;
use crate::font::Font::Sans;

const ORANGE: Colour = Colour::hex(0xff9030);
const GREEN: Colour = Colour::hex(0x6ff08a);
const DEEP_GREEN: Colour = Colour::hex(0x1f9a50);
const GOAL: Colour = Colour::hex(0x5aa9ff);
const POOP: Colour = Colour::hex(0xffa850);
const FUSE: Colour = Colour::hex(0xd9b892);

const ARMOURY: Place = Place {
    light: Colour::hex(0xe89a62),
    wall: '※',
    props: &[('·', 8, 8), ('+', 20, 20), ('·', 6, 6), ('×', 18, 18), ('∴', 26, 24), ('※', 40, 40)],
};

/// The first is in the game's own folder.
const CHAPTERS: [(&str, Place); 5] = [
    (
        "",
        chapter(
            0x7bd86f,
            &[
                ('"', 18, 16),
                (',', 9, 16),
                ('✿', 28, 28),
                ('"', 16, 14),
                ('♣', 44, 44),
                ('·', 7, 7),
            ],
        ),
    ),
    (
        "the-bamboo-garden",
        chapter(
            0x48d6c0,
            &[
                ('≈', 34, 20),
                ('~', 28, 9),
                ('❀', 30, 30),
                ('‖', 16, 60),
                ('≈', 40, 24),
                ('°', 14, 14),
            ],
        ),
    ),
    (
        "the-old-teahouse",
        chapter(
            0xe8c070,
            &[
                ('☕', 44, 44),
                ('·', 7, 7),
                ('≡', 32, 24),
                ('❦', 28, 28),
                ('♨', 40, 40),
                ('·', 8, 8),
            ],
        ),
    ),
    (
        "the-night-market",
        chapter(
            0xff6f9c,
            &[
                ('✦', 20, 20),
                ('¤', 28, 28),
                ('♪', 22, 30),
                ('⌂', 42, 44),
                ('·', 8, 8),
                ('✧', 26, 26),
            ],
        ),
    ),
    (
        "moon-mountain",
        chapter(
            0x9db0ff,
            &[('✦', 16, 16), ('·', 7, 7), ('▲', 56, 44), ('❄', 28, 28), ('·', 9, 9), ('☾', 34, 40)],
        ),
    ),
];

const fn chapter(light: u32, props: &'static [(char, u32, u32)]) -> Place {
    Place { light: Colour::hex(light), wall: '#', props }
}

const BOMB: Mark = Mark::dot(ORANGE, 68).moved(-3, 8);
const GLINT: Mark = Mark::dot(Colour::hex(0xffd9a0), 16).moved(-17, -7);
const WICK: Mark = Mark::new('/', FUSE, 18, 22).bolder(3).moved(19, -24);

const fn spark(width: u32, colour: Colour) -> Mark {
    Mark::new('*', colour, width, width).bolder(2).moved(29, -31)
}

/// Corners round a piece, which show the goal that it stands on.
const fn bracket(character: char, x: i32, y: i32) -> Mark {
    Mark::new(character, GOAL, 26, 26).font(Sans).bolder(5).moved(34 * x, 34 * y)
}

const fn on_goal(piece: Mark) -> [Mark; 5] {
    [bracket('⌜', -1, -1), bracket('⌝', 1, -1), bracket('⌞', -1, 1), bracket('⌟', 1, 1), piece]
}

const BOMBS: &[Piece] = &[
    ("goal", &[&[Mark::new('○', GOAL, 62, 62).bolder(4)]]),
    (
        "box",
        &[
            &[WICK, BOMB, GLINT, spark(30, YELLOW)],
            &[WICK, BOMB, GLINT, spark(20, WHITE)],
            &[WICK, BOMB, GLINT, spark(34, WHITE)],
            &[WICK, BOMB, GLINT, spark(24, YELLOW)],
        ],
    ),
    // It is solid, so that it cannot be taken for an empty goal.
    (
        "box_on_goal",
        &[&[
            Mark::dot(DEEP_GREEN, 84),
            Mark::new('◎', GREEN, 88, 88).bolder(6),
            Mark::dot(Colour::hex(0xd8ffe0), 40),
        ]],
    ),
    (
        "player",
        &[&[
            Mark::new('◆', Colour::hex(0xbfe2ff), 84, 88).bolder(8),
            Mark::new('◆', WHITE, 56, 60).bolder(4),
        ]],
    ),
    // The font has no wide ＠, so the plain one is stretched.
    ("player_on_goal", &[&on_goal(Mark::new('@', WHITE, 76, 76).bolder(2))]),
];

const BAMBOO: &[Piece] = &[
    (
        "goal",
        &[&[
            Mark::new('○', GOAL.with_alpha(150), 70, 70).bolder(2),
            Mark::new('.', GOAL, 22, 22).bolder(14),
        ]],
    ),
    (
        "box",
        &[
            &[Mark::new('s', POOP, 56, 58).bolder(3).moved(0, 8), whiff(-12, -34), whiff(14, -31)],
            &[Mark::new('s', POOP, 56, 58).bolder(3).moved(0, 8), whiff(-14, -31), whiff(12, -35)],
        ],
    ),
    ("box_on_goal", &[&[Mark::dot(GREEN, 86), Mark::new('S', INK, 44, 56).bolder(2)]]),
    ("player", &[&[Mark::new('p', WHITE, 60, 78).bolder(2).moved(2, 3)]]),
    ("player_on_goal", &[&on_goal(Mark::new('P', WHITE, 56, 70).bolder(2).moved(3, 0))]),
];

const fn whiff(x: i32, y: i32) -> Mark {
    Mark::new('≀', POOP.with_alpha(150), 9, 18).font(Sans).bolder(1).moved(x, y)
}

pub fn write(theme: &Path) -> Result<()> {
    let (bombs, bamboo) = (theme.join("bombs"), theme.join("bamboo"));
    ARMOURY.write(&bombs)?;
    // On a wide, empty floor, squares help to line up a far push.
    draw(Some(ARMOURY.shade(9)), &[])?.save(&bombs.join("floor_alt.png"))?;
    CHAPTERS.iter().try_for_each(|(folder, place)| place.write(&bamboo.join(folder)))?;
    write_pieces(&bombs, &[BOMBS, STARS].concat())?;
    write_pieces(&bamboo, &[BAMBOO, STARS].concat())
}
