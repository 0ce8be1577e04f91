//! The plain figures that the sprites are built from.

use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Rect, Stroke};

/// A sprite's side in pixels, and the unit of every length in a [`Shape`].
pub const TILE: u32 = 96;

type Point = (u8, u8);

pub enum Shape {
    /// Centred in the tile.
    Square {
        side: u8,
    },
    Disc {
        centre: Point,
        radius: u8,
    },
    Polygon(&'static [Point]),
    /// With square ends that stop at the end points, and round corners.
    Line {
        through: &'static [Point],
        width: u8,
    },
}

impl Shape {
    pub fn outline(&self) -> Option<Path> {
        match *self {
            Self::Square { side } => {
                let margin = (TILE as f32 - f32::from(side)) / 2.0;
                Rect::from_xywh(margin, margin, side.into(), side.into())
                    .map(PathBuilder::from_rect)
            }
            Self::Disc { centre: (x, y), radius } => {
                PathBuilder::from_circle(x.into(), y.into(), radius.into())
            }
            Self::Polygon(corners) => join(corners),
            Self::Line { through, width } => {
                let stroke = Stroke {
                    width: width.into(),
                    line_cap: LineCap::Butt,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                join(through)?.stroke(&stroke, 1.0)
            }
        }
    }
}

fn join(points: &[Point]) -> Option<Path> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x.into(), y.into());
    for &(x, y) in rest {
        path.line_to(x.into(), y.into());
    }
    path.finish()
}
