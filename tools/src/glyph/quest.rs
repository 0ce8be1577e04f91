//! The pieces and the places of Snake's Quest.

use std::{f32::consts::TAU, path::Path};

use anyhow::Result;

use super::{INK, Piece, WHITE, YELLOW, draw, mark::Mark, place::Place, write_pieces};
use crate::colour::Colour;
use crate::picture::Picture;

const GREEN: Colour = Colour::hex(0x6cf08c);
const ORANGE: Colour = Colour::hex(0xffa040);
const GOLD: Colour = Colour::hex(0xffc83c);
const ROSE: Colour = Colour::hex(0xff8fd0);
const RED: Colour = Colour::hex(0xff5050);
const STONE: Colour = Colour::hex(0x566078);

/// The first chapter has the field of the other modes.
const CHAPTERS: [(&str, Place); 2] = [
    (
        "the-sand-temple",
        Place {
            light: Colour::hex(0xe8b058),
            wall: '#',
            props: &[('·', 7, 7), ('△', 40, 34), ('~', 26, 8), ('∴', 20, 18), ('☥', 20, 34)],
        },
    ),
    (
        "the-ice-caves",
        Place {
            light: Colour::hex(0xa8b8ff),
            wall: '#',
            props: &[('·', 7, 7), ('❄', 28, 28), ('✦', 16, 16), ('▽', 24, 36), ('·', 9, 9)],
        },
    ),
];

/// A key and its doors share a shape as well as a colour.
const fn key(bow: char, colour: Colour) -> [Mark; 4] {
    [
        Mark::new(bow, colour, 50, 50).bolder(11).moved(-22, 0),
        Mark::new('■', colour, 48, 12).moved(22, 0),
        Mark::new('■', colour, 10, 28).moved(41, 12),
        Mark::new('■', colour, 10, 22).moved(23, 9),
    ]
}

const fn door(lock: char, colour: Colour) -> [Mark; 3] {
    [
        Mark::new('■', colour, 92, 92),
        Mark::new('■', INK.with_alpha(190), 78, 78),
        Mark::new(lock, colour, 48, 48).bolder(10),
    ]
}

const fn hazard(character: char) -> [Mark; 2] {
    [Mark::new(character, RED, 94, 94).bolder(4), Mark::dot(INK, 26)]
}

const PIECES: &[Piece] = &[
    ("key", &[&key('○', GOLD)]),
    ("key_b", &[&key('◇', ROSE)]),
    ("door", &[&door('○', GOLD)]),
    ("door_b", &[&door('◇', ROSE)]),
    ("gate", &[&[Mark::new('»', Colour::hex(0xd8e8f8), 72, 72).bolder(2)]]),
    ("hazard", &[&hazard('✸'), &hazard('✹')]),
    (
        "runaway",
        &[
            &[Mark::new('%', YELLOW, 84, 80).bolder(4)],
            &[Mark::new('%', Colour::hex(0xfff29a), 84, 80).bolder(4).moved(0, -6)],
        ],
    ),
    ("rival_food", &[&[Mark::new('&', ORANGE, 62, 66).bolder(1)]]),
    // These two are drawn two cells wide.
    (
        "exit_closed",
        &[&[
            Mark::new('□', GREEN.with_alpha(90), 62, 62).bolder(3),
            Mark::new('⚑', GREEN.with_alpha(120), 26, 32),
        ]],
    ),
];

fn exit(step: u32) -> [Mark; 4] {
    [
        Mark::new('□', GREEN.with_alpha(170 - 50 * step as u8), 76 + 9 * step, 76 + 9 * step)
            .bolder(2),
        Mark::new('■', GREEN, 66, 66),
        Mark::new('■', INK.mixed(GREEN, 30), 54, 54),
        Mark::new('⚑', WHITE, 32, 38),
    ]
}

/// Sparks that circle a dark hole, `step` thirds of the way to each other's places.
fn portal(colour: Colour, middle: Option<char>, step: u32) -> Vec<Mark> {
    let spark = |place: u32| {
        let (sine, cosine) = ((3 * place + step) as f32 * TAU / 24.0).sin_cos();
        Mark::new('+', WHITE, 11, 11).bolder(1).moved((38.0 * cosine) as i32, (38.0 * sine) as i32)
    };
    let rings = [(colour.with_alpha(70), 94), (colour, 84), (INK.mixed(colour, 40), 68), (INK, 58)];
    let rings = rings.map(|(colour, width)| Mark::dot(colour, width));
    let middle = middle.map(|it| Mark::new(it, colour, 28, 28));
    rings.into_iter().chain((0..8).map(spark)).chain(middle).collect()
}

pub fn write(folder: &Path) -> Result<()> {
    for (name, place) in CHAPTERS {
        place.write_field(&folder.join(name))?;
    }
    let save = |name: &str, frames: [Vec<Mark>; 3]| {
        let frames = frames.iter().map(|marks| draw(None, marks)).collect::<Result<Vec<_>>>()?;
        Picture::save_frames(&frames, folder, name)
    };
    let portals = [
        ("portal", 0xb085ff, None),
        ("portal_b", 0xff8a3c, Some('▲')),
        ("portal_c", 0x4c9cff, Some('■')),
    ];
    for (name, colour, middle) in portals {
        save(name, [0, 1, 2].map(|step| portal(Colour::hex(colour), middle, step)))?;
    }
    save("exit", [0, 1, 2].map(|step| exit(step).into()))?;
    for digit in '2'..='9' {
        let marks = [Mark::new('■', STONE, 88, 88), Mark::new(digit, WHITE, 48, 64)];
        draw(None, &marks)?.save(&folder.join(format!("stone{digit}.png")))?;
    }
    write_pieces(folder, PIECES)
}
