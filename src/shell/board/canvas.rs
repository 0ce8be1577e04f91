//! Follows the entities, to know what is on each cell and which cells have changed.

use bevy::{
    ecs::entity::{EntityHashMap, EntityHashSet},
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::sketch::Sketch;
use crate::{
    grid::{Cell, Size},
    round::{Extent, Layer, Look},
    shell::theme::{Art, Tile},
};

#[derive(Resource, Default)]
pub struct Canvas {
    footprints: EntityHashMap<(Cell, Extent)>,
    /// Of several in one layer, the last to arrive is on top.
    stacks: HashMap<Cell, Vec<(Entity, Layer, Look)>>,
    /// The sketch draws these for now.
    lifted: EntityHashSet,
    pub stale: HashSet<Cell>,
}

impl Canvas {
    fn erase(&mut self, entity: Entity) {
        let Some((corner, extent)) = self.footprints.remove(&entity) else { return };
        for cell in extent.cells_from(corner) {
            let stack = self.stacks.entry(cell).or_default();
            let erased = stack.extract_if(.., |it| it.0 == entity).next();
            erased.into_iter().for_each(|(.., look)| self.touch(cell, look));
        }
    }

    fn draw(&mut self, entity: Entity, corner: Cell, extent: Extent, layer: Layer, look: Look) {
        self.footprints.insert(entity, (corner, extent));
        for cell in extent.cells_from(corner) {
            self.stacks.entry(cell).or_default().push((entity, layer, look));
            self.touch(cell, look);
        }
    }

    /// A wall also changes how its neighbours join, and where shadows fall.
    fn touch(&mut self, cell: Cell, look: Look) {
        self.stale.insert(cell);
        if look.sprite.starts_with("wall") {
            self.stale.extend(Size::new(3, 3).cells_from(Cell::new(cell.x - 1, cell.y - 1)));
        }
    }

    /// Has every cell of a board of this size painted again.
    pub fn invalidate(&mut self, size: Size) {
        self.stacks.retain(|_, stack| !stack.is_empty());
        self.stale = size.cells().collect();
    }

    pub fn is_bare(&self, cell: Cell) -> bool {
        self.stacks.get(&cell).is_none_or(Vec::is_empty)
    }

    pub fn is_wall(&self, cell: Cell, art: &Art) -> bool {
        self.top(cell, Layer::Piece, art).is_some_and(|tile| tile.spec.name == "wall")
    }

    fn top(&self, cell: Cell, layer: Layer, art: &Art) -> Option<Tile> {
        let mut stack = self.stacks.get(&cell)?.iter();
        art.tile(stack.rfind(|it| it.1 == layer && !self.lifted.contains(&it.0))?.2)
    }

    /// What the tilemap of `layer` shows on `cell`. Walls that join have a tilemap of their own.
    pub fn tile(&self, cell: Cell, layer: Layer, art: &Art) -> Option<Tile> {
        let tile = self.top(cell, layer, art)?;
        let covers_mark = |piece: Tile| piece.spec.covers_mark;
        match layer {
            Layer::Floor if art.relief.is_opaque && self.is_wall(cell, art) => None,
            Layer::Floor if tile.spec.name == "floor" => art.floor(cell),
            Layer::Mark if self.top(cell, Layer::Piece, art).is_some_and(covers_mark) => None,
            Layer::Piece if tile.spec.name == "wall" && art.relief.joins_walls() => {
                art.ornament(cell)
            }
            _ => Some(tile),
        }
    }
}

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
