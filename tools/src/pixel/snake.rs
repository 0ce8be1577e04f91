//! Snake. Its head is lighter than its body, to tell them apart on a small tile.

use super::grid::{Grid, Palette, Sprite};
use crate::colour::Colour;

pub const PALETTE: Palette = &[
    // Ground
    ('f', Colour::hex(0x141e22)),
    ('g', Colour::hex(0x1c292e)),
    // Stones
    ('m', Colour::hex(0x39414f)),
    ('S', Colour::hex(0x727d90)),
    ('T', Colour::hex(0x8e99ab)),
    ('U', Colour::hex(0x5a6476)),
    // Snake
    ('o', Colour::hex(0x1e7a3a)),
    ('G', Colour::hex(0x3cb44a)),
    ('L', Colour::hex(0x62d654)),
    ('H', Colour::hex(0xa8ee58)),
    ('y', Colour::hex(0xe6f07a)),
    ('w', Colour::hex(0xffffff)),
    ('k', Colour::hex(0x101418)),
    ('r', Colour::hex(0xff4d6a)),
    // Apple
    ('R', Colour::hex(0xf5362f)),
    ('D', Colour::hex(0xb81e2c)),
    ('P', Colour::hex(0xff9a8a)),
    ('t', Colour::hex(0xa8743c)),
];

pub const SPRITES: &[Sprite] = &[
    Sprite::new("floor", &[GROUND]),
    Sprite::new("wall", &[STONES]),
    Sprite::new("food", &[APPLE]),
    Sprite::new("head", &[HEAD]),
    Sprite::new("body", &[BODY]),
    Sprite::new("bend", &[BEND]),
    Sprite::new("tail", &[TAIL]),
];

const GROUND: Grid = [
    "ffffffffffffffff",
    "ffffffffffffffff",
    "ffffffffffffffff",
    "ffffffffffffffff",
    "ffffffffffffffff",
    "ffffffffffffffff",
    "ffffffffffffffff",
    "fffffffggfffffff",
    "fffffffggfffffff",
    "ffffffffffffffff",
    "ffffffffffffffff",
    "ffffffffffffffff",
    "ffffffffffffffff",
    "ffffffffffffffff",
    "ffffffffffffffff",
    "ffffffffffffffff",
];

const STONES: Grid = [
    "TTTTTTTmTTTTTTTm",
    "TSSSSSUmTSSSSSUm",
    "TSSSSSUmTSSSSSUm",
    "TSSSSSUmTSSSUSUm",
    "TSUSSSUmTSSSSSUm",
    "TSSSSSUmTSSSSSUm",
    "UUUUUUUmUUUUUUUm",
    "mmmmmmmmmmmmmmmm",
    "TTTmTTTTTTTmTTTT",
    "SSUmTSSSSSUmTSSS",
    "SSUmTSSSSSUmTSSS",
    "SSUmTSSUSSUmTSSS",
    "SSUmTSSSSSUmTSSS",
    "SSUmTSSSSSUmTSSS",
    "UUUmUUUUUUUmUUUU",
    "mmmmmmmmmmmmmmmm",
];

const APPLE: Grid = [
    "........t..LL...",
    "........tLLLG...",
    ".......t.GGG....",
    "...RRRRtDRRRR...",
    "..RRRRRDDRRRRR..",
    ".RRPwRRRRRRRRRR.",
    ".RPwPRRRRRRRRRD.",
    ".RPPRRRRRRRRRRD.",
    ".RPRRRRRRRRRRRD.",
    ".RRRRRRRRRRRRRD.",
    ".RRRRRRRRRRRRDD.",
    "..RRRRRRRRRRRD..",
    "..RRRRRRRRRRDD..",
    "...DRRRRRRDDD...",
    "....DDD..DDD....",
    "................",
];

const HEAD: Grid = [
    "................",
    "....ooooo.......",
    "oooooowwwooo....",
    "GGGGowwkkwHHo...",
    "GGGHowwkkwHHHo..",
    "LLHHHowwwHHHHHo.",
    "LLHHHHoooHHoHHor",
    "LLHHHHHHHHHHHrr.",
    "LLHHHHHHHHHHHrr.",
    "LLHHHHoooHHoHHor",
    "LLHHHowwwHHHHHo.",
    "GGGHowwkkwHHHo..",
    "GGGGowwkkwHHo...",
    "oooooowwwooo....",
    "....ooooo.......",
    "................",
];

const TAIL: Grid = [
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

const BODY: Grid = [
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

const BEND: Grid = [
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
