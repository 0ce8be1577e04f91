//! The floor, the walls and the surroundings of a board. Its grids are of the digits 0 to 9, which
//! stand for its own ten colours, and they repeat to fill a tile.

use std::path::Path;

use anyhow::{Context, Result};

use super::grid::{self, Grid, SIDE};
use super::props;
use crate::colour::Colour;
use crate::output;
use crate::picture::Picture;

pub struct Place {
    /// 0 is the outline of a wall, and 1 the light along its top.
    pub colours: [u32; 10],
    pub top: Grid,
    /// The front of a wall that has none below it. It may have no rows.
    pub face: Grid,
    pub floor: Grid,
    /// For a chequered floor.
    pub other_floor: Option<Grid>,
    /// Each is laid on the floor to make a variant of it.
    pub specks: &'static [Grid],
    pub props: &'static [Grid],
    pub ornaments: &'static [Grid],
    /// Those of the background and the panel.
    pub surroundings: [u32; 2],
}

impl Place {
    fn colour(&self, grid: Grid, x: u32, y: u32) -> Result<Option<Colour>> {
        let row = grid[y as usize % grid.len()].as_bytes();
        let letter = char::from(row[x as usize % row.len()]);
        let digit = || letter.to_digit(10).with_context(|| format!("{letter:?} is no digit"));
        (letter != '.').then(|| Ok(Colour::hex(self.colours[digit()? as usize]))).transpose()
    }

    fn tile(&self, colour_at: impl Fn(u32, u32) -> Result<Option<Colour>>) -> Result<Picture> {
        let mut picture = Picture::filled(SIDE, SIDE, Colour::CLEAR);
        for (x, y) in (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y))) {
            colour_at(x, y)?.into_iter().for_each(|colour| picture.paint_pixel(x, y, colour));
        }
        Ok(picture)
    }

    fn wall(&self, is_joined_across: bool, is_joined_upright: bool) -> Result<Picture> {
        let [outline, light] = [0, 1].map(|it| Some(Colour::hex(self.colours[it])));
        let (last, brink) = (SIDE - 1, SIDE - 1 - self.face.len() as u32);
        self.tile(|x, y| {
            let is_side = x == 0 || x == last;
            match (is_joined_across, is_joined_upright) {
                // Beside it, the faces of its neighbours end.
                (true, true) if is_side && (y == 0 || y >= brink) => Ok(outline),
                (true, true) => self.colour(self.top, x, y),
                (false, _) if is_side => Ok(outline),
                (_, false) if y == 0 || y == last => Ok(outline),
                (_, false) if y >= brink => self.colour(self.face, x, y - brink),
                (_, false) if y == 1 => Ok(light),
                (false, _) if x == 1 => Ok(light),
                _ => self.colour(self.top, x, y),
            }
        })
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        let [background, panel] = self.surroundings.map(|it| Colour::hex(it).to_hex());
        let style =
            format!("background = \"{background}\"\npanel = \"{panel}\"\nshadow = \"#10102060\"\n");
        output::write(&folder.join("theme.toml"), style)?;
        for (name, across, upright) in [
            ("wall", false, false),
            ("wall_across", true, false),
            ("wall_upright", false, true),
            ("wall_cross", true, true),
        ] {
            self.wall(across, upright)?.save(&folder.join(format!("{name}.png")))?;
        }
        self.tile(|x, y| self.colour(self.top, x + SIDE / 2, y + SIDE / 2))?
            .save(&folder.join("wall_cap.png"))?;

        let mut floors = vec![self.tile(|x, y| self.colour(self.floor, x, y))?];
        for (place, speck) in (0..).zip(self.specks) {
            let (left, top) = (3 + place * 5 % 7, 9 - place * 3 % 7);
            let is_on = |x: u32, y: u32| {
                (left..left + speck[0].len() as u32).contains(&x)
                    && (top..top + speck.len() as u32).contains(&y)
            };
            floors.push(self.tile(|x, y| {
                let own = is_on(x, y)
                    .then(|| self.colour(speck, x - left, y - top))
                    .transpose()?
                    .flatten();
                Ok(own.or(self.colour(self.floor, x, y)?))
            })?);
        }
        Picture::save_frames(&floors, folder, "floor")?;
        if let Some(other) = self.other_floor {
            self.tile(|x, y| self.colour(other, x, y))?.save(&folder.join("floor_alt.png"))?;
        }
        // A prop stands in the middle of its tile, and an ornament on the top of its wall.
        for (name, grids, depth) in [
            ("prop", self.props, SIDE),
            ("ornament", self.ornaments, SIDE - self.face.len() as u32),
        ] {
            let centred = |&grid: &Grid| {
                let layer = (
                    grid,
                    (SIDE as i32 - grid[0].len() as i32) / 2,
                    (depth as i32 - grid.len() as i32).max(0) / 2,
                );
                grid::draw(&[layer], props::PALETTE)
            };
            Picture::save_frames(
                &grids.iter().map(centred).collect::<Result<Vec<_>>>()?,
                folder,
                name,
            )?;
        }
        Ok(())
    }
}
