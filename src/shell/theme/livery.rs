//! Paints the first seat's sprite over for a later seat, where a theme has not drawn one itself.

use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use super::layers::{Outfit, Sprite};
use crate::round::{Game, Seat};

/// For the seats after the first.
const COLOURS: [Vec3; Seat::MOST - 1] =
    [Vec3::new(255.0, 150.0, 40.0), Vec3::new(240.0, 100.0, 230.0), Vec3::new(235.0, 235.0, 225.0)];

/// A sprite of a lower layer gives way too, so that all seats follow one that a player has replaced.
pub(super) fn complete(outfit: &mut Outfit, game: &Game) {
    for (name, (first, seat)) in game.sprites.iter().filter_map(|it| Some((it.name, it.livery_of?)))
    {
        let Some(Sprite { frames, depth, style }) = outfit.sprites.get(first) else { continue };
        if outfit.sprites.get(name).is_none_or(|own| own.depth > *depth) {
            let frames = frames.iter().map(|frame| painted(frame, seat)).collect();
            outfit.sprites.insert(name, Sprite { frames, depth: *depth, style: style.clone() });
        }
    }
}

/// It keeps its shape and some of its shading.
fn painted(sprite: &RgbaImage, seat: Seat) -> RgbaImage {
    let size = UVec2::from(sprite.dimensions()).as_vec2();
    RgbaImage::from_fn(sprite.width(), sprite.height(), |x, y| {
        let [red, green, blue, alpha] = sprite[(x, y)].0;
        let light = 0.55 + 0.45 * f32::from(red.max(green).max(blue)) / 255.0;
        let is_marked = is_in_pattern((UVec2::new(x, y).as_vec2() + 0.5) / size - 0.5, seat);
        let colour = COLOURS[seat.index() - 1] * if is_marked { 0.2 } else { light };
        Rgba([colour.x as u8, colour.y as u8, colour.z as u8, alpha])
    })
}

/// A band, a spot or a chequer. `place` is from the middle, in tiles.
fn is_in_pattern(place: Vec2, seat: Seat) -> bool {
    match seat.0 {
        1 => place.x.abs() < 0.13,
        2 => place.length() < 0.22,
        _ => place.x * place.y > 0.0 && place.abs().max_element() < 0.32,
    }
}
