//! Dust, crumbs, smoke, debris and twinkles.

use std::time::Duration;

use bevy::prelude::*;

use super::{Brush, centre_of};
use crate::{
    grid::Cell,
    round::{Beacon, Cue, Look, RoundBegan},
    shell::board::{corners_of, sketch::square},
};

/// Turning by this between particles spreads any number of them evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;
/// Holding a key must not pile up more than a slow device can draw.
const MOST_BURSTS: usize = 48;

#[derive(Resource, Default)]
pub(super) struct Bursts(Vec<Burst>);

#[derive(Clone, Copy)]
pub(super) struct Burst {
    pub shape: Shape,
    pub colour: Color,
    pub origin: Vec2,
    pub count: u32,
    /// In cells: how far the particles fly, how large they are, and how far all of them drift.
    pub reach: f32,
    pub size: f32,
    pub drift: Vec2,
    pub began: Duration,
    pub length: Duration,
}

#[derive(Clone, Copy)]
pub(super) enum Shape {
    Crumb,
    /// It swells as it fades.
    Puff,
    /// A star with four points.
    Twinkle,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bursts>();
    app.add_observer(|_: On<RoundBegan>, mut bursts: ResMut<Bursts>| bursts.0.clear());
}

impl Bursts {
    pub fn add(&mut self, burst: Burst, brush: &Brush) {
        if self.0.len() < MOST_BURSTS && brush.may_move() {
            self.0.push(burst);
        }
    }
}

impl Burst {
    pub fn new(shape: Shape, colour: Color, origin: Vec2, began: Duration) -> Self {
        let length = Duration::from_millis(420);
        Self {
            shape,
            colour,
            origin,
            count: 8,
            reach: 1.0,
            size: 0.16,
            drift: Vec2::ZERO,
            began,
            length,
        }
    }

    fn draw(&self, progress: f32, brush: &mut Brush) {
        let flown = 1.0 - (1.0 - progress).powi(3);
        let first_angle = self.began.as_secs_f32().fract() * 40.0;
        for particle in 0..self.count {
            let strength = ((particle + 1) as f32 / self.count as f32).sqrt();
            let flight = Vec2::from_angle(first_angle + particle as f32 * GOLDEN_ANGLE) * strength;
            let centre =
                self.origin + flight * flown * self.reach + self.drift * progress * progress;
            let size = self.size * (1.4 - 0.7 * strength);
            match self.shape {
                Shape::Crumb => {
                    brush.sketch.fill(
                        corners_of(square(centre, size * (1.0 - progress.powi(3)))),
                        self.colour,
                    );
                }
                Shape::Puff => {
                    let colour =
                        self.colour.with_alpha(self.colour.alpha() * (1.0 - progress).powi(2));
                    brush.sketch.fill(corners_of(square(centre, size * (0.6 + flown))), colour);
                }
                Shape::Twinkle => {
                    let long = size * (progress.sqrt() * std::f32::consts::PI).sin();
                    for way in [Vec2::X * long, Vec2::Y * long] {
                        let thin = way.perp() * 0.28;
                        brush
                            .sketch
                            .fill([way, thin, -way, -thin].map(|it| centre + it), self.colour);
                    }
                }
            }
        }
    }
}

pub(super) fn follow_cues(
    mut cues: MessageReader<Cue>,
    pieces: Query<(&Cell, &Look), With<Beacon>>,
    mut last_seen: Local<Vec<(Cell, Look)>>,
    mut bursts: ResMut<Bursts>,
    brush: Brush,
) {
    for cue in cues.read() {
        let (Cue::Eat(cell) | Cue::Crumbs(cell) | Cue::Opened(cell)) = *cue else { continue };
        // It has gone by now, so its colour is that of the frame before.
        let eaten = last_seen.iter().find(|it| it.0 == cell);
        let colour = eaten.map_or(Color::WHITE, |it| brush.colour_of(it.1));
        let crumbs = Burst::new(Shape::Crumb, colour, centre_of(cell), brush.now());
        bursts.add(Burst { count: 10, reach: 1.6, size: 0.22, ..crumbs }, &brush);
        bursts.add(
            Burst { shape: Shape::Twinkle, colour: Color::WHITE, count: 3, size: 0.4, ..crumbs },
            &brush,
        );
    }
    *last_seen = pieces.iter().map(|(&cell, &look)| (cell, look)).collect();
}

pub(super) fn draw(mut bursts: ResMut<Bursts>, mut brush: Brush) {
    bursts.0.retain(|burst| {
        let progress = brush.progress(burst.began, burst.length);
        if let Some(progress) = progress.filter(|_| brush.now() >= burst.began) {
            burst.draw(progress, &mut brush);
        }
        progress.is_some()
    });
}
