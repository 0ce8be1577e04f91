//! Draws a [`Tunnel`]: lanes out to the window's edges, thick walls that come down them, the box in
//! the middle, and the player with a trail.

use std::{
    f32::consts::{FRAC_PI_2, PI, SQRT_2, TAU},
    time::Duration,
};

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use super::{
    Brush, FREEZE, beat, centre_of,
    slab::{self, BOX, CONTACT, Slab},
    tags, vector_of,
};
use crate::{
    grid::{Cell, Direction, Size},
    round::{Approach, Beats, Eclipse, Look, Mood, NameTag, Orbits, Outcome, Seat, Start, Tunnel},
    shell::{
        board::sketch::{corners_of, square},
        session::RoundClock,
    },
};

// In cells from the middle, as are the distances in `slab.rs`.
const ORBIT: f32 = CONTACT - PLAYER_SIZE / 2.0;
pub(super) const PLAYER_SIZE: f32 = 1.9;
/// Several players share it, each in a place of their own.
const ROOM_ON_A_SIDE: f32 = 4.8;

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

/// Where a player on `cell` is drawn.
pub(super) fn place_of(cell: Cell, middle: Vec2) -> Vec2 {
    middle + (centre_of(cell) - middle).normalize_or_zero() * ORBIT
}

type Piece = (Entity, &'static Cell, &'static Look);
type Seated = (Piece, &'static Seat, Option<&'static NameTag>);

/// It is given the time of the last hit.
pub(super) fn draw(
    In(hit_at): In<Duration>,
    (tunnel, mood, eclipse): (Single<&Tunnel>, Single<&Mood>, Query<&Eclipse>),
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
        .filter(|it| it.1 <= now && !start.is_changed())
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
    *slabs = slab::gather(walls.iter().collect(), slabs);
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
            slab.draw(clock.ticks(), tile, tint, &mut brush);
        }
    }
    for eclipse in eclipse.iter().filter(|_| !is_dimmed) {
        slab::draw_eclipse(eclipse, mood, &mut brush);
    }

    let swell = 1.0 + 0.1 * if brush.may_move() { beat::pulse(&clock) } else { 0.0 };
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

/// The player stands so far `aside`, clockwise. It returns where that is.
fn draw_player(swing: &Swing, look: Look, (size, aside): (f32, f32), brush: &mut Brush) -> Vec2 {
    let middle = brush.view.cells() / 2.0;
    // Between two sides it swings out, to get round the corner of the box.
    let place = |share: f32, out: f32| {
        // A leap goes straight over it.
        if (swing.to - swing.from).abs() > 0.75 * PI {
            let way = Vec2::from_angle(swing.to);
            return middle + way.rotate(Vec2::new(ORBIT * (2.0 * share - 1.0), aside + out));
        }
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
