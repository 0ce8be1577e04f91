//! One game's sprites in one theme.

use image::{RgbaImage, imageops};

use super::{BASE_THEME, sprite, style::Style};
use crate::{
    round::{Game, Look},
    shell::{files::AssetFiles, state::Notices},
};

pub struct Art {
    pub game: &'static Game,
    /// The theme, then the base theme.
    sets: Vec<SpriteSet>,
}

struct SpriteSet {
    style: Style,
    /// In the order of the game's sprite list.
    sprites: Vec<Option<RgbaImage>>,
}

/// How to draw a look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    /// A place in the game's sprite list.
    pub index: usize,
    /// Quarter turns clockwise on the board. Without any, it stays upright when the board turns.
    pub turns: Option<usize>,
}

impl Art {
    pub fn load(
        files: &AssetFiles,
        theme: &str,
        game: &'static Game,
        notices: &mut Notices,
    ) -> Self {
        let mut themes = vec![theme, BASE_THEME];
        themes.dedup();
        let load_set = |theme| {
            let style = files.load(&format!("themes/{theme}/theme.toml"), notices, Style::parse);
            let sprites = game.sprites.iter().map(|spec| {
                let path = format!("themes/{theme}/{}/{}.png", game.art, spec.name);
                files.load(&path, notices, sprite::decode)
            });
            SpriteSet { style: style.unwrap_or_default(), sprites: sprites.collect() }
        };
        Self { game, sets: themes.into_iter().map(load_set).collect() }
    }

    pub fn style(&self) -> &Style {
        &self.sets[0].style
    }

    /// The closest sprite that the theme has for `look`, or else the closest in the base theme.
    pub fn tile(&self, look: Look) -> Option<Tile> {
        let specs = self.game.sprites;
        let place_of = |name: &str| specs.iter().position(|spec| spec.name == name);
        debug_assert!(place_of(look.sprite).is_some(), "there is no sprite `{}`", look.sprite);
        let own = place_of(look.sprite)?;
        let plain = specs[own].plain.unwrap_or(look.sprite);
        let facing = look.facing.and_then(|way| place_of(&format!("{plain}_{}", way.name())));
        let closest_first = [specs[own].plain.and(Some(own)), facing, place_of(plain)];
        self.sets.iter().find_map(|set| {
            let index =
                closest_first.into_iter().flatten().find(|&it| set.sprites[it].is_some())?;
            let facing = look.facing.filter(|_| specs[index].turns && set.style.turn);
            let turns = facing.map(|way| way.anticlockwise() as usize);
            Some(Tile { index, turns: turns.or(specs[index].is_edge.then_some(0)) })
        })
    }

    /// The sprite at `index`, `tile_px` square.
    pub fn sprite(&self, index: usize, tile_px: u32) -> Option<RgbaImage> {
        self.sets.iter().find_map(|set| {
            Some(sprite::fit(set.sprites[index].as_ref()?, tile_px, set.style.scaling))
        })
    }

    /// A picture of `rows` of looks, on floor.
    pub fn scene(&self, rows: &[Vec<Option<Look>>], tile_px: u32) -> RgbaImage {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut scene = RgbaImage::new(width as u32 * tile_px, rows.len() as u32 * tile_px);
        let sprites =
            Vec::from_iter((0..self.game.sprites.len()).map(|it| self.sprite(it, tile_px)));
        for (y, row) in (0..).step_by(tile_px as usize).zip(rows) {
            for (x, &look) in (0..).step_by(tile_px as usize).zip(row) {
                let looks = [Some(Look::of("floor")), look].into_iter().flatten();
                for Tile { index, turns } in looks.filter_map(|look| self.tile(look)) {
                    let Some(sprite) = sprites[index].clone() else { continue };
                    let turned = (0..turns.unwrap_or(0))
                        .fold(sprite, |sprite, _| imageops::rotate90(&sprite));
                    imageops::overlay(&mut scene, &turned, x, y);
                }
            }
        }
        scene
    }
}
