//! The parts of Bevy that the game runs on.
//!
//! They are named one by one, because a plugin that is only disabled in `DefaultPlugins` is still
//! part of the download.

use bevy::{
    a11y::AccessibilityPlugin,
    app::PluginGroupBuilder,
    camera::CameraPlugin,
    diagnostic::FrameCountPlugin,
    image::TextureAtlasPlugin,
    input::InputPlugin,
    mesh::MeshPlugin,
    prelude::*,
    render::RenderApp,
    sprite_render::{
        ColorMaterialPlugin, Mesh2dRenderPlugin, SpriteAssetEvents, extract_sprite_events,
    },
    state::app::StatesPlugin,
    text::TextPlugin,
    time::TimePlugin,
    ui::UiPlugin,
    ui_render::UiRenderPlugin,
    winit::WinitPlugin,
};

use super::flat_pipeline;

/// The `renderer` is Bevy's `RenderPlugin`, or a plugin that adds it.
pub fn plugins(window: Window, renderer: impl Plugin) -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(InputPlugin)
        .add(WindowPlugin { primary_window: Some(window), ..default() })
        .add(AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(WinitPlugin::default())
        .add(renderer)
        .add(ImagePlugin::default_nearest())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(flat_pipeline::plugin)
        .add(flat_meshes)
        .add(TextPlugin)
        .add(UiPlugin)
        .add(UiRenderPlugin)
        .add(StatesPlugin)
}

/// The little that is needed of Bevy's sprite plugins. The game draws tiles and meshes, and no `Sprite`.
fn flat_meshes(app: &mut App) {
    app.add_plugins((TextureAtlasPlugin, Mesh2dRenderPlugin, ColorMaterialPlugin));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        // By these the interface learns that a picture has changed.
        renderer.init_resource::<SpriteAssetEvents>();
        renderer.add_systems(ExtractSchedule, extract_sprite_events);
    }
}
