//! Pieces walk and slide between cells, land with a thud, and cheer a win.

use std::{f32::consts::PI, time::Duration};

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use super::{
    Brush, centre_of,
    particles::{Burst, Bursts, Shape},
};
use crate::{
    grid::Cell,
    round::{Cue, Look, Orbits, Outcome, Player, Slides},
    shell::board::sketch::square,
};

const SLIDE: Duration = Duration::from_millis(100);
/// A pose outlasts its slide, so that it does not flicker between two quick steps.
const POSE: Duration = Duration::from_millis(240);
const LANDING: Duration = Duration::from_millis(220);
const CHEER: Duration = Duration::from_millis(1320);
const HOPS: f32 = 3.0;
/// The cheer spreads from the player, and takes this long to reach the farthest piece.
const SPREAD: Duration = Duration::from_millis(450);
const GOLD: Color = Color::srgb(1.0, 0.88, 0.4);

#[derive(Default)]
pub(super) struct Slide {
    from: Cell,
    to: Cell,
    began: Duration,
    /// How many there have been, so that the feet take turns.
    count: usize,
    is_push: bool,
    is_placed: bool,
    cheers_from: Option<Duration>,
}

type Piece = (Entity, &'static Cell, &'static Look, Has<Player>, Has<Orbits>);

pub(super) fn draw(
    pieces: Query<Piece, With<Slides>>,
    (mut cues, outcome): (MessageReader<Cue>, Res<Outcome>),
    (mut slides, mut bursts): (Local<EntityHashMap<Slide>>, ResMut<Bursts>),
    mut brush: Brush,
) {
    let cues: Vec<_> = cues.read().copied().collect();
    let is_push = cues.iter().any(|cue| matches!(cue, Cue::Push | Cue::Placed(_)));
    let winner = pieces.iter().find(|it| it.3 && outcome.is_changed() && *outcome == Outcome::Won);
    slides.retain(|&entity, _| pieces.contains(entity));
    for (entity, &to, &look, is_player, orbits) in &pieces {
        let slide = slides.entry(entity).or_insert(Slide { from: to, to, ..default() });
        if slide.to != to {
            // It starts from where the last slide was going, so quick keys never leave it behind.
            let (from, count, is_placed) =
                (slide.to, slide.count + 1, cues.contains(&Cue::Placed(to)));
            *slide = Slide {
                from,
                to,
                began: brush.now(),
                count,
                is_push,
                is_placed,
                cheers_from: None,
            };
            if is_push && !is_player {
                slide.raise_dust(look, &mut bursts, &brush);
            }
        }
        if let Some((_, &winner, ..)) = winner {
            let share = centre_of(to).distance(centre_of(winner)) / brush.view.cells().length();
            let began = brush.now() + SLIDE + SPREAD.mul_f32(share);
            slide.cheers_from = Some(began);
            let colour = if is_player { GOLD } else { brush.colour_of(look).lighter(0.2) };
            for wave in [0, 1] {
                let twinkles =
                    Burst::new(Shape::Twinkle, colour, centre_of(to), began + CHEER * wave / 3);
                let (length, drift) = (Duration::from_millis(900), brush.up() * 0.7);
                bursts.add(
                    Burst { count: 7, reach: 1.7, size: 0.22, drift, length, ..twinkles },
                    &brush,
                );
            }
        }
        if !brush.sketch.lifted.contains(&entity) {
            let size = if orbits { brush.player_size() } else { 1.0 };
            slide.draw(entity, look, size, &mut brush);
        }
    }
}

impl Slide {
    fn raise_dust(&self, look: Look, bursts: &mut Bursts, brush: &Brush) {
        let (from, to) = (centre_of(self.from), centre_of(self.to));
        let dust = brush.art().palette.text.with_alpha(0.4);
        let feet = from.lerp(to, 0.55) - brush.up() * 0.32;
        let puffs = Burst {
            count: 5,
            reach: 0.34,
            size: 0.11,
            ..Burst::new(Shape::Puff, dust, feet, self.began)
        };
        bursts.add(Burst { drift: (from - to).normalize_or_zero() * 0.2, ..puffs }, brush);
        if self.is_placed {
            let (began, drift) = (self.began + SLIDE, brush.up() * 0.8);
            let smoke = Burst { origin: to + brush.up() * 0.35, reach: 0.2, drift, began, ..puffs };
            bursts.add(Burst { length: Duration::from_millis(700), ..smoke }, brush);
            let twinkles =
                Burst::new(Shape::Twinkle, brush.colour_of(look).lighter(0.3), to, began);
            bursts.add(Burst { count: 6, reach: 0.95, size: 0.18, ..twinkles }, brush);
        }
    }

    fn draw(&self, entity: Entity, look: Look, size: f32, brush: &mut Brush) {
        let Some(usual) = brush.tile(look) else { return };
        let (art, has_moved) = (brush.art(), self.from != self.to);
        let [from, to] = [self.from, self.to].map(|it| brush.clear_of_middle(centre_of(it), size));
        let (mut tile, mut frame, mut centre, mut shape) = (usual, 0, to, Vec2::splat(size));
        let sliding = brush.progress(self.began, SLIDE).filter(|_| has_moved);
        let posing = brush.progress(self.began, POSE).filter(|_| has_moved);
        let landing = brush.progress(self.began + SLIDE, LANDING).filter(|_| self.is_push);
        let cheering =
            self.cheers_from.and_then(|began| brush.progress(began, CHEER)).filter(|&it| it > 0.0);
        // On its way, a piece has no mark under it yet.
        let bare = Look {
            sprite: usual.spec.plain.filter(|_| usual.spec.covers_mark).unwrap_or(look.sprite),
            ..look
        };
        let pose = art.posed(
            if sliding.is_some() { bare } else { look },
            if self.is_push { "push" } else { "walk" },
        );
        if let Some(progress) = sliding {
            // It is already under way on its first frame, so that a key shows at once.
            centre = from.lerp(to, 1.0 - 0.8 * (1.0 - progress).powi(2));
            tile = brush.tile(bare).unwrap_or(usual);
            if pose.is_none() && tile.glow > 0.0 {
                // A glyph has no legs. It stretches, and leaves an afterglow as on an old screen.
                shape *= 1.0
                    + (2.0 * (to - from).normalize_or_zero().abs() - 1.0) * 0.14 * (1.0 - progress);
            }
        } else if let Some(progress) = cheering {
            let hop = (progress * HOPS * PI).sin().abs() * (1.0 - 0.5 * progress);
            tile = art.posed(look, "cheer").unwrap_or(usual);
            match usual.spec.covers_mark {
                true => shape *= 1.0 + 0.22 * hop,
                false => centre += brush.up() * 0.35 * hop,
            }
            brush.shine(usual, to, 1.0 + hop);
        } else if let Some(progress) = landing.filter(|_| pose.is_none()) {
            let thud = (progress * PI).sin() * (1.0 - progress);
            shape *= if self.is_placed {
                Vec2::splat(1.0 + 0.45 * thud)
            } else {
                1.0 + Vec2::new(0.16, -0.16) * thud
            };
        } else if size == 1.0 && (posing.is_none() || pose.is_none() && usual.glow == 0.0) {
            return;
        }
        if let Some(progress) = posing.filter(|_| cheering.is_none()) {
            match pose {
                Some(pose) => (tile, frame) = (pose, self.count + usize::from(progress > 0.5)),
                None if usual.glow > 0.0 && look.facing.is_some() => {
                    let (turns, fading) = (
                        brush.view.turns_of(usual),
                        Color::WHITE.with_alpha(0.16 * (1.0 - progress).powi(2)),
                    );
                    brush.sketch.under.sprite(usual.first, turns, square(from, size), fading);
                }
                None => {}
            }
        }
        brush.piece(tile, frame, Rect::from_center_size(centre, shape));
        brush.sketch.lifted.insert(entity);
    }
}
