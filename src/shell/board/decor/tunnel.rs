//! Draws a [`Tunnel`]: lanes out to the window's edges, thick walls that come down them, the box in
//! the middle, and the player with a trail.

use std::{
    f32::consts::{FRAC_PI_2, PI, SQRT_2, TAU},
    ops::Range,
    time::Duration,
};

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use super::{Brush, FREEZE, beat, centre_of, tags, vector_of};
use crate::{
    grid::{Cell, Direction, Size},
    round::{Approach, Beats, Look, Mood, NameTag, Orbits, Outcome, Seat, Start, Tunnel},
    shell::{
        board::sketch::{corners_of, square},
        session::RoundClock,
        theme::Tile,
    },
};

// Distances from the middle, in cells. They are larger than the rules', so that the player is too.
const BOX: f32 = 1.9;
const ORBIT: f32 = 2.95;
pub(super) const PLAYER_SIZE: f32 = 1.9;
/// Several players share it, each in a place of their own.
const ROOM_ON_A_SIDE: f32 = 4.8;
/// A wall that has come this far has hit the player.
const CONTACT: f32 = ORBIT + PLAYER_SIZE / 2.0;
/// In ticks. A wall is drawn this much thicker than it is, and its sprites are twice this large.
const PADDING: u32 = 3;

const SWING: Duration = Duration::from_millis(70);
const TRAIL: Duration = Duration::from_millis(320);

/// A new mood comes two thirds of the way in this time. All at once, it would be one flash too many.
const FADE: Duration = Duration::from_secs(2);

/// What one frame needs of the one before.
#[derive(Default)]
pub(super) struct Memory {
    swings: EntityHashMap<Swing>,
    slabs: Vec<Slab>,
    /// The colour that was drawn, and when in the round.
    shade: Option<(Color, Duration)>,
}

/// A player's last move round the box, in radians.
struct Swing {
    from: f32,
    to: f32,
    began: Duration,
}

/// Walls that follow one another down a lane with no gap. They are drawn as one.
struct Slab {
    side: Direction,
    /// The ticks for which it stands at the box.
    ticks: Range<u32>,
    /// How many ticks it takes to come down the lane.
    journey: u32,
}

/// Where a player on `cell` is drawn.
pub(super) fn place_of(cell: Cell, middle: Vec2) -> Vec2 {
    middle + (centre_of(cell) - middle).normalize_or_zero() * ORBIT
}

type Piece = (Entity, &'static Cell, &'static Look);
type Seated = (Piece, &'static Seat, Option<&'static NameTag>);

/// It is given the time of the last hit.
pub(super) fn draw(
    In(hit_at): In<Duration>,
    (tunnel, mood): (Single<&Tunnel>, Single<&Mood>),
    (all, walls): (Query<Entity, With<Look>>, Query<&Approach>),
    (centre, players): (Query<Piece, With<Beats>>, Query<Seated, With<Orbits>>),
    (start, clock, outcome): (Res<Start>, RoundClock, Res<Outcome>),
    (mut memory, mut background): (Local<Memory>, ResMut<ClearColor>),
    mut brush: Brush,
) {
    brush.sketch.lifted.extend(all);
    let Memory { swings, slabs, shade } = &mut *memory;
    let (mood, now) = (Color::srgb_u8(mood.0[0], mood.0[1], mood.0[2]), clock.elapsed());
    let mood = shade
        .filter(|it| it.1 <= now)
        .map_or(mood, |(old, then)| mood.mix(&old, (-(now - then).div_duration_f32(FADE)).exp()));
    *shade = Some((mood, now));
    let middle = brush.view.cells() / 2.0;
    background.0 = draw_lanes(&tunnel, mood, &mut brush);

    let has_hit = |slab: &Slab| {
        let is_in_lane = |((_, &cell, _), ..): ((_, &Cell, _), _, _)| {
            (centre_of(cell) - middle).dot(vector_of(slab.side)) > 0.5
        };
        slab.ticks.start as f32 <= clock.ticks() && players.iter().any(is_in_lane)
    };
    let is_over = *outcome != Outcome::Unfinished;
    // Any sooner, the walls that have just come by would flash.
    let is_dimmed = is_over && brush.has_reached(hit_at + FREEZE);
    *slabs = slabs_of(walls.iter().collect(), slabs);
    if let Some(tile) = brush.tile(Look::of(tunnel.wall)) {
        for slab in slabs.iter() {
            let is_upright = vector_of(slab.side).x == 0.0;
            let colour = if is_upright { mood } else { mood.rotate_hue(-38.0) };
            let tint = if tile.spec.name == tunnel.wall { colour } else { Color::WHITE };
            let tint = match () {
                () if is_over && has_hit(slab) => Color::WHITE,
                () if is_dimmed => dimmed(tint),
                () => tint,
            };
            draw_slab(slab, clock.ticks(), tile, tint, &mut brush);
        }
    }

    let swell = 1.0 + 0.1 * if brush.may_move() { beat::pulse(&start, &clock) } else { 0.0 };
    let frame = corners_of(square(middle, 2.0 * BOX * swell));
    let dark = brush.art().palette.background;
    brush.sketch.fill(frame, dark);
    for edge in 0..4 {
        let width = brush.pixels(2.5);
        brush.sketch.soft_line(frame[edge], frame[(edge + 1) % 4], width, mood);
    }
    let scale = swell * BOX / 1.6;
    for (entity, &cell, &look) in &centre {
        brush.lift(entity, look, middle + (centre_of(cell) - middle) * scale, scale);
    }

    swings.retain(|&entity, _| players.contains(entity));
    for ((entity, &cell, &look), &seat, tag) in &players {
        let to = (centre_of(cell) - middle).to_angle();
        let swing = swings.entry(entity).or_insert(Swing { from: to, to, began: Duration::ZERO });
        if swing.to != to {
            let turn = (to - swing.to + PI).rem_euclid(TAU) - PI;
            *swing = Swing { from: to - turn, to, began: brush.now() };
        }
        let size = PLAYER_SIZE.min(ROOM_ON_A_SIDE / f32::from(start.seats));
        let aside = (f32::from(seat.0) - f32::from(start.seats - 1) / 2.0) * size;
        let centre = draw_player(swing, look, (size, aside), &mut brush);
        if tag.is_some_and(|tag| clock.ticks() < tag.0 as f32) {
            let (out, colour) = (Vec2::from_angle(to), brush.colour_of(look));
            tags::draw_tag(
                Some(seat),
                centre + out * size * 0.55 + out.perp() * aside * 0.7,
                out,
                colour,
                &mut brush,
            );
        }
    }
}

/// A slab keeps the front that it had `before`, though its first wall has gone. Otherwise it would
/// arrive again with each of its walls, and flicker.
fn slabs_of(mut walls: Vec<&Approach>, before: &[Slab]) -> Vec<Slab> {
    walls.sort_by_key(|wall| (wall.side as u8, wall.ticks.end));
    let runs = walls.chunk_by(|one, next| one.side == next.side && one.ends >= next.ticks.end);
    let slab_of = |run: &[&Approach]| {
        let (side, arrives) = (run[0].side, run[0].ticks.end);
        let old = before.iter().find(|old| old.side == side && old.ticks.contains(&arrives));
        let ticks = old.map_or(arrives, |old| old.ticks.start)..run[run.len() - 1].ends;
        Slab { side, ticks, journey: run[0].ticks.len() as u32 }
    };
    runs.map(slab_of).collect()
}

/// So dark that no shaking or sliding of it is a flash.
fn dimmed(colour: Color) -> Color {
    let share = (0.085 / colour.luminance()).min(0.25);
    LinearRgba::BLACK.mix(&colour.to_linear(), share).into()
}

/// It returns the colour of the two lanes that are left to the background, because a device
/// without a graphics card pays for every pixel that is drawn.
fn draw_lanes(tunnel: &Tunnel, mood: Color, brush: &mut Brush) -> Color {
    let (art, middle) = (brush.art(), brush.view.cells() / 2.0);
    let seen = brush.placement.on_board(brush.placement.window);
    let reach = (seen.max - middle).max(middle - seen.min).length() + 1.0;
    let Some(floor) = art.sprite("floor") else { return art.palette.background };
    let ground = &art.slots[floor.first];
    if !ground.is_flat || floor.frames > 1 {
        let (side, first) = (2 * reach as i32 + 2, (middle - reach).as_ivec2() - 1);
        for cell in Size::new(side, side).cells_from(Cell::new(first.x, first.y)) {
            let slot = art.floor(cell).unwrap_or(floor).slot(cell, None);
            brush.sketch.under.sprite(slot, 0, square(centre_of(cell), 1.0), Color::WHITE);
        }
    }
    let is_tinted = art.tile(Look::of(tunnel.wall)).is_some_and(|it| it.spec.name == tunnel.wall);
    let lit = ground.colour.to_linear().mix(&mood.to_linear(), if is_tinted { 0.012 } else { 0.0 });
    let is_upright = seen.width() >= seen.height();
    for side in Direction::ALL {
        let (way, across) = (vector_of(side), vector_of(side).perp());
        if (way.x == 0.0) == is_upright {
            let edges = [way - across, way + across].map(|edge| middle + edge * reach);
            brush.sketch.under.fill([middle, edges[0], edges[1], middle], mood.with_alpha(0.022));
        }
        let width = brush.pixels(1.5);
        brush.sketch.under.soft_line(
            middle,
            middle + (way + across) * reach / SQRT_2,
            width,
            mood.with_alpha(0.1),
        );
        if let Some(tile) =
            brush.tile(Look::of(tunnel.lane)).filter(|it| it.spec.name == tunnel.lane)
        {
            for distance in (5..reach as i32).step_by(2) {
                let area = square(middle + way * distance as f32, 1.0);
                brush.sketch.under.sprite(tile.first, 0, area, Color::WHITE);
            }
        }
    }
    lit.into()
}

fn draw_slab(slab: &Slab, now: f32, tile: Tile, tint: Color, brush: &mut Brush) {
    let middle = brush.view.cells() / 2.0;
    let speed = (middle.x - CONTACT) / slab.journey as f32;
    let out_at = |tick: u32| CONTACT + (tick as f32 - now) * speed;
    // Once it has arrived it hurries into the box, and is gone by the time that its side is free.
    let sunk = |since: u32| ((now - since as f32) / PADDING as f32).clamp(0.0, 1.0);
    let near =
        out_at(slab.ticks.start).max(CONTACT).lerp(BOX, (2.0 * sunk(slab.ticks.start)).min(1.0));
    let back = out_at(slab.ticks.end + PADDING).min(middle.x + PADDING as f32 * speed);
    let far = back.lerp(BOX, sunk(slab.ticks.end - PADDING).powi(2));
    let opacity = (0.25 + (middle.x - near)).min(1.0);
    let (way, across) = (vector_of(slab.side), vector_of(slab.side).perp());
    let place = |aside: f32, out: f32| middle + way * out + across * aside;

    // Whole sprites, counted from the middle and cut off along the mitres, so that none is stretched.
    let side = (2 * PADDING) as f32 * speed;
    let first_row = out_at(slab.ticks.start - slab.ticks.start % (2 * PADDING)) - 2.0 * side;
    for row in (0..).map(|row| first_row + row as f32 * side).take_while(|&row| row < far) {
        let (near, far) = (near.max(row), far.min(row + side));
        let count = if near < far { (far / side + 0.5).ceil() as i32 } else { -1 };
        for centre in (-count..=count).map(|it| it as f32 * side) {
            let (left, right) = ((centre - side / 2.0).max(-far), (centre + side / 2.0).min(far));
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
                    brush.sketch.quad(tile.first, corners.map(corner), tint.with_alpha(opacity));
                }
            }
        }
    }
    // These hide the steps of its edges. Brighter ones would flash as they pass.
    let own = brush.art().slots[tile.first].colour;
    let edge =
        Color::from(LinearRgba::from_vec4(own.to_linear().to_vec4() * tint.to_linear().to_vec4()));
    let outline = [place(-near, near), place(near, near), place(far, far), place(-far, far)];
    for from in 0..4 {
        let (to, width) = (outline[(from + 1) % 4], brush.pixels(1.2));
        brush.sketch.soft_line(outline[from], to, width, edge.with_alpha(opacity));
    }
}

/// The player stands so far `aside`, clockwise. It returns where that is.
fn draw_player(swing: &Swing, look: Look, (size, aside): (f32, f32), brush: &mut Brush) -> Vec2 {
    let middle = brush.view.cells() / 2.0;
    // Between two sides it swings out, to get round the corner of the box.
    let place = |share: f32, out: f32| {
        let bulge = 1.0
            + 0.22 * (share * PI).sin() * (swing.to - swing.from).abs().min(FRAC_PI_2) / FRAC_PI_2;
        middle
            + Vec2::from_angle(swing.from.lerp(swing.to, share))
                .rotate(Vec2::new(ORBIT * bulge + out, aside))
    };
    let swung = brush.progress(swing.began, SWING).map_or(1.0, |it| 1.0 - 0.7 * (1.0 - it).powi(2));
    if let Some(faded) = brush.progress(swing.began, TRAIL).filter(|_| swing.from != swing.to) {
        let colour = brush.colour_of(look);
        let point = |step: u32| {
            let share = step as f32 / 10.0;
            let (along, width) = ((faded * swung).lerp(swung, share), 0.4 * size * share);
            (
                place(along, -width),
                place(along, width),
                colour.with_alpha(0.55 * share * share * (1.0 - faded)),
            )
        };
        for (from, to) in (0..10).map(|step| (point(step), point(step + 1))) {
            brush.sketch.shade([from.0, to.0, to.1, from.1], [from.2, to.2, to.2, from.2]);
        }
    }
    if let Some(tile) = brush.tile(look) {
        brush.piece(tile, 0, square(place(swung, 0.0), size));
    }
    place(swung, 0.0)
}
