//! Cuts a sheet in the common Sokoban skin format into sprites. `docs/themes.md` has its layout.

use image::{Rgba, RgbaImage, imageops};

use super::sprite;
use crate::{
    phrase::{Phrase, phrase},
    shell::files::MOST_FRAMES,
};

const COLUMNS: u32 = 4;
/// A dropped sheet is kept with the largest of these tiles that keeps it within so many bytes.
const TILES_KEPT: [u32; 4] = [128, 64, 48, 32];
const MOST_BYTES_KEPT: usize = 400_000;
const SMALLEST_LIKELY_TILE: u32 = 16;

/// Each sprite's column and row.
const GROUND: [(&str, u32, u32); 6] = [
    ("floor", 0, 0),
    ("wall_cross", 0, 2),
    ("wall_across", 1, 2),
    ("wall_cap", 2, 2),
    ("wall_upright", 0, 3),
    ("wall", 1, 3),
];
/// In the order of the four rows that animate them.
const PIECES: [(&str, u32, u32); 4] =
    [("player", 1, 0), ("player_on_goal", 1, 1), ("box", 2, 0), ("box_on_goal", 2, 1)];
/// Rows 4 and 5. Each column is a quarter turn anticlockwise from the one before.
const DIRECTIONS: [[&str; 4]; 2] = [
    ["player_up", "player_left", "player_down", "player_right"],
    ["player_on_goal_up", "player_on_goal_left", "player_on_goal_down", "player_on_goal_right"],
];

pub(super) struct Sheet {
    image: RgbaImage,
    rows: u32,
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<(&'static str, Vec<RgbaImage>)>, Phrase> {
    Ok(Sheet::new(sprite::decode(bytes)?)?.sprites())
}

impl Sheet {
    pub fn new(image: RgbaImage) -> Result<Self, Phrase> {
        let (width, height) = image.dimensions();
        let columns_with = |rows: u32| {
            let side = height / rows;
            (side * rows == height && width.is_multiple_of(side)).then(|| width / side)
        };
        // A wide sheet may have the shape of another, such as 8×8 that of 4×4. But its top right is
        // blank, from the edge of its third or fourth column.
        let is_blank_from = |left: u32, rows: u32| {
            let mut corner =
                (0..height / rows * 4).flat_map(|y| (left..width).map(move |x| (x, y)));
            corner.all(|place| image[place] == image[(width - 1, 0)])
        };
        let wide = Vec::from_iter([10, 8].into_iter().filter(|&rows| {
            columns_with(rows).is_some_and(|columns| columns > COLUMNS)
                && is_blank_from(height / rows * COLUMNS, rows)
        }));
        let has_edge = |&rows: &u32| {
            let edges = [COLUMNS - 1, COLUMNS].map(|column| column * (height / rows));
            edges.iter().any(|&edge| is_blank_from(edge, rows) && !is_blank_from(edge - 1, rows))
        };
        let usual = [4, 6, 8, 10].into_iter().find(|&rows| columns_with(rows) == Some(COLUMNS));
        let likeliest = wide.first().copied().filter(|_| usual != Some(8)).or(usual);
        match wide.into_iter().find(has_edge).or(likeliest) {
            Some(rows) => Ok(Self { image, rows }),
            None => Err(phrase!("asset-unknown-sheet", width = width, height = height)),
        }
    }

    /// Any square picture has the shape of a sheet. But a sprite is small, or clear in its corner.
    pub fn is_likely(&self) -> bool {
        self.side() >= SMALLEST_LIKELY_TILE && self.tile(0, 0).pixels().all(|it| it[3] == u8::MAX)
    }

    /// As a PNG that a browser has room for.
    pub fn kept(&self) -> Vec<u8> {
        let mut sizes = TILES_KEPT.into_iter().map(|side| self.encode(side.min(self.side())));
        sizes
            .find(|png| png.len() <= MOST_BYTES_KEPT)
            .expect("the smallest has too few pixels to fail")
    }

    fn encode(&self, side: u32) -> Vec<u8> {
        let columns = self.columns().min(MOST_FRAMES as u32);
        let mut kept = RgbaImage::new(columns * side, self.rows * side);
        for (column, row) in (0..self.rows).flat_map(|row| (0..columns).map(move |it| (it, row))) {
            let tile = imageops::thumbnail(&self.tile(column, row), side, side);
            imageops::replace(&mut kept, &tile, (column * side).into(), (row * side).into());
        }
        sprite::encode(&kept)
    }

    fn side(&self) -> u32 {
        self.image.height() / self.rows
    }

    fn columns(&self) -> u32 {
        self.image.width() / self.side()
    }

    fn tile(&self, column: u32, row: u32) -> RgbaImage {
        let side = self.side();
        imageops::crop_imm(&self.image, column * side, row * side, side, side).to_image()
    }

    /// The tile without the floor that it may be drawn on, unless it is blank: clear, or white.
    fn piece(&self, column: u32, row: u32) -> Option<RgbaImage> {
        let (mut tile, floor) = (self.tile(column, row), self.tile(0, 0));
        if tile.pixels().all(|pixel| pixel.0 == [u8::MAX; 4]) {
            return None;
        }
        if tile.pixels().all(|pixel| pixel[3] == u8::MAX) {
            let shared =
                tile.pixels_mut().zip(floor.pixels()).filter(|(own, floor)| **own == **floor);
            shared.for_each(|(pixel, _)| *pixel = Rgba([0; 4]));
        }
        tile.pixels().any(|pixel| pixel[3] > 0).then_some(tile)
    }

    /// The player in each direction. Where only "up" is drawn, it is turned for the others.
    fn directions(&self, row: u32) -> Vec<RgbaImage> {
        let up = matches!(self.rows, 6 | 10).then(|| self.piece(0, row)).flatten();
        let turned = std::iter::successors(up, |before| Some(imageops::rotate270(before)));
        (0..COLUMNS).zip(turned).map(|(column, it)| self.piece(column, row).unwrap_or(it)).collect()
    }

    fn sprites(&self) -> Vec<(&'static str, Vec<RgbaImage>)> {
        let mut sprites = Vec::from_iter(GROUND.map(|(name, x, y)| (name, vec![self.tile(x, y)])));
        sprites.extend([("goal", vec![self.tile(0, 1)]), ("backdrop", vec![self.tile(3, 2)])]);
        let directions = [4, 5].map(|row| self.directions(row));
        for (names, tiles) in DIRECTIONS.into_iter().zip(&directions) {
            sprites.extend(names.into_iter().zip(tiles.iter().map(|tile| vec![tile.clone()])));
        }
        for (place, (name, column, row)) in (0..).zip(PIECES) {
            let animated = (0..self.columns().min(MOST_FRAMES as u32)).filter(|_| self.rows >= 8);
            let mut frames =
                Vec::from_iter(animated.filter_map(|it| self.piece(it, self.rows - 4 + place)));
            if frames.is_empty() {
                let facing_down = directions.get(place as usize).and_then(|tiles| tiles.get(2));
                let as_it_is = (row == 0).then(|| self.tile(column, row));
                frames.extend(self.piece(column, row).or(facing_down.cloned()).or(as_it_is));
            }
            sprites.push((name, frames));
        }
        // Some sheets leave it to the game to put the goal under such a piece.
        let on_goal = sprites.iter_mut().filter(|(name, _)| name.contains("_on_goal"));
        for frame in on_goal.flat_map(|(_, frames)| frames) {
            let piece = std::mem::replace(frame, self.tile(0, 1));
            imageops::overlay(frame, &piece, 0, 0);
        }
        sprites
    }
}
