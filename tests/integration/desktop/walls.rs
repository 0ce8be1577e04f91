//! Every way that a wall can join its neighbours, drawn from a skin sheet in the real window.

use std::{collections::HashSet, io::Cursor};

use image::{ImageFormat, Rgb, RgbImage};

use super::rig::Game;
use crate::Folder;

type Place = (i32, i32);

/// Clockwise from above, so each odd one is a corner between two sides.
const NEIGHBOURS: [Place; 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
const SIZE: Place = (35, 27);

/// Each quarter of each tile of the sheet has a colour of its own.
fn colour((column, row): Place, (x, y): Place) -> Rgb<u8> {
    Rgb([250, 16 * (4 * row + column) as u8, 60 * (2 * y + x) as u8])
}

/// A room with one wall for each set of neighbours that can make a difference to it.
fn walls() -> HashSet<Place> {
    let has = |set: u32, place: usize| set >> (place % 8) & 1 == 1;
    let is_plain = |&set: &u32| {
        [1, 3, 5, 7].iter().all(|&it| !has(set, it) || has(set, it - 1) && has(set, it + 1))
    };
    let sets = Vec::from_iter((0..256).filter(is_plain));
    assert_eq!(sets.len(), 47);
    let mut walls = HashSet::from_iter((0..SIZE.0).flat_map(|x| [(x, 0), (x, SIZE.1 - 1)]));
    walls.extend((0..SIZE.1).flat_map(|y| [(0, y), (SIZE.0 - 1, y)]));
    for (number, set) in (0..).zip(sets) {
        let round = (0..8).filter(|&place| has(set, place)).map(|place| NEIGHBOURS[place]);
        walls.extend(
            round.chain([(0, 0)]).map(|(x, y)| (3 + number % 8 * 4 + x, 3 + number / 8 * 4 + y)),
        );
    }
    walls
}

/// What the skin format asks for in one quarter of a wall.
fn expected(walls: &HashSet<Place>, (x, y): Place, quarter: Place) -> Rgb<u8> {
    let (beside, beyond) = (x + 2 * quarter.0 - 1, y + 2 * quarter.1 - 1);
    match [(beside, y), (x, beyond), (beside, beyond)].map(|it| walls.contains(&it)) {
        // The cap lies on the point where four walls meet.
        [true, true, true] => colour((2, 2), (1 - quarter.0, 1 - quarter.1)),
        [true, true, false] => colour((0, 2), quarter),
        [true, false, _] => colour((1, 2), quarter),
        [false, true, _] => colour((0, 3), quarter),
        [false, false, _] => colour((1, 3), quarter),
    }
}

#[test]
fn every_quarter_of_every_wall_comes_from_the_tile_that_its_neighbours_choose() {
    let (folder, walls) = (Folder::new(), walls());
    let mut sheet = Cursor::new(Vec::new());
    let colour_at = |x: i32, y: i32| colour((x / 16, y / 16), (x % 16 / 8, y % 16 / 8));
    RgbImage::from_fn(64, 64, |x, y| colour_at(x as i32, y as i32))
        .write_to(&mut sheet, ImageFormat::Png)
        .unwrap();
    folder.write("assets/themes/flat/skin.png", sheet.into_inner());
    let mark = |place| match place {
        (1..=3, 1) => ['@', '$', '.'][place.0 as usize - 1],
        _ if walls.contains(&place) => '#',
        _ => ' ',
    };
    let rows = (0..SIZE.1).map(|y| String::from_iter((0..SIZE.0).map(|x| mark((x, y)))));
    folder.write("joins.sok", Vec::from_iter(rows).join("\n"));

    let game = Game::open(&folder, "joins.sok --theme flat");
    game.see("every join", |frame| {
        // The room's outermost pixels are those of walls that run across.
        let is_edge = |pixel: &Rgb<u8>| pixel[0] == 250 && pixel[1] == colour((1, 2), (0, 0))[1];
        let mut edge = frame.enumerate_pixels().filter(|it| is_edge(it.2)).map(|it| (it.0, it.1));
        let (Some(first), Some(last)) = (edge.next(), edge.last()) else { return false };
        let tile = (last.1 + 1 - first.1) as f32 / SIZE.1 as f32;
        let corner = (first.0 as f32 - tile / 2.0, first.1 as f32);
        walls.iter().all(|&wall| {
            [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().all(|quarter| {
                let [x, y] = [(corner.0, wall.0, quarter.0), (corner.1, wall.1, quarter.1)].map(
                    |(from, cell, half)| {
                        (from + tile * (cell as f32 + 0.25 + 0.5 * half as f32)) as u32
                    },
                );
                frame.get_pixel_checked(x, y) == Some(&expected(&walls, wall, quarter))
            })
        })
    });
}
