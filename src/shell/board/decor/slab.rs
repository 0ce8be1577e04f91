//! Draws the walls that come down the lanes of a tunnel, and what hides them.

use std::{f32::consts::FRAC_PI_2, ops::Range};

use bevy::prelude::*;

use super::{Brush, vector_of};
use crate::{
    grid::Direction,
    round::{Approach, Eclipse, Swerve},
    shell::{
        board::sketch::{corners_of, square},
        theme::Tile,
    },
};

// Distances from the middle, in cells. They are larger than the rules', so that the player is too.
pub(super) const BOX: f32 = 1.9;
/// A wall that has come this far has hit the player.
pub(super) const CONTACT: f32 = 3.9;
/// In the rules' cells.
const LANE: f32 = 12.0;

/// In ticks. A wall is drawn this much thicker than it is, and its sprites are twice this large.
const PADDING: u32 = 3;
/// A change of lanes takes so many ticks, and is over when the rules say.
const SWERVE: f32 = 4.0;

/// Walls that follow one another down a lane with no gap. They are drawn as one.
pub(super) struct Slab {
    pub side: Direction,
    /// The ticks for which it stands at the box.
    pub ticks: Range<u32>,
    /// How many ticks it takes to come down the lane.
    travel: f32,
    /// As a share of its average speed.
    last_speed: f32,
    swerve: Option<Swerve>,
}

/// A slab keeps the front that it had `before`, though its first wall has gone. Otherwise it would
/// arrive again with each of its walls, and flicker.
pub(super) fn gather(mut walls: Vec<&Approach>, before: &[Slab]) -> Vec<Slab> {
    walls.sort_by_key(|wall| (wall.side as u8, wall.ticks.end));
    let runs = walls.chunk_by(|one, next| {
        one.side == next.side && one.ends >= next.ticks.end && one.swerve == next.swerve
    });
    let slab_of = |run: &[&Approach]| {
        let (&Approach { side, swerve, last_speed, .. }, arrives) = (run[0], run[0].ticks.end);
        let old = before.iter().find(|old| old.side == side && old.ticks.contains(&arrives));
        let ticks = old.map_or(arrives, |old| old.ticks.start)..run[run.len() - 1].ends;
        let (travel, last_speed) = (run[0].ticks.len() as f32, last_speed as f32 / 100.0);
        Slab { side, ticks, travel, last_speed, swerve }
    };
    runs.map(slab_of).collect()
}

impl Slab {
    /// How much of the lane lies ahead of a part that arrives in so many `ticks`. Its speed changes evenly.
    fn share_left(&self, ticks: f32) -> f32 {
        let time = ticks / self.travel;
        let within = time.clamp(0.0, 1.0);
        self.last_speed * time + (1.0 - self.last_speed) * within * (2.0 * time - within)
    }

    /// The quarters of a turn, clockwise, that it has yet to make.
    fn turn_left(&self, now: f32, brush: &Brush) -> f32 {
        let Some(Swerve { from, tick }) = self.swerve else { return 0.0 };
        let left = ((tick as f32 - now) / SWERVE).clamp(0.0, 1.0);
        let left = if brush.may_move() { left * left * (3.0 - 2.0 * left) } else { left.floor() };
        if from.clockwise() == self.side { left } else { -left }
    }

    pub fn draw(&self, now: f32, tile: Tile, tint: Color, brush: &mut Brush) {
        let middle = brush.view.cells() / 2.0;
        let speed = (middle.x - CONTACT) / self.travel;
        let out_at =
            |tick: u32| CONTACT + (middle.x - CONTACT) * self.share_left(tick as f32 - now);
        // Once it has arrived it hurries into the box, and is gone by the time that its side is free.
        let sunk = |since: u32| ((now - since as f32) / PADDING as f32).clamp(0.0, 1.0);
        let near = out_at(self.ticks.start)
            .max(CONTACT)
            .lerp(BOX, (2.0 * sunk(self.ticks.start)).min(1.0));
        let back = out_at(self.ticks.end + PADDING).min(middle.x + PADDING as f32 * speed);
        let far = back.lerp(BOX, sunk(self.ticks.end - PADDING).powi(2)).max(near);
        let opacity = (0.25 + (middle.x - near)).min(1.0);
        let turn = self.turn_left(now, brush);
        let way = Vec2::from_angle(-turn * FRAC_PI_2).rotate(vector_of(self.side));
        // It slides round its square. Turned whole, its corners would sweep far out, and flash.
        let place = |aside: f32, out: f32| {
            let turned = way * out + way.perp() * aside;
            middle + turned * (out.max(aside.abs()) / turned.abs().max_element())
        };

        // Whole sprites, counted from the middle and cut off along the mitres, so that none is stretched.
        let side = (2 * PADDING) as f32 * speed;
        let first_row = out_at(self.ticks.start - self.ticks.start % (2 * PADDING)) - 2.0 * side;
        for row in (0..).map(|row| first_row + row as f32 * side).take_while(|&row| row < far) {
            let (near, far) = (near.max(row), far.min(row + side));
            let count = if near < far { (far / side + 0.5).ceil() as i32 } else { -1 };
            for centre in (-count..=count).map(|it| it as f32 * side) {
                let (left, right) =
                    ((centre - side / 2.0).max(-far), (centre + side / 2.0).min(far));
                let within = |aside: f32| aside.clamp(left.min(right), right);
                for pair in [left, within(-near), within(near), right].windows(2) {
                    let inner = |aside: f32| (aside, near.max(aside.abs()));
                    let corner = |(aside, out)| {
                        (
                            place(aside, out),
                            Vec2::new(aside - centre, row - out) / side + Vec2::new(0.5, 1.0),
                        )
                    };
                    let corners = [inner(pair[0]), inner(pair[1]), (pair[1], far), (pair[0], far)];
                    if pair[0] < pair[1] {
                        brush.sketch.quad(
                            tile.first,
                            corners.map(corner),
                            tint.with_alpha(opacity),
                        );
                    }
                }
            }
        }
        // These hide the steps of its edges. Brighter ones would flash as they pass.
        let own = brush.art().slots[tile.first].colour;
        let edge = Color::from(LinearRgba::from_vec4(
            own.to_linear().to_vec4() * tint.to_linear().to_vec4(),
        ));
        let outline = [place(-near, near), place(near, near), place(far, far), place(-far, far)];
        let is_straight = turn.fract() == 0.0;
        for from in (0..4).filter(|_| is_straight) {
            let (to, width) = (outline[(from + 1) % 4], brush.pixels(1.2));
            brush.sketch.soft_line(outline[from], to, width, edge.with_alpha(opacity));
        }

        // Arrows along it warn of the way that it will turn.
        let (out, size) = ((near + far) / 2.0, ((far - near) * 0.36).min(0.8));
        let ink = brush.art().palette.background.with_alpha(opacity);
        for aside in (-2..=2).filter(|_| turn != 0.0).map(|it| it as f32 * near / 3.0) {
            let [back, tip] = [-1.0, 1.0].map(|it| aside + it * turn.signum() * size * 0.7);
            for wing in [-size, size] {
                brush.sketch.soft_line(place(back, out + wing), place(tip, out), size * 0.42, ink);
            }
        }
    }
}

/// It leaves a trace of the walls, by which a player can tell when one has passed.
pub(super) fn draw_eclipse(&Eclipse(cells): &Eclipse, mood: Color, brush: &mut Brush) {
    let middle = brush.view.cells() / 2.0;
    let reach = CONTACT + (middle.x - CONTACT) * cells as f32 / LANE;
    let [inner, outer] = [reach - 0.6, reach].map(|it| corners_of(square(middle, 2.0 * it)));
    let dark = Color::BLACK.with_alpha(0.985);
    brush.sketch.fill(inner, dark);
    for (from, to) in (0..4).map(|edge| (edge, (edge + 1) % 4)) {
        let corners = [inner[from], inner[to], outer[to], outer[from]];
        brush.sketch.shade(corners, [dark, dark, Color::NONE, Color::NONE]);
        let width = brush.pixels(1.5);
        brush.sketch.soft_line(inner[from], inner[to], width, mood.with_alpha(0.5));
    }
}
