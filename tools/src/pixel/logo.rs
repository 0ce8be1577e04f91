//! The title, in letters with a bevel, an outline and a shadow.

use crate::colour::Colour;
use crate::picture::Picture;
use crate::title::{self, COLOURS, COLUMNS, ROWS};

/// In pixels.
const DOT: u32 = 3;
const MARGIN: u32 = 5;
const OUTLINE: Colour = Colour::hex(0x1c1828);
const WHITE: Colour = Colour::hex(0xffffff);

pub fn draw() -> Picture {
    let mut logo =
        Picture::filled(COLUMNS * DOT + 2 * MARGIN, ROWS * DOT + 2 * MARGIN, Colour::CLEAR);
    let has = |column, row| title::dots().any(|it| (it.0, it.1) == (column, row));
    for pass in 0..3 {
        for (column, row, game) in title::dots() {
            let (x, y, colour) = (MARGIN + column * DOT, MARGIN + row * DOT - 1, COLOURS[game]);
            match pass {
                0 => logo.paint_bar([x - 1, y - 1, DOT + 2, DOT + 4], OUTLINE),
                1 => logo.paint_bar([x, y + 2, DOT, DOT], colour.mixed(OUTLINE, 50)),
                _ => {
                    logo.paint_bar(
                        [x, y, DOT, DOT],
                        colour.mixed(WHITE, if row < 3 { 25 } else { 0 }),
                    );
                    if row == 0 || !has(column, row - 1) {
                        logo.paint_bar([x, y, DOT, 1], colour.mixed(WHITE, 70));
                    }
                }
            }
        }
    }
    logo
}
