//! Snake: a blue snake on a chequered lawn. Its head is lighter than its body, to tell them apart
//! on a small tile.

use std::{f32::consts::TAU, path::Path};

use anyhow::Result;

use super::grid::{self, Grid, Palette, Sprite};
use super::place::Place;
use super::props::*;
use crate::colour::Colour;
use crate::picture::Picture;

const PALETTE: Palette = &[
    // Snake
    ('o', Colour::hex(0x1c2f80)),
    ('G', Colour::hex(0x3558d0)),
    ('L', Colour::hex(0x4c7cf4)),
    ('H', Colour::hex(0x78a8ff)),
    ('y', Colour::hex(0xa8ccff)),
    ('w', Colour::hex(0xffffff)),
    ('k', Colour::hex(0x101428)),
    ('r', Colour::hex(0xff4d6a)),
    ('m', Colour::hex(0x701838)),
    // Apple
    ('R', Colour::hex(0xf5362f)),
    ('D', Colour::hex(0xa81828)),
    ('P', Colour::hex(0xff9a8a)),
    ('t', Colour::hex(0x7a4a22)),
    ('l', Colour::hex(0x2a8a34)),
    ('_', Colour::hex(0x101020).with_alpha(64)),
];

const PORTAL_FRAMES: u32 = 4;
/// Each has its own number of arms, and its own colours from dark to light.
const PORTALS: [(&str, f32, [u32; 3]); 3] = [
    ("portal", 3.0, [0x2c1458, 0x7a3ce0, 0xd8a8ff]),
    ("portal_b", 1.0, [0x581c08, 0xf07818, 0xffd898]),
    ("portal_c", 7.0, [0x083040, 0x10a8a0, 0xa0f8e8]),
];

const SPRITES: &[Sprite] = &[
    ("food", &[&[(SHADE, 4, 12), (APPLE, 2, 1)], &[(SHADE, 4, 12), (APPLE, 2, 0)]]),
    ("head", &[&[(HEAD, 0, 0)]]),
    ("body", &[&[(BODY, 0, 0)]]),
    ("bend", &[&[(BEND, 0, 0)]]),
    ("tail", &[&[(TAIL, 0, 0)]]),
    ("face", &[&[(EYE, 4, 1), (EYE, 4, 9), (PUPIL, 7, 3), (PUPIL, 7, 11)]]),
    ("face_glance_left", &[&[(EYE, 4, 1), (EYE, 4, 9), (PUPIL, 6, 2), (PUPIL, 6, 10)]]),
    ("face_glance_right", &[&[(EYE, 4, 1), (EYE, 4, 9), (PUPIL, 6, 4), (PUPIL, 6, 12)]]),
    ("face_open", &[&[(MOUTH, 9, 2), (EYE, 3, 1), (EYE, 3, 9), (PUPIL, 6, 3), (PUPIL, 6, 11)]]),
    ("face_dazed", &[&[(EYE, 4, 1), (EYE, 4, 9), (CROSS, 5, 2), (CROSS, 5, 10), (TONGUE, 13, 7)]]),
];

pub fn write(folder: &Path) -> Result<()> {
    LAWN.write(folder)?;
    for (name, arms, colours) in PORTALS {
        let frames = Vec::from_iter((0..PORTAL_FRAMES).map(|frame| portal(frame, arms, colours)));
        Picture::save_frames(&frames, folder, name)?;
    }
    write_liveries(folder)?;
    grid::write(folder, SPRITES, PALETTE)
}

/// Whether the place so far along and across a snake is marked, in pixels from a cell's corner.
type Pattern = fn(f32, f32) -> bool;

/// For the later seats: the outline, two shades of the skin, the head, and the marks on it.
const LIVERIES: [([u32; 5], Pattern); 3] = [
    ([0x5a2408, 0xe87410, 0xff9a28, 0xffbc5c, 0x5a2408], |along, _| along % 8.0 < 2.9),
    ([0x3c1058, 0x8a30c0, 0xa848e0, 0xcc84f8, 0xffe8ff], |along, across| {
        (along - 8.0).hypot(across - 8.0) < 3.3
    }),
    ([0x202430, 0xd8dce4, 0xf4f4f0, 0xffffff, 0x384050], |along, across| {
        ((along / 4.0) as u32 + u32::from(across < 8.0)).is_multiple_of(2)
    }),
];

fn write_liveries(folder: &Path) -> Result<()> {
    for (seat, (colours, is_marked)) in (2..).zip(LIVERIES) {
        for (name, rows) in [("head", HEAD), ("body", BODY), ("bend", BEND), ("tail", TAIL)] {
            let mut picture = Picture::filled(grid::SIDE, grid::SIDE, Colour::CLEAR);
            for (y, row) in (0..).zip(rows) {
                for (x, letter) in (0..).zip(row.chars()).filter(|it| it.1 != '.') {
                    let (right, down) = (x as f32 + 0.5, y as f32 + 0.5);
                    // A bend turns about the bottom left corner.
                    let (along, across) = match name {
                        "bend" => {
                            (right.atan2(16.0 - down) / TAU * 64.0, 16.0 - right.hypot(16.0 - down))
                        }
                        _ => (right, down),
                    };
                    let shade = match letter {
                        'o' => 0,
                        'H' => 3,
                        _ if name != "head" && is_marked(along, across) => 4,
                        'G' => 1,
                        _ => 2,
                    };
                    picture.paint_pixel(x, y, Colour::hex(colours[shade]));
                }
            }
            picture.save(&folder.join(format!("{name}_p{seat}.png")))?;
        }
    }
    Ok(())
}

/// A whirl. It is two cells wide, and so has twice the pixels.
fn portal(frame: u32, arms: f32, [dark, middle, light]: [u32; 3]) -> Picture {
    let side = 2 * grid::SIDE;
    let mut picture = Picture::filled(side, side, Colour::CLEAR);
    for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
        let [across, down] = [x, y].map(|it| it as f32 + 0.5 - grid::SIDE as f32);
        let radius = across.hypot(down);
        let turn =
            arms * down.atan2(across) / TAU + radius / 9.0 + frame as f32 / PORTAL_FRAMES as f32;
        let colour = match (radius, turn.rem_euclid(1.0)) {
            (14.2.., _) => continue,
            (13.2.., _) | (..4.0, _) => dark,
            (11.6.., ..0.3) => 0xffffff,
            (11.6.., _) | (7.0.., ..0.14) => light,
            (_, ..0.55) => middle,
            _ => dark,
        };
        picture.paint_pixel(x, y, Colour::hex(colour));
    }
    picture
}

/// Mown squares inside a hedge.
#[rustfmt::skip]
const LAWN: Place = Place {
    colours: [
        0x12331f, 0x6cc450, 0x1f6234, 0x2c7f3c, 0x49a646,
        0x1a4a2a, 0x1f6234, 0xa6dc5c, 0x99d252, 0xb8e674,
    ],
    top: &[
        "33243332",
        "32443323",
        "34433244",
        "33332443",
        "23333433",
        "44323332",
        "43244323",
        "33443333",
    ],
    face: &[
        "26266262",
        "55655565",
        "55555555",
    ],
    floor: &["7"],
    other_floor: Some(&["8"]),
    specks: &[&["9.9", ".9."]],
    props: &[TUFT, DARK_TUFT, FLOWERS, BUSH, TUFT, STONE, MUSHROOM, DARK_TUFT],
    ornaments: &[BLOSSOM],
    surroundings: [0x5aa04c, 0x1b3324],
};

#[rustfmt::skip]
const SHADE: Grid = &[
    ".______.",
    "________",
    ".______.",
];

#[rustfmt::skip]
const APPLE: Grid = &[
    "......t.ll..",
    ".....tllll..",
    "..DDDtDDDD..",
    ".DRRRDRRRRD.",
    "DRPwRRRRRRRD",
    "DRwPRRRRRRRD",
    "DRPRRRRRRRRD",
    "DRRRRRRRRRDD",
    "DRRRRRRRRRDD",
    ".DRRRRRRRDD.",
    ".DDRRRRRDDD.",
    "..DDD..DDD..",
];

#[rustfmt::skip]
const HEAD: Grid = &[
    "................",
    "....oooooo......",
    "oooooHHHHHooo...",
    "GGGGHHHHHHHHHo..",
    "GGGHHHHHHHHHHHo.",
    "LLHHHHHHHHHHHHo.",
    "LLHHHHHHHHHHoHHo",
    "LLHHHHHHHHHHHHHo",
    "LLHHHHHHHHHHHHHo",
    "LLHHHHHHHHHHoHHo",
    "LLHHHHHHHHHHHHo.",
    "GGGHHHHHHHHHHHo.",
    "GGGGHHHHHHHHHo..",
    "oooooHHHHHooo...",
    "....oooooo......",
    "................",
];

#[rustfmt::skip]
const EYE: Grid = &[
    ".oooo.",
    "owwwwo",
    "owwwwo",
    "owwwwo",
    "owwwwo",
    ".oooo.",
];

#[rustfmt::skip]
const PUPIL: Grid = &[
    "kk",
    "kk",
];

#[rustfmt::skip]
const CROSS: Grid = &[
    "k..k",
    ".kk.",
    ".kk.",
    "k..k",
];

#[rustfmt::skip]
const TONGUE: Grid = &[
    "rr.",
    "rrr",
    "..r",
];

#[rustfmt::skip]
const MOUTH: Grid = &[
    "...oooo",
    "..ommwo",
    ".ommmmm",
    "ommmmmm",
    "ommmrrm",
    "ommrrrr",
    "ommrrrr",
    "ommmrrm",
    "ommmmmm",
    ".ommmmm",
    "..ommwo",
    "...oooo",
];

#[rustfmt::skip]
const TAIL: Grid = &[
    "................",
    "................",
    "............oooo",
    "........ooooGGGG",
    ".....oooGGGGGGGG",
    "...ooGGGGGGLLLLL",
    ".ooGGGGLLLLLLLLL",
    "oGGLLLLLLLLyyLLL",
    "oGGLLLLLLLLyyLLL",
    ".ooGGGGLLLLLLLLL",
    "...ooGGGGGGLLLLL",
    ".....oooGGGGGGGG",
    "........ooooGGGG",
    "............oooo",
    "................",
    "................",
];

#[rustfmt::skip]
const BODY: Grid = &[
    "................",
    "................",
    "oooooooooooooooo",
    "GGGGGGGGGGGGGGGG",
    "GGGGGGGGGGGGGGGG",
    "LLLLLLLLLLLLLLLL",
    "LLLLLLLLLLLLLLLL",
    "LLLyyLLLLLLyyLLL",
    "LLLyyLLLLLLyyLLL",
    "LLLLLLLLLLLLLLLL",
    "LLLLLLLLLLLLLLLL",
    "GGGGGGGGGGGGGGGG",
    "GGGGGGGGGGGGGGGG",
    "oooooooooooooooo",
    "................",
    "................",
];

#[rustfmt::skip]
const BEND: Grid = &[
    "................",
    "................",
    "oooooo..........",
    "GGGGGooo........",
    "GGGGGGGGoo......",
    "LLLLLGGGGoo.....",
    "LLLLLLLGGGoo....",
    "LLyyLLLLGGGo....",
    "LLyyLLLLLGGGo...",
    "LLLLLLLLLLGGo...",
    "LLLLLLLLLLGGoo..",
    "GGGLLLLLLLLGGo..",
    "GGGGLLLyyLLGGo..",
    "ooGGGLLyyLLGGo..",
    "..oGGLLLLLLGGo..",
    "..oGGLLLLLLGGo..",
];

#[cfg(test)]
mod tests {
    use super::{BEND, BODY, Grid, HEAD, TAIL};

    fn column(grid: Grid, x: usize) -> String {
        grid.iter().map(|row| &row[x..=x]).collect()
    }

    #[test]
    fn the_pieces_join_whichever_way_they_are_turned() {
        let section = column(BODY, 0);
        let reversed = section.chars().rev().collect();
        let edges = [
            column(BODY, 15),
            column(HEAD, 0),
            column(TAIL, 15),
            column(BEND, 0),
            BEND[15].into(),
            reversed,
        ];
        for edge in edges {
            assert_eq!(edge, section);
        }
    }
}
