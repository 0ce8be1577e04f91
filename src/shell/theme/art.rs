//! One game's sprites in one theme, and which of them stands for each look.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use super::{
    layers::{Outfit, Sprite},
    livery,
    palette::Palette,
    relief::Relief,
    slots::{Slot, Slots, Tile, scatter},
    sprite,
};
use crate::{
    grid::{Cell, Direction},
    round::{Game, Look, SpriteSpec},
};

/// How much light a piece throws on the floor right under it, at most.
const GLOW: f32 = 0.16;
const ORNAMENT_ODDS: usize = 4;
const MOST_SCALED_BYTES: usize = 4 << 20;

pub struct Art {
    pub game: &'static Game,
    pub palette: Palette,
    /// Every frame of every sprite, and a few pictures that the game makes itself.
    pub slots: Slots,
    pub relief: Relief,
    /// The slots of a soft white spot, and of a white square.
    pub halo: usize,
    pub white: usize,
    title: Option<Sprite>,
    sprites: HashMap<&'static str, Tile>,
    looks: HashMap<Look, Tile>,
    /// Scaling is slow, and the menu asks for the same pictures again and again.
    scaled: Mutex<HashMap<(usize, u32), Arc<RgbaImage>>>,
}

impl Art {
    pub(super) fn new(game: &'static Game, mut outfit: Outfit) -> Self {
        livery::complete(&mut outfit, game);
        let depth_of = |name: &str| {
            let spec = game.all_sprites().find(|spec| spec.name == name)?;
            let names = [Some(name), spec.plain].into_iter().flatten();
            names.filter_map(|name| Some(outfit.sprites.get(name)?.depth)).min()
        };
        let deepest =
            Vec::from_iter(game.all_sprites().map(|spec| spec.goes_with.and_then(depth_of)));
        let shadow = outfit.sprites.get("wall").and_then(|wall| wall.style.shadow);
        let (mut slots, mut sprites) = (Slots::default(), HashMap::new());
        for (spec, deepest) in game.all_sprites().zip(deepest) {
            let sprite = outfit.sprites.remove(spec.name);
            if let Some(sprite) =
                sprite.filter(|it| deepest.is_none_or(|deepest| it.depth <= deepest))
            {
                sprites.insert(spec.name, add_sprite(spec, sprite, &mut slots));
            }
        }
        let [red, green, blue] = game.accent;
        Self {
            game,
            palette: Palette::new(&outfit.colours, Color::srgb_u8(red, green, blue)),
            relief: Relief::new(&sprites, shadow, &mut slots),
            halo: slots.add(halo(), false),
            white: slots.add(RgbaImage::from_pixel(1, 1, Rgba([u8::MAX; 4])), true),
            title: outfit.title,
            looks: closest_to_each_look(game, &sprites),
            scaled: default(),
            slots,
            sprites,
        }
    }

    /// The closest sprite that there is to `look`.
    pub fn tile(&self, look: Look) -> Option<Tile> {
        self.looks.get(&look).copied()
    }

    /// The sprite called `name`, and no stand-in.
    pub fn sprite(&self, name: &str) -> Option<Tile> {
        self.sprites.get(name).copied()
    }

    /// The sprite for `look` in a pose such as `walk`, if one was drawn along with its usual one.
    pub fn posed(&self, look: Look, pose: &str) -> Option<Tile> {
        let usual = self.tile(look).filter(|usual| !usual.spec.covers_mark)?;
        let name = format!("{}_{pose}", usual.spec.plain.unwrap_or(usual.spec.name));
        let facing = look.facing.and_then(|way| self.sprite(&format!("{name}_{}", way.name())));
        facing.or_else(|| self.sprite(&name)).filter(|posed| posed.depth <= usual.depth)
    }

    /// The floor of `cell`, which may be chequered.
    pub fn floor(&self, cell: Cell) -> Option<Tile> {
        let other = self.sprite("floor_alt").filter(|_| (cell.x + cell.y) % 2 != 0);
        other.or(self.sprite("floor"))
    }

    /// What stands on the joined wall at `cell`, if anything does.
    pub fn ornament(&self, cell: Cell) -> Option<Tile> {
        // Never two side by side.
        let is_due =
            (cell.x + cell.y) % 2 == 0 && scatter(cell, 2).is_multiple_of(ORNAMENT_ODDS / 2);
        self.sprite("ornament").filter(|_| is_due)
    }

    /// If it is pixel art, how many of its pixels go to a tile.
    pub fn pixel_grid(&self) -> Option<u32> {
        let floor = &self.slots[self.sprite("floor")?.first];
        floor.is_crisp.then(|| floor.pixels.width())
    }

    /// The picture in `slot`, `tile_px` square.
    pub fn scaled(&self, slot: usize, tile_px: u32) -> Arc<RgbaImage> {
        let mut scaled = self.scaled.lock().unwrap_or_else(PoisonError::into_inner);
        if scaled.values().map(|it| it.len()).sum::<usize>() > MOST_SCALED_BYTES {
            scaled.clear();
        }
        let Slot { pixels, is_crisp, .. } = &self.slots[slot];
        let scale = || Arc::new(sprite::fit(pixels, UVec2::splat(tile_px), *is_crisp));
        scaled.entry((slot, tile_px)).or_insert_with(scale).clone()
    }

    pub fn title(&self, size: UVec2) -> Option<RgbaImage> {
        let Sprite { frames, style, .. } = self.title.as_ref()?;
        Some(sprite::fit(&frames[0], size, sprite::is_crisp(&frames[0], style.scaling)))
    }
}

fn add_sprite(spec: &'static SpriteSpec, sprite: Sprite, slots: &mut Slots) -> Tile {
    let Sprite { frames, depth, style } = sprite;
    let tile = Tile {
        spec,
        first: slots.len(),
        frames: frames.len(),
        turns: spec.is_edge.then_some(0),
        glow: if style.glow == Some(true) { GLOW * spec.light } else { 0.0 },
        depth,
        // A face looks ahead even on a letter that stays upright.
        may_turn: spec.turns
            && (style.turn != Some(false) || spec.goes_with.is_some() || spec.is_edge),
    };
    for frame in frames {
        let is_crisp = sprite::is_crisp(&frame, style.scaling);
        slots.add(frame, is_crisp);
    }
    tile
}

/// A higher layer comes before a closer likeness, so a lone `player` is the player in every way.
fn closest_to_each_look(game: &Game, sprites: &HashMap<&'static str, Tile>) -> HashMap<Look, Tile> {
    let mut looks = HashMap::new();
    for spec in game.all_sprites() {
        for facing in Direction::ALL.map(Some).into_iter().chain([None]) {
            let names = [Some(spec.name), spec.plain].into_iter().flatten().flat_map(|name| {
                [facing.map(|way| format!("{name}_{}", way.name())), Some(name.to_owned())]
            });
            let likenesses = names.flatten().filter_map(|name| sprites.get(&*name));
            if let Some(&tile) = likenesses.min_by_key(|tile| tile.depth) {
                let turns =
                    facing.filter(|_| tile.may_turn).map(|way| way.anticlockwise() as usize);
                looks.insert(
                    Look { sprite: spec.name, facing },
                    Tile { turns: turns.or(tile.turns), ..tile },
                );
            }
        }
    }
    looks
}

fn halo() -> RgbaImage {
    const SIDE: u32 = 64;
    RgbaImage::from_fn(SIDE, SIDE, |x, y| {
        let distance = ((UVec2::new(x, y).as_vec2() + 0.5) / SIDE as f32 * 2.0 - 1.0).length();
        Rgba([255, 255, 255, ((1.0 - distance * distance).max(0.0).powi(3) * 255.0) as u8])
    })
}
