//! The yardstick: Bevy's default plugins, a camera, and one tilemap that fills the window.

use bevy::{asset::RenderAssetUsages, prelude::*};
use bevy_ecs_tilemap::prelude::*;

pub fn run(size: TilemapSize) {
    let mut app = App::new();
    app.add_plugins((DefaultPlugins.set(ImagePlugin::default_nearest()), TilemapPlugin));
    app.insert_resource(ClearColor(Color::BLACK));
    app.add_systems(Startup, (move || size).pipe(spawn));
    app.add_systems(Last, || eprintln!("frame 0 0 Playing")).run();
}

fn spawn(In(size): In<TilemapSize>, mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    // Multisampling would double its frame time, and flatter the game.
    commands.spawn((Camera2d, Msaa::Off));
    let tile_px = (1264 / size.x).min(704 / size.y);
    let pixels = image::RgbaImage::from_pixel(tile_px, tile_px, image::Rgba([40, 50, 70, 255]));
    let texture =
        images.add(Image::from_dynamic(pixels.into(), true, RenderAssetUsages::default()));
    let (map, mut storage) = (commands.spawn_empty().id(), TileStorage::empty(size));
    fill_tilemap(TileTextureIndex(0), size, TilemapId(map), &mut commands, &mut storage);
    let tile_size = TilemapTileSize::new(tile_px as f32, tile_px as f32);
    commands.entity(map).insert(TilemapBundle {
        size,
        storage,
        tile_size,
        grid_size: tile_size.into(),
        texture: TilemapTexture::Single(texture),
        anchor: TilemapAnchor::Center,
        ..default()
    });
}
