//! One mesh over the tilemaps for all that a tile cannot be: between cells, scaled or fading.
//! It is drawn afresh on every frame, so decoration needs no entities and leaves nothing behind.

use bevy::{
    asset::RenderAssetUsages, camera::visibility::NoFrustumCulling, ecs::entity::EntityHashSet,
    mesh::PrimitiveTopology, prelude::*, sprite_render::AlphaMode2d,
};

use super::{BoardAnchor, atlas::Atlas, view::View};

const ABOVE_THE_LAYERS: f32 = 5.0;

/// A corner of a quad: a place on the board in cells, and a place in its sprite from 0 to 1.
pub type Corner = (Vec2, Vec2);

#[derive(Resource, Default)]
pub struct Sketch {
    quads: Vec<Quad>,
    /// Entities that are drawn here this frame, and so not as tiles.
    pub lifted: EntityHashSet,
}

struct Quad {
    /// Without one, it is plain colour.
    sprite: Option<usize>,
    corners: [Corner; 4],
    colour: Color,
}

impl Sketch {
    pub fn quad(&mut self, sprite: usize, corners: [Corner; 4]) {
        self.quads.push(Quad { sprite: Some(sprite), corners, colour: Color::WHITE });
    }

    pub fn sprite(&mut self, sprite: usize, turns: usize, area: Rect) {
        let (places, whole) = (corners_of(area), corners_of(Rect::new(0.0, 0.0, 1.0, 1.0)));
        self.quad(sprite, [0, 1, 2, 3].map(|it| (places[(it + turns) % 4], whole[it])));
    }

    /// A line with square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, half_width: f32, colour: Color) {
        let along = (to - from).normalize_or(Vec2::X) * half_width;
        let (from, to, across) = (from - along, to + along, along.perp());
        self.fill([from - across, to - across, to + across, from + across], colour);
    }

    pub fn fill(&mut self, corners: [Vec2; 4], colour: Color) {
        let corners = corners.map(|place| (place, Vec2::splat(0.5)));
        self.quads.push(Quad { sprite: None, corners, colour });
    }
}

/// Clockwise from the top left.
pub fn corners_of(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]
}

#[derive(Component)]
pub(super) struct QuadMesh {
    is_blank: bool,
}

pub(super) fn spawn(
    mut commands: Commands,
    root: Single<Entity, With<BoardAnchor>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    let material = ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() };
    commands.spawn((
        QuadMesh { is_blank: true },
        Mesh2d(meshes.add(mesh_of(&[], &default(), &default()))),
        MeshMaterial2d(materials.add(material)),
        Transform::from_xyz(0.0, 0.0, ABOVE_THE_LAYERS),
        NoFrustumCulling,
        ChildOf(*root),
    ));
}

pub(super) fn upload(
    entity: Single<(&mut QuadMesh, &Mesh2d, &MeshMaterial2d<ColorMaterial>)>,
    (atlas, view): (Res<Atlas>, Res<View>),
    mut sketch: ResMut<Sketch>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) -> Result {
    let (mut shown, mesh, material) = entity.into_inner();
    if atlas.is_changed()
        && let Some(mut material) = materials.get_mut(material)
    {
        material.texture = Some(atlas.texture.clone());
    }
    if !(shown.is_blank && sketch.quads.is_empty()) {
        meshes.insert(&mesh.0, mesh_of(&sketch.quads, &atlas, &view))?;
    }
    shown.is_blank = sketch.quads.is_empty();
    *sketch = default();
    Ok(())
}

fn mesh_of(quads: &[Quad], atlas: &Atlas, view: &View) -> Mesh {
    // A triangle with no area comes first, because a mesh may not be empty.
    let mut positions = vec![Vec3::ZERO; 3];
    let mut uvs = vec![Vec2::ZERO; 3];
    let mut colours = vec![Vec4::ZERO; 3];
    for quad in quads {
        for (place, in_sprite) in [0, 1, 2, 0, 2, 3].map(|corner| quad.corners[corner]) {
            positions.push(view.position(place).extend(0.0));
            uvs.push(atlas.uv(quad.sprite, in_sprite));
            colours.push(quad.colour.to_linear().to_vec4());
        }
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
}
