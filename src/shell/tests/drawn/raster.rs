//! Paints what the graphics device would, at one pixel in every few: the tilemaps, the meshes,
//! and the fills and pictures of the interface. It leaves out letters.

use bevy::{mesh::VertexAttributeValues, ui::UiStack};
use bevy_ecs_tilemap::prelude::*;

use super::*;

/// In the window's pixels, between two that are painted.
pub const STEP: f32 = 8.0;

/// In the window's pixels, in its texture from 0 to 1, and its tint.
type Vertex = (Vec2, Vec2, Vec4);

pub struct Raster {
    pub size: UVec2,
    /// In linear light, row by row.
    pub pixels: Vec<Vec3>,
}

impl Raster {
    fn triangle(&mut self, corners: [Vertex; 3], texture: Option<&Image>) {
        // Off the whole pixels, so that no sample lies on the edge between two triangles.
        let [a, b, c] = corners.map(|it| it.0 / STEP - Vec2::new(0.47, 0.29));
        let area = (b - a).perp_dot(c - a);
        let first = a.min(b).min(c).ceil().as_uvec2();
        let end = (a.max(b).max(c).floor() + 1.0).as_uvec2().min(self.size);
        for (x, y) in (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| (x, y))) {
            let at = UVec2::new(x, y).as_vec2();
            let [u, v, w] = [(b, c), (c, a), (a, b)].map(|(p, q)| (p - at).perp_dot(q - at) / area);
            if !(u >= 0.0 && v >= 0.0 && w >= 0.0) {
                continue;
            }
            let place = corners[0].1 * u + corners[1].1 * v + corners[2].1 * w;
            let texel = texture.map_or(Vec4::ONE, |image| {
                let at = (place * image.size_f32()).as_uvec2().min(image.size() - 1);
                image.get_color_at(at.x, at.y).unwrap().to_linear().to_vec4()
            });
            let colour = texel * (corners[0].2 * u + corners[1].2 * v + corners[2].2 * w);
            let pixel = &mut self.pixels[(y * self.size.x + x) as usize];
            *pixel = pixel.lerp(colour.truncate(), colour.w);
        }
    }

    fn rectangle(
        &mut self,
        place: impl Fn(Vec2) -> Vec2,
        part: Rect,
        tint: Color,
        texture: Option<&Image>,
    ) {
        let vertex =
            |corner| (place(corner), part.min + part.size() * corner, tint.to_linear().to_vec4());
        for corners in [[Vec2::ZERO, Vec2::X, Vec2::ONE], [Vec2::ZERO, Vec2::ONE, Vec2::Y]] {
            self.triangle(corners.map(vertex), texture);
        }
    }

    fn in_window(&self, transform: &GlobalTransform, place: Vec2) -> Vec2 {
        let from_middle = transform.transform_point(place.extend(0.0)).truncate();
        self.size.as_vec2() * STEP / 2.0 + from_middle * Vec2::new(1.0, -1.0)
    }

    fn mesh(&mut self, entity: EntityRef, world: &World) -> Option<()> {
        use VertexAttributeValues::*;
        let mesh = world.resource::<Assets<Mesh>>().get(entity.get::<Mesh2d>()?)?;
        let material = entity.get::<MeshMaterial2d<ColorMaterial>>()?;
        let texture = world.resource::<Assets<ColorMaterial>>().get(material)?.texture.as_ref()?;
        let [Float32x3(places), Float32x2(uvs), Float32x4(tints)] =
            [Mesh::ATTRIBUTE_POSITION, Mesh::ATTRIBUTE_UV_0, Mesh::ATTRIBUTE_COLOR]
                .map(|it| mesh.attribute(it).unwrap())
        else {
            panic!("the sketch has other attributes");
        };
        let (transform, texture) = (entity.get()?, world.resource::<Assets<Image>>().get(texture));
        for first in (0..places.len()).step_by(3) {
            let corners = [first, first + 1, first + 2].map(|it| {
                (
                    self.in_window(transform, Vec2::from_slice(&places[it])),
                    uvs[it].into(),
                    tints[it].into(),
                )
            });
            self.triangle(corners, texture);
        }
        Some(())
    }

    /// No sprite is turned, which hardly changes its light.
    fn tilemap(&mut self, entity: EntityRef, world: &World) -> Option<()> {
        let (storage, transform) = (entity.get::<TileStorage>()?, entity.get()?);
        let texture = world
            .resource::<Assets<Image>>()
            .get(entity.get::<TilemapTexture>()?.image_handle())?;
        let side = entity.get::<TilemapTileSize>()?.x;
        let (columns, share) =
            ((texture.size_f32().x / side).round() as u32, side / texture.size_f32());
        for tile in storage.iter().flatten().map(|&tile| world.entity(tile)) {
            let (position, index) = (tile.get::<TilePos>()?, tile.get::<TileTextureIndex>()?.0);
            let cell = UVec2::new(position.x, storage.size.y - 1 - position.y).as_vec2();
            let corner = UVec2::new(index % columns, index / columns).as_vec2() * share;
            let [origin, across, down] = [Vec2::ZERO, Vec2::X, Vec2::Y]
                .map(|it| self.in_window(transform, (cell + it) * Vec2::new(side, -side)));
            let place = |at: Vec2| origin + (across - origin) * at.x + (down - origin) * at.y;
            if tile.get::<TileVisible>()?.0 {
                self.rectangle(
                    place,
                    Rect::from_corners(corner, corner + share),
                    Color::WHITE,
                    Some(texture),
                );
            }
        }
        Some(())
    }

    fn node(&mut self, entity: EntityRef, world: &World) -> Option<()> {
        let (size, transform) =
            (entity.get::<ComputedNode>()?.size(), entity.get::<UiGlobalTransform>()?);
        let (place, whole) = (
            |at: Vec2| transform.transform_point2((at - 0.5) * size),
            Rect::new(0.0, 0.0, 1.0, 1.0),
        );
        let fill = entity.get::<BackgroundColor>()?.0;
        if !fill.is_fully_transparent() {
            self.rectangle(place, whole, fill, None);
        }
        let picture = entity.get::<ImageNode>()?;
        self.rectangle(
            place,
            whole,
            picture.color,
            world.resource::<Assets<Image>>().get(&picture.image),
        );
        Some(())
    }
}

impl Arcade {
    pub(super) fn raster(&mut self) -> Raster {
        let world = self.0.world_mut();
        let size = (world.query::<&Window>().single(world).unwrap().size() / STEP).as_uvec2();
        let mut layers = world
            .query_filtered::<(Entity, &GlobalTransform), Or<(With<Mesh2d>, With<TileStorage>)>>();
        let mut layers =
            Vec::from_iter(layers.iter(world).map(|it| (it.1.translation().z as i32, it.0)));
        layers.sort();
        let background = world.resource::<ClearColor>().to_linear().to_vec3();
        let mut raster = Raster { size, pixels: vec![background; size.element_product() as usize] };
        let all = layers.iter().map(|it| &it.1).chain(&world.resource::<UiStack>().uinodes);
        let is_visible =
            |it: &EntityRef| it.get::<InheritedVisibility>().is_some_and(|it| it.get());
        for entity in all.map(|&entity| world.entity(entity)).filter(is_visible) {
            raster
                .mesh(entity, world)
                .or_else(|| raster.tilemap(entity, world))
                .or_else(|| raster.node(entity, world));
        }
        raster
    }
}
