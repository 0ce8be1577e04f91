//! Two meshes for all that a tile cannot be: between cells, scaled or fading. One lies on the floor
//! and one over the pieces. They are drawn afresh on every frame, so decoration needs no entities
//! and leaves nothing behind.

use bevy::{
    asset::RenderAssetUsages, camera::visibility::NoFrustumCulling, ecs::entity::EntityHashSet,
    mesh::PrimitiveTopology, prelude::*, sprite_render::AlphaMode2d,
};

use super::{BoardAnchor, atlas::Atlas, view::View};

/// A corner of a quad: a place on the board in cells, and a place in its sprite from 0 to 1.
pub type Corner = (Vec2, Vec2);

/// It stands for what is over the pieces.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Sketch {
    #[deref]
    over: Quads,
    pub under: Quads,
    /// Entities that are drawn here this frame, and so not as tiles.
    pub lifted: EntityHashSet,
}

#[derive(Default)]
pub struct Quads(Vec<Quad>);

struct Quad {
    /// Without one, it is plain colour.
    slot: Option<usize>,
    corners: [Corner; 4],
    colours: [Color; 4],
}

impl Quads {
    pub fn quad(&mut self, slot: usize, corners: [Corner; 4], tint: Color) {
        self.0.push(Quad { slot: Some(slot), corners, colours: [tint; 4] });
    }

    pub fn sprite(&mut self, slot: usize, turns: usize, area: Rect, tint: Color) {
        let (places, whole) = (corners_of(area), corners_of(Rect::new(0.0, 0.0, 1.0, 1.0)));
        self.quad(slot, [0, 1, 2, 3].map(|it| (places[(it + turns) % 4], whole[it])), tint);
    }

    /// A line with square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, half_width: f32, colour: Color) {
        let along = (to - from).normalize_or(Vec2::X) * half_width;
        let (from, to, across) = (from - along, to + along, along.perp());
        self.fill([from - across, to - across, to + across, from + across], colour);
    }

    /// A line that fades to both sides, and so is smooth at any angle.
    pub fn soft_line(&mut self, from: Vec2, to: Vec2, half_width: f32, colour: Color) {
        let (across, clear) =
            ((to - from).normalize_or(Vec2::X).perp() * half_width, colour.with_alpha(0.0));
        for across in [across, -across] {
            self.shade([from, to, to + across, from + across], [colour, colour, clear, clear]);
        }
    }

    pub fn fill(&mut self, corners: [Vec2; 4], colour: Color) {
        self.shade(corners, [colour; 4]);
    }

    pub fn shade(&mut self, corners: [Vec2; 4], colours: [Color; 4]) {
        let corners = corners.map(|place| (place, Vec2::splat(0.5)));
        self.0.push(Quad { slot: None, corners, colours });
    }

    /// Puts `other` under all that is here.
    pub fn underlay(&mut self, other: Self) {
        self.0.splice(..0, other.0);
    }
}

/// Clockwise from the top left.
pub fn corners_of(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]
}

pub fn square(centre: Vec2, side: f32) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(side))
}

#[derive(Component)]
pub(super) struct QuadMesh {
    is_over: bool,
    is_blank: bool,
}

pub(super) fn spawn(
    mut commands: Commands,
    root: Single<Entity, With<BoardAnchor>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    let material = materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() });
    for (is_over, height) in [(false, 1.0), (true, 5.0)] {
        commands.spawn((
            QuadMesh { is_over, is_blank: true },
            Mesh2d(meshes.add(mesh_of(&[], &default(), &default()))),
            MeshMaterial2d(material.clone()),
            Transform::from_xyz(0.0, 0.0, height),
            NoFrustumCulling,
            ChildOf(*root),
        ));
    }
}

pub(super) fn upload(
    mut entities: Query<(&mut QuadMesh, &Mesh2d, &MeshMaterial2d<ColorMaterial>)>,
    (atlas, view): (Res<Atlas>, Res<View>),
    mut sketch: ResMut<Sketch>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) -> Result {
    for (mut shown, mesh, material) in &mut entities {
        if atlas.is_changed()
            && let Some(mut material) = materials.get_mut(material)
        {
            material.texture = Some(atlas.for_sketch.clone());
        }
        let Quads(quads) = if shown.is_over { &sketch.over } else { &sketch.under };
        if !(shown.is_blank && quads.is_empty()) {
            meshes.insert(&mesh.0, mesh_of(quads, &atlas, &view))?;
        }
        shown.is_blank = quads.is_empty();
    }
    *sketch = default();
    Ok(())
}

fn mesh_of(quads: &[Quad], atlas: &Atlas, view: &View) -> Mesh {
    // A triangle with no area comes first, because a mesh may not be empty.
    let mut positions = vec![Vec3::ZERO; 3];
    let mut uvs = vec![Vec2::ZERO; 3];
    let mut colours = vec![Vec4::ZERO; 3];
    for quad in quads {
        let places = quad.corners.map(|(place, _)| view.position(place).extend(0.0));
        let in_atlas = quad.corners.map(|(_, place)| atlas.uv(quad.slot, place));
        let tints = quad.colours.map(|colour| colour.to_linear().to_vec4());
        for corner in [0, 1, 2, 0, 2, 3] {
            positions.push(places[corner]);
            uvs.push(in_atlas[corner]);
            colours.push(tints[corner]);
        }
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
}
