//! The floor, the walls and the surroundings of a board, all in shades of one colour.

use std::path::Path;

use anyhow::Result;

use super::{
    INK, draw,
    mark::{Mark, TILE},
};
use crate::colour::Colour;
use crate::font::Font::Sans;
use crate::output;
use crate::picture::Picture;

/// How wide the lit edge of a wall is.
const EDGE: u32 = 4;
const SHEEN: u32 = 10;

pub struct Place {
    pub light: Colour,
    /// The character of its walls.
    pub wall: char,
    /// What is strewn round the board, each with its width and height.
    pub props: &'static [(char, u32, u32)],
}

impl Place {
    /// The darkness, with `percent` of the light in it.
    pub fn shade(&self, percent: u8) -> Colour {
        INK.mixed(self.light, percent)
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        self.write_surroundings(folder)?;
        self.write_walls(folder, [14, 32, 19, 52])?;
        let speck = self.shade(15);
        let specks = [
            Mark::dot(speck, 7),
            Mark::new(',', speck, 10, 18).font(Sans).moved(0, 4),
            Mark::new('∴', speck, 22, 20).font(Sans),
        ];
        let floors = specks.iter().map(|&speck| draw(Some(self.shade(6)), &[speck]));
        Picture::save_frames(&floors.collect::<Result<Vec<_>>>()?, folder, "floor")
    }

    /// For Snake, where a wall is a danger, and so does not recede.
    pub fn write_field(&self, folder: &Path) -> Result<()> {
        self.write_surroundings(folder)?;
        self.write_walls(folder, [40, 70, 50, 92])?;
        draw(Some(self.shade(15)), &[])?.save(&folder.join("floor.png"))?;
        draw(Some(self.shade(21)), &[])?.save(&folder.join("floor_alt.png"))
    }

    pub fn write_surroundings(&self, folder: &Path) -> Result<()> {
        let [background, panel] = [1, 5].map(|percent| self.shade(percent).to_hex());
        output::write(
            &folder.join("theme.toml"),
            format!("background = \"{background}\"\npanel = \"{panel}\"\n"),
        )?;
        let props = (0..).zip(self.props).map(|(place, &(character, width, height))| {
            let offset = |step: i32| (place * step % 5 - 2) * (80 - width.max(height) as i32) / 5;
            let colour = self.shade(if width > 30 { 18 } else { 30 });
            draw(
                None,
                &[Mark::new(character, colour, width, height)
                    .font(Sans)
                    .moved(offset(2), offset(3))],
            )
        });
        Picture::save_frames(&props.collect::<Result<Vec<_>>>()?, folder, "prop")
    }

    /// Slabs with a dim character, and a lit line along each side that has no neighbour. `shades`
    /// are those of the slab, the character, the sheen beside the line, and the line.
    fn write_walls(&self, folder: &Path, shades: [u8; 4]) -> Result<()> {
        let [slab, ink, sheen, line] = shades.map(|percent| self.shade(percent));
        let mark = Mark::new(self.wall, ink, 52, 52).font(Sans).bolder(2);
        for (name, is_open_above, is_open_beside) in [
            ("wall", true, true),
            ("wall_across", true, false),
            ("wall_upright", false, true),
            ("wall_cross", false, false),
        ] {
            let mut picture = draw(Some(slab), &[mark])?;
            for (width, colour) in [(SHEEN, sheen), (EDGE, line)] {
                let (across, down) = (
                    if is_open_above { TILE } else { width },
                    if is_open_beside { TILE } else { width },
                );
                for [x, y] in [[0, 0], [1, 0], [0, 1], [1, 1]] {
                    picture.paint_bar(
                        [x * (TILE - across), y * (TILE - width), across, width],
                        colour,
                    );
                    picture.paint_bar([x * (TILE - width), y * (TILE - down), width, down], colour);
                }
            }
            picture.save(&folder.join(format!("{name}.png")))?;
        }
        let mut cap = Picture::filled(TILE, TILE, slab.with_alpha(0));
        cap.paint_bar([TILE / 2 - SHEEN, TILE / 2 - SHEEN, 2 * SHEEN, 2 * SHEEN], slab);
        cap.save(&folder.join("wall_cap.png"))
    }
}
