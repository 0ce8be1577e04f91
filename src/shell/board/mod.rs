//! Draws any game's board: entities name their sprites, and this copies them to tilemaps.

mod atlas;
mod canvas;
mod decor;
mod packing;
mod scenery;
mod sketch;
mod tiles;
mod view;
mod zoom;

use bevy::{
    asset::AssetEventSystems,
    camera::visibility::VisibilitySystems,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    ui::UiSystems,
};
use bevy_ecs_tilemap::TilemapPlugin;

pub use sketch::{Sketch, corners_of};
pub use view::{Placement, centre_of, vector_of};
pub use zoom::{LookAt, Pinch, ResetZoom};
#[cfg(test)]
pub use {atlas::Atlas, tiles::Sheet};

/// The parent of everything on the board. Its units are physical pixels from the board's centre.
#[derive(Component)]
#[require(Transform, Visibility)]
struct BoardAnchor;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Drawing {
    Fit,
    Decorate,
    /// For marks that other parts of the shell add to the [`Sketch`], over the decoration.
    Annotate,
    Paint,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((TilemapPlugin, decor::plugin, zoom::plugin));
    app.init_resource::<view::View>();
    app.init_resource::<atlas::Atlas>();
    app.init_resource::<canvas::Canvas>().init_resource::<tiles::Animated>();
    app.init_resource::<sketch::Sketch>();
    app.add_systems(Startup, (spawn_camera, atlas::reserve_textures, sketch::spawn).chain());
    // The board takes the room that the panel leaves, so it is drawn after the panel is laid out.
    let drawing = (Drawing::Fit, Drawing::Decorate, Drawing::Annotate, Drawing::Paint)
        .chain()
        .after(UiSystems::Layout);
    let drawing = drawing.before(TransformSystems::Propagate).before(AssetEventSystems);
    app.configure_sets(PostUpdate, drawing.before(VisibilitySystems::VisibilityPropagate));
    let fit = (view::centre_scenery, view::fit, view::spin, atlas::rebuild, atlas::touch_spare);
    app.add_systems(PostUpdate, fit.chain().in_set(Drawing::Fit));
    let paint = (
        canvas::follow_entities,
        scenery::draw,
        tiles::reset,
        tiles::animate,
        tiles::repaint,
        sketch::upload,
    );
    app.add_systems(PostUpdate, paint.chain().in_set(Drawing::Paint));
}

fn spawn_camera(mut commands: Commands) {
    // Tiles sit on whole pixels, so multisampling would only halve the frame rate.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    commands.spawn(BoardAnchor);
}
