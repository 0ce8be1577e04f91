//! Keeps one tilemap for each layer in step with the entities, touching only tiles that change.

use bevy::{
    ecs::entity::{EntityHashMap, EntityHashSet},
    platform::collections::{HashMap, HashSet},
    prelude::*,
};
use bevy_ecs_tilemap::prelude::*;

use super::{BoardAnchor, atlas::Atlas, sketch::Sketch, view::View};
use crate::{
    grid::Cell,
    round::{Extent, Layer, Look},
    shell::theme::{Art, Tile},
};

const LAYERS: [Layer; 3] = [Layer::Floor, Layer::Mark, Layer::Piece];

/// Which entities show where.
#[derive(Resource, Default)]
pub struct Canvas {
    footprints: EntityHashMap<(Cell, Extent)>,
    /// Of several in one layer, the last to arrive is on top.
    stacks: HashMap<Cell, Vec<(Entity, Layer, Look)>>,
    /// The sketch draws these for now.
    lifted: EntityHashSet,
    stale: HashSet<Cell>,
}

impl Canvas {
    fn erase(&mut self, entity: Entity) {
        if let Some((corner, extent)) = self.footprints.remove(&entity) {
            for cell in extent.cells_from(corner) {
                self.stacks.entry(cell).or_default().retain(|(other, ..)| *other != entity);
                self.stale.insert(cell);
            }
        }
    }

    fn draw(&mut self, entity: Entity, corner: Cell, extent: Extent, layer: Layer, look: Look) {
        self.footprints.insert(entity, (corner, extent));
        for cell in extent.cells_from(corner) {
            self.stacks.entry(cell).or_default().push((entity, layer, look));
            self.stale.insert(cell);
        }
    }

    fn tile(&self, cell: Cell, layer: Layer, art: &Art) -> Option<Tile> {
        let covers_mark = |piece: Tile| art.game.sprites[piece.index].covers_mark;
        if layer == Layer::Mark && self.tile(cell, Layer::Piece, art).is_some_and(covers_mark) {
            return None;
        }
        let mut stack = self.stacks.get(&cell)?.iter();
        let (.., look) = stack.rfind(|it| it.1 == layer && !self.lifted.contains(&it.0))?;
        art.tile(*look)
    }
}

#[derive(Component)]
pub(super) struct LayerMap(Layer);

type LookChanged = Or<(Changed<Cell>, Changed<Look>, Changed<Extent>)>;

pub(super) fn follow_entities(
    changed: Query<(Entity, &Cell, &Extent, &Layer, &Look), LookChanged>,
    mut removed: RemovedComponents<Look>,
    sketch: Res<Sketch>,
    mut canvas: ResMut<Canvas>,
) {
    removed.read().for_each(|entity| canvas.erase(entity));
    for (entity, &cell, &extent, &layer, &look) in &changed {
        canvas.erase(entity);
        canvas.draw(entity, cell, extent, layer, look);
    }
    let Canvas { footprints, lifted, stale, .. } = &mut *canvas;
    for entity in lifted.symmetric_difference(&sketch.lifted) {
        if let Some(&(corner, extent)) = footprints.get(entity) {
            stale.extend(extent.cells_from(corner));
        }
    }
    lifted.clone_from(&sketch.lifted);
}

/// Starts again from empty tilemaps when the art or the size changes.
pub(super) fn reset(
    mut commands: Commands,
    root: Single<Entity, With<BoardAnchor>>,
    old_maps: Query<Entity, With<LayerMap>>,
    (atlas, view): (Res<Atlas>, Res<View>),
    mut canvas: ResMut<Canvas>,
) {
    if !atlas.is_changed() {
        return;
    }
    old_maps.iter().for_each(|map| commands.entity(map).despawn());
    canvas.stacks.retain(|_, stack| !stack.is_empty());
    canvas.stale = canvas.stacks.keys().copied().collect();
    let size = TilemapSize::new(view.size.width as u32, view.size.height as u32);
    let tile_size = TilemapTileSize::new(view.tile_px as f32, view.tile_px as f32);
    for layer in LAYERS.into_iter().filter(|_| atlas.art.is_some()) {
        let map = TilemapBundle {
            size,
            tile_size,
            grid_size: tile_size.into(),
            storage: TileStorage::empty(size),
            texture: TilemapTexture::Single(atlas.texture.clone()),
            anchor: TilemapAnchor::Center,
            transform: Transform::from_xyz(0.0, 0.0, layer as u8 as f32),
            ..default()
        };
        commands.spawn((map, LayerMap(layer), ChildOf(*root)));
    }
}

pub(super) fn repaint(
    mut commands: Commands,
    mut maps: Query<(Entity, &LayerMap, &mut TileStorage)>,
    mut tiles: Query<(&mut TileTextureIndex, &mut TileFlip, &mut TileVisible)>,
    (atlas, view): (Res<Atlas>, Res<View>),
    mut canvas: ResMut<Canvas>,
) -> Result {
    let stale = std::mem::take(&mut canvas.stale);
    let Some(art) = &atlas.art else { return Ok(()) };
    for (map, &LayerMap(layer), mut storage) in &mut maps {
        for &cell in stale.iter().filter(|&&cell| view.size.contains(cell)) {
            let position = TilePos::new(cell.x as u32, (view.size.height - 1 - cell.y) as u32);
            let wanted = canvas.tile(cell, layer, art).map(|tile| appearance(tile, &view));
            if let Some(tile) = storage.get(&position) {
                let (mut index, mut flip, mut visible) = tiles.get_mut(tile)?;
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
        }
    }
    Ok(())
}

fn appearance(tile: Tile, view: &View) -> (TileTextureIndex, TileFlip) {
    let turns = view.turns_of(tile);
    let flip = TileFlip { x: turns == 1 || turns == 2, y: turns >= 2, d: turns % 2 == 1 };
    (TileTextureIndex(tile.index as u32), flip)
}
