//! Somebody who walks, pushes and cheers, put together from a head, a body and feet.

use std::path::Path;

use anyhow::Result;

use super::grid::{self, Grid, Layer, Palette};
use crate::picture::Picture;

/// Seen from the front, from behind, and from its right side.
pub struct Figure {
    pub heads: [Grid; 3],
    /// The front one, with its eyes shut.
    pub happy_head: Grid,
    pub bodies: [Grid; 3],
    pub pushing_bodies: [Grid; 3],
    pub cheering_body: Grid,
    pub foot: Grid,
    pub shadow: Grid,
}

/// The row at which a body's grid begins. Raised arms reach up from there.
const SHOULDERS: i32 = 6;

impl Figure {
    /// `stride` is which foot is ahead: -1, 1, or 0 to stand.
    fn pose(&self, view: usize, stride: i32, pushes: bool) -> Vec<Layer> {
        let (is_side, bob) = (view == 2, i32::from(stride > 0));
        let feet = match is_side {
            true => [
                (self.foot, 4 - stride.abs() - bob, 14),
                (self.foot, 8 + bob - i32::from(pushes), 14 - bob),
            ],
            false => [
                (self.foot, 4, 14 - i32::from(stride > 0)),
                (self.foot, 9, 14 - i32::from(stride < 0)),
            ],
        };
        let body = if pushes { self.pushing_bodies[view] } else { self.bodies[view] };
        let lean =
            if is_side { (i32::from(pushes), bob) } else { (0, i32::from(pushes || stride != 0)) };
        let mut layers =
            vec![(self.shadow, 2, 13), feet[0], feet[1], (self.heads[view], lean.0, lean.1)];
        layers.insert(if view == 1 && pushes { 4 } else { 3 }, (body, 0, SHOULDERS));
        layers
    }

    pub fn write(&self, folder: &Path, palette: Palette) -> Result<()> {
        let save = |name: &str, poses: Vec<Vec<Layer>>, is_mirrored: bool| {
            let draw = |pose: &Vec<Layer>| {
                grid::draw(pose, palette).map(|it| if is_mirrored { it.mirrored() } else { it })
            };
            Picture::save_frames(&poses.iter().map(draw).collect::<Result<Vec<_>>>()?, folder, name)
        };
        for (way, view) in [("down", 0), ("up", 1), ("right", 2), ("left", 2)] {
            let strides = |pushes| Vec::from([-1, 1].map(|stride| self.pose(view, stride, pushes)));
            save(&format!("player_{way}"), vec![self.pose(view, 0, false)], way == "left")?;
            save(&format!("player_walk_{way}"), strides(false), way == "left")?;
            save(&format!("player_push_{way}"), strides(true), way == "left")?;
        }
        let standing = self.pose(0, 0, false);
        let blinking = [&standing[..4], &[(self.happy_head, 0, 0)]].concat();
        save("player", [vec![standing.clone(); 7], vec![blinking]].concat(), false)?;
        let cheering =
            [&standing[..3], &[(self.happy_head, 0, 0), (self.cheering_body, 0, SHOULDERS)]]
                .concat();
        save("player_cheer", vec![cheering], false)
    }
}
