//! Small scenes in the interface, drawn with the sprites that a game is wearing.

use std::sync::{Arc, Weak};

use bevy::prelude::*;

use crate::{
    round::{Game, Look, Picture},
    shell::{
        screens::Layout,
        theme::{Art, Gallery, to_texture},
    },
};

#[derive(Component)]
#[require(ImageNode)]
pub struct Illustration {
    game: &'static Game,
    rows: Vec<Vec<Option<Look>>>,
    /// In interface pixels.
    tile: f32,
    drawn_with: Weak<Art>,
}

impl Illustration {
    pub fn of(game: &'static Game, picture: &Picture, tile: f32) -> Self {
        let look_of = |mark| picture.legend.iter().find(|it| it.0 == mark).map(|it| it.1);
        let rows = picture.rows.iter().map(|row| row.chars().map(look_of).collect());
        Self { game, rows: rows.collect(), tile, drawn_with: Weak::new() }
    }

    pub fn of_sprite(game: &'static Game, sprite: &'static str, tile: f32) -> Self {
        Self { game, rows: vec![vec![Some(Look::of(sprite))]], tile, drawn_with: Weak::new() }
    }
}

pub(super) fn paint(
    mut pictures: Query<(&mut Illustration, &mut ImageNode, &mut Node)>,
    mut gallery: Gallery,
    mut images: ResMut<Assets<Image>>,
    layout: Res<Layout>,
) {
    for (mut picture, mut image, mut node) in &mut pictures {
        let art = gallery.art(picture.game);
        if picture.drawn_with.as_ptr() == Arc::as_ptr(&art) {
            continue;
        }
        let scene = art.scene(&picture.rows, ((picture.tile * layout.density) as u32).max(1));
        *node = Node {
            width: px(scene.width() as f32 / layout.density),
            height: px(scene.height() as f32 / layout.density),
            flex_shrink: 0.0,
            align_self: AlignSelf::Center,
            ..default()
        };
        image.image = images.add(to_texture(scene));
        picture.drawn_with = Arc::downgrade(&art);
    }
}
