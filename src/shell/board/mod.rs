//! Draws any game's board: entities name their sprites, and this copies them to tilemaps.

mod atlas;
mod tiles;
mod view;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    ui::UiSystems,
};
use bevy_ecs_tilemap::TilemapPlugin;

pub use view::BoardArea;

/// The parent of everything on the board. Its units are physical pixels from the board's centre.
#[derive(Component)]
#[require(Transform, Visibility)]
struct BoardRoot;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TilemapPlugin);
    app.init_resource::<view::View>();
    app.init_resource::<atlas::Atlas>();
    app.init_resource::<tiles::Canvas>();
    app.add_systems(Startup, spawn_camera);
    // The board takes the room that the panel leaves, so it is drawn after the panel is laid out.
    let draw = (view::fit, atlas::rebuild, tiles::follow_entities, tiles::reset, tiles::repaint);
    let draw = draw.chain().after(UiSystems::Layout).before(TransformSystems::Propagate);
    app.add_systems(PostUpdate, draw);
}

fn spawn_camera(mut commands: Commands) {
    // Tiles sit on whole pixels, so multisampling would only halve the frame rate.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    commands.spawn(BoardRoot);
}
