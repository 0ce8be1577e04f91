//! The letters of the title, which each theme draws in its own way.

use crate::colour::Colour;

pub const COLUMNS: u32 = 80;
pub const ROWS: u32 = 7;

/// Those of the four games.
pub const COLOURS: [Colour; 4] =
    [Colour::hex(0xff9f43), Colour::hex(0x7bd86f), Colour::hex(0x4fd6e8), Colour::hex(0xff5fa2)];

const LETTERS: [&str; ROWS as usize] = [
    ".####. ##.... ##..## #####. ##..##     .####. #####. .####. .####. #####. ######",
    "##..## ##.... ##..## ##..## ##..##     ##..## ##..## ##..## ##..## ##..## ##....",
    "##.... ##.... ##..## ##..## ##..##     ##..## ##..## ##.... ##..## ##..## ##....",
    "##.### ##.... .####. #####. ######     ###### #####. ##.... ###### ##..## #####.",
    "##..## ##.... ..##.. ##.... ##..##     ##..## ##.##. ##.... ##..## ##..## ##....",
    "##..## ##.... ..##.. ##.... ##..##     ##..## ##..## ##..## ##..## ##..## ##....",
    ".##### ###### ..##.. ##.... ##..##     ##..## ##..## .####. ##..## #####. ######",
];

/// The column and the row of each dot, and which game's it is.
pub fn dots() -> impl Iterator<Item = (u32, u32, usize)> {
    let game_at = |x: u32| [21, 38, 59].iter().filter(|&&first| x >= first).count();
    (0..).zip(LETTERS).flat_map(move |(y, row)| {
        (0..).zip(row.chars()).filter(|it| it.1 == '#').map(move |(x, _)| (x, y, game_at(x)))
    })
}
