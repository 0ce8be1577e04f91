//! Draws a ribbon flowing along its path, bent round corners, with its face and whatever it has
//! swallowed. Each part stays in its own cell, so edges and portals need nothing special.

use std::{
    f32::consts::{FRAC_PI_2, PI},
    ops::Range,
};

use bevy::prelude::*;

use super::{Brush, centre_of, vector_of};
use crate::{
    grid::Direction,
    round::{Cue, Look, Ribbon, RoundBegan, Stretch},
    shell::{board::sketch::square, session::RoundClock, theme::Tile},
};

/// A quarter circle is drawn as this many flat pieces.
const SLICES: u32 = 8;
/// How much wider a bite makes the body, over how many cells, and how many cells it travels a tick.
const BULGE: f32 = 0.42;
const BULGE_LENGTH: f32 = 2.4;
const BULGE_SPEED: f32 = 1.0;

/// Who has taken each bite, and when, in ticks.
#[derive(Resource, Default)]
pub(super) struct Bites(Vec<(Entity, f32)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bites>();
    app.add_observer(|_: On<RoundBegan>, mut bites: ResMut<Bites>| bites.0.clear());
}

/// One ribbon in one frame.
struct Flow<'a> {
    ribbon: &'a Ribbon,
    /// How far the tick has come, from 0 to 1.
    edge: f32,
    /// How many cells behind the tip of the head each bite is.
    bulges: &'a [f32],
    /// For a ghost. It lies on the floor, and no tiles stand in for its parts.
    faintly: Option<Color>,
}

pub(super) fn draw(
    ribbons: Query<(Entity, &Ribbon)>,
    (mut cues, mut bites): (MessageReader<Cue>, ResMut<Bites>),
    clock: RoundClock,
    mut brush: Brush,
) {
    let now = clock.ticks();
    for cue in cues.read() {
        let (Cue::Eat(cell) | Cue::Crumbs(cell)) = *cue else { continue };
        let distance =
            |ribbon: &Ribbon| ribbon.stretches.iter().map(|it| it.cell.distance(cell)).min();
        bites
            .0
            .extend(ribbons.iter().min_by_key(|it| distance(it.1)).map(|it| (it.0, now.floor())));
    }
    let travelled = |bite: f32| (now - bite) * BULGE_SPEED;
    bites.0.retain(|&(eater, bite)| {
        ribbons
            .get(eater)
            .is_ok_and(|it| travelled(bite) < it.1.stretches.len() as f32 + BULGE_LENGTH)
    });
    for (entity, ribbon) in ribbons.iter().filter(|it| it.1.stretches.len() > 2) {
        let bulges =
            Vec::from_iter(bites.0.iter().filter(|it| it.0 == entity).map(|it| travelled(it.1)));
        let flow = Flow { ribbon, edge: now.fract(), bulges: &bulges, faintly: None };
        match ribbon.is_moving && brush.may_move() {
            true => flow.draw(&mut brush),
            false => flow.draw_face(centre_of(ribbon.stretches[0].cell), &mut brush),
        }
    }
}

pub(super) fn draw_faintly(ribbon: &Ribbon, now: f32, tint: Color, brush: &mut Brush) {
    Flow { ribbon, edge: edge_of(ribbon, now, brush), bulges: &[], faintly: Some(tint) }
        .draw(brush);
}

pub(super) fn place_of_head(ribbon: &Ribbon, now: f32, brush: &Brush) -> Vec2 {
    let head = ribbon.stretches[0];
    centre_of(head.cell) - vector_of(head.enters) * (1.0 - edge_of(ribbon, now, brush))
}

fn edge_of(ribbon: &Ribbon, now: f32, brush: &Brush) -> f32 {
    if ribbon.is_moving && brush.may_move() { now.fract() } else { 1.0 }
}

fn pointing_right(sprite: &'static str) -> Look {
    Look::of(sprite).facing(Direction::Right)
}

impl Flow<'_> {
    fn draw(&self, brush: &mut Brush) {
        let own = |name| {
            brush.tile(pointing_right(name)).filter(|it| it.turns.is_some() && it.spec.name == name)
        };
        match self.ribbon.sprites.map(own) {
            [Some(head), Some(body), Some(tail)] => self.draw_strips([head, body, tail], brush),
            _ => self.draw_beads(brush),
        }
    }

    fn draw_piece(&self, tile: Tile, area: Rect, brush: &mut Brush) {
        let turns = brush.view.turns_of(tile);
        match self.faintly {
            Some(tint) => brush.sketch.under.sprite(tile.first, turns, area, tint),
            None => brush.piece(tile, 0, area),
        }
    }

    /// A ghost's entities are those of another world.
    fn lift(&self, stretch: &Stretch, brush: &mut Brush) {
        brush.sketch.lifted.extend(stretch.replaces.filter(|_| self.faintly.is_none()));
    }

    /// How wide it is, so many cells behind the tip of the head. The head keeps its shape.
    fn width_at(&self, distance: f32) -> f32 {
        let nearness =
            self.bulges.iter().map(|bulge| 1.0 - 2.0 * (distance - bulge).abs() / BULGE_LENGTH);
        let swell = (1.0 - (nearness.fold(0.0, f32::max) * PI).cos()) / 2.0;
        1.0 + BULGE * swell * (distance - 0.6).clamp(0.0, 1.0)
    }

    fn draw_face(&self, centre: Vec2, brush: &mut Brush) {
        if let Some(face) = brush.tile(self.ribbon.face) {
            self.draw_piece(face, square(centre, 1.0), brush);
        }
    }

    /// For sprites that do not make a line, such as letters: each slides into the next one's place.
    fn draw_beads(&self, brush: &mut Brush) {
        let (stretches, [head, body, tail]) = (&self.ribbon.stretches, self.ribbon.sprites);
        let place_of = |it: &Stretch| centre_of(it.cell) - vector_of(it.enters) * (1.0 - self.edge);
        let seen = brush.placement.on_board(brush.placement.window).inflate(2.0);
        for (index, stretch) in stretches.iter().enumerate().rev() {
            let is_last = index + 1 == stretches.len();
            let sprite = if index == 0 {
                head
            } else if is_last {
                tail
            } else {
                body
            };
            let has_grown = is_last && self.ribbon.vacated.is_none();
            let centre = if has_grown { centre_of(stretch.cell) } else { place_of(stretch) };
            let tile = brush.tile(Look::of(sprite).facing(stretch.enters));
            if let Some(tile) = tile.filter(|_| seen.contains(centre)) {
                // The light of a long body would cost a slow device dear.
                let tile = Tile { glow: if index < 40 { tile.glow } else { 0.0 }, ..tile };
                self.draw_piece(tile, square(centre, self.width_at(index as f32 + 0.5)), brush);
            }
            self.lift(stretch, brush);
        }
        self.draw_face(place_of(&stretches[0]), brush);
    }

    /// Only the ends and the bulges leave the tilemap.
    fn draw_strips(&self, [head, body, tail]: [Tile; 3], brush: &mut Brush) {
        let (stretches, edge) = (&self.ribbon.stretches, self.edge);
        let (behind, ahead) = ((0.0..edge, 1.0 - edge), (edge..1.0, -edge));
        let face = brush.tile(pointing_right(self.ribbon.face.sprite));
        for (index, stretch) in stretches.iter().chain(&self.ribbon.vacated).enumerate() {
            let is_last = index + 1 == stretches.len();
            let is_swollen = || {
                [0.0, 0.5, 1.0].iter().any(|along| self.width_at(index as f32 + edge - along) > 1.0)
            };
            let parts = match index {
                0 => vec![(Some(head), behind.clone()), (face, behind.clone())],
                1 => vec![
                    (Some(body), (0.0..edge, 0.0)),
                    (Some(head), ahead.clone()),
                    (face, ahead.clone()),
                ],
                _ if index == stretches.len() => vec![(Some(tail), ahead.clone())],
                _ if is_last && self.ribbon.vacated.is_some() => {
                    vec![(Some(tail), behind.clone()), (Some(body), (edge..1.0, 0.0))]
                }
                _ if is_last && self.faintly.is_some() => vec![(Some(tail), (0.0..1.0, 0.0))],
                _ if !is_last && (is_swollen() || self.faintly.is_some()) => {
                    vec![(Some(body), (0.0..1.0, 0.0))]
                }
                _ => continue,
            };
            for (tile, part) in parts.into_iter().filter_map(|(tile, part)| Some((tile?, part))) {
                self.draw_strip(index, stretch, tile, part, brush);
            }
            self.lift(stretch, brush);
        }
    }

    /// `shift` moves the sprite along the path.
    fn draw_strip(
        &self,
        index: usize,
        stretch: &Stretch,
        tile: Tile,
        (along, shift): (Range<f32>, f32),
        brush: &mut Brush,
    ) {
        let at = |slice: u32| along.start.lerp(along.end, slice as f32 / SLICES as f32);
        for (near, far) in (0..SLICES).map(|slice| (at(slice), at(slice + 1))) {
            let corners =
                [(near, 0.0), (far, 0.0), (far, 1.0), (near, 1.0)].map(|(along, across)| {
                    let widened =
                        0.5 + (across - 0.5) * self.width_at(index as f32 + self.edge - along);
                    (place_on(stretch, along, widened), Vec2::new(along + shift, across))
                });
            match self.faintly {
                Some(tint) => brush.sketch.under.quad(tile.first, corners, tint),
                None => brush.sketch.quad(tile.first, corners, Color::WHITE),
            }
        }
    }
}

/// `along` runs from where the path enters the cell to where it leaves, and `across` from the
/// path's left to its right. Both go from 0 to 1.
fn place_on(stretch: &Stretch, along: f32, across: f32) -> Vec2 {
    let (enters, leaves) = (vector_of(stretch.enters), vector_of(stretch.leaves));
    let centre = centre_of(stretch.cell);
    if stretch.enters == stretch.leaves {
        return centre
            + enters * (along - 0.5)
            + vector_of(stretch.enters.clockwise()) * (across - 0.5);
    }
    let radius = if stretch.leaves == stretch.enters.clockwise() { 1.0 - across } else { across };
    let (sine, cosine) = (along * FRAC_PI_2).sin_cos();
    centre + (leaves - enters) / 2.0 + (enters * sine - leaves * cosine) * radius
}
