//! Bevy's rendering pipeline for 2D cameras, and nothing of that for 3D.
//!
//! It takes the place of `CorePipelinePlugin`, whose 3D half prepares some forty shaders at every
//! start and would be part of the download. Unlike that, it clears no window that lacks a camera,
//! as the game's one window always has one.

use std::path::Path;

use bevy::{
    asset::io::embedded::EmbeddedAssetRegistry,
    core_pipeline::{
        FullscreenShader, blit::BlitPlugin, core_2d::Core2dPlugin, schedule::camera_driver,
        tonemapping::TonemappingPlugin, upscaling::UpscalingPlugin,
    },
    prelude::*,
    render::{
        RenderApp,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
};

/// [`FullscreenShader`] loads this asset, which only `CorePipelinePlugin` would supply.
const FULL_SCREEN_SHADER: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

pub(super) fn plugin(app: &mut App) {
    let (path, source) = (Path::new(FULL_SCREEN_SHADER), include_bytes!("full_screen.wgsl"));
    app.world().resource::<EmbeddedAssetRegistry>().insert_asset(path.into(), path, source);
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.init_resource::<FullscreenShader>();
        renderer.add_systems(RenderGraph, camera_driver.in_set(RenderGraphSystems::Render));
        renderer.add_systems(RenderGraph, submit.in_set(RenderGraphSystems::Submit));
    }
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
