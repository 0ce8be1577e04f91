//! Keeps the tilemaps in step with the canvas, touching only tiles that change.

use bevy::{platform::collections::HashSet, prelude::*};
use bevy_ecs_tilemap::prelude::*;

use super::{BoardAnchor, atlas::Atlas, canvas::Canvas, packing::quarter_index, view::View};
use crate::{
    grid::{Cell, Size},
    round::{BoardSize, Layer},
    shell::{
        screens::{Page, Shape},
        theme::{Animator, QUARTERS},
    },
};

/// Exactly on the pixel grid, rounding decides which texel the tilemap takes at a tile's edge.
const NUDGE: f32 = 1.0 / 16.0;

/// One of the tilemaps.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Sheet {
    Layer(Layer),
    /// Joined walls and their shadows, in quarters of cells.
    Relief,
}

/// Each, with its height. The sketch has one mesh above the floor, and one above all.
const SHEETS: [(Sheet, f32); 4] = [
    (Sheet::Layer(Layer::Floor), 0.0),
    (Sheet::Layer(Layer::Mark), 2.0),
    (Sheet::Relief, 3.0),
    (Sheet::Layer(Layer::Piece), 4.0),
];

/// The cells whose sprites have several frames, and how far those have come.
#[derive(Resource, Default)]
pub(super) struct Animated {
    cells: HashSet<Cell>,
    beat: Option<usize>,
}

/// Shadows reach past the board, so the tilemaps are a cell wider and higher.
fn extent(view: &View) -> Size {
    Size::new(view.size.width + 1, view.size.height + 1)
}

/// Starts again from empty tilemaps when the art or the size changes.
pub(super) fn reset(
    mut commands: Commands,
    root: Single<Entity, With<BoardAnchor>>,
    old_maps: Query<Entity, With<Sheet>>,
    (atlas, view, size): (Res<Atlas>, Res<View>, Option<Res<BoardSize>>),
    mut canvas: ResMut<Canvas>,
) {
    if !atlas.is_changed() {
        return;
    }
    old_maps.iter().for_each(|map| commands.entity(map).despawn());
    commands.insert_resource(Animated::default());
    canvas.invalidate(extent(&view));
    let Some(art) = atlas.art.as_ref().filter(|_| size.is_some()) else { return };
    for (sheet, height) in
        SHEETS.into_iter().filter(|it| it.0 != Sheet::Relief || !art.relief.is_flat())
    {
        let parts = if sheet == Sheet::Relief { 2 } else { 1 };
        let size = TilemapSize::new(
            extent(&view).width as u32 * parts,
            extent(&view).height as u32 * parts,
        );
        let tile_size = TilemapTileSize::from(Vec2::splat(view.tile_px as f32 / parts as f32));
        let corner = view.position(Vec2::splat(NUDGE / view.tile_px as f32));
        let map = TilemapBundle {
            size,
            tile_size,
            grid_size: tile_size.into(),
            storage: TileStorage::empty(size),
            texture: TilemapTexture::Single(atlas.for_tiles.clone()),
            anchor: TilemapAnchor::TopLeft,
            transform: Transform::from_translation(corner.extend(height)),
            ..default()
        };
        commands.spawn((map, sheet, ChildOf(*root)));
    }
}

pub(super) fn animate(
    (mut animated, mut canvas): (ResMut<Animated>, ResMut<Canvas>),
    page: Res<Page>,
    mut animator: Animator,
) {
    let is_seen =
        matches!(page.shape, Shape::Clear | Shape::Caption | Shape::Verdict | Shape::Workbench);
    let beat =
        (is_seen && !animated.cells.is_empty()).then(|| animator.beat(Animator::FRAME)).flatten();
    if std::mem::replace(&mut animated.beat, beat) != beat {
        canvas.stale.extend(animated.cells.drain());
    }
}

pub(super) fn repaint(
    mut commands: Commands,
    mut maps: Query<(Entity, &Sheet, &mut TileStorage)>,
    mut tiles: Query<(&mut TileTextureIndex, &mut TileFlip, &mut TileVisible)>,
    (atlas, view): (Res<Atlas>, Res<View>),
    (mut canvas, mut animated): (ResMut<Canvas>, ResMut<Animated>),
) {
    let stale = std::mem::take(&mut canvas.stale);
    let Some(art) = &atlas.art else { return };
    for (map, &sheet, mut storage) in &mut maps {
        // A tilemap counts its rows from the bottom.
        let mut set = |place: UVec2, wanted: Option<(u32, usize)>| {
            let position = TilePos::new(place.x, storage.size.y - 1 - place.y);
            let wanted = wanted.map(|(index, turns)| (TileTextureIndex(index), flip_for(turns)));
            if let Some((mut index, mut flip, mut visible)) =
                storage.get(&position).and_then(|it| tiles.get_mut(it).ok())
            {
                visible.set_if_neq(TileVisible(wanted.is_some()));
                if let Some(wanted) = wanted {
                    index.set_if_neq(wanted.0);
                    flip.set_if_neq(wanted.1);
                }
            } else if let Some((texture_index, flip)) = wanted {
                let tilemap_id = TilemapId(map);
                let tile = TileBundle { position, texture_index, flip, tilemap_id, ..default() };
                storage.set(&position, commands.spawn((tile, ChildOf(map))).id());
            }
        };
        for &cell in stale.iter().filter(|&&cell| extent(&view).contains(cell)) {
            let place = UVec2::new(cell.x as u32, cell.y as u32);
            let Sheet::Layer(layer) = sheet else {
                let quarters = art.relief.quarters(cell, |it| canvas.is_wall(it, art));
                for (offset, quarter) in QUARTERS.into_iter().zip(quarters) {
                    set(
                        place * 2 + offset,
                        quarter.map(|(slot, it)| (quarter_index(slot, it, art), 0)),
                    );
                }
                continue;
            };
            let tile = canvas.tile(cell, layer, art);
            if tile.is_some_and(|tile| tile.is_animated()) {
                animated.cells.insert(cell);
            }
            set(
                place,
                tile.map(|tile| (tile.slot(cell, animated.beat) as u32, view.turns_of(tile))),
            );
        }
    }
}

fn flip_for(turns: usize) -> TileFlip {
    TileFlip { x: turns == 1 || turns == 2, y: turns >= 2, d: turns % 2 == 1 }
}
