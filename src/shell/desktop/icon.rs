//! Gives the window its icon, which Bevy has no setting for.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::Icon;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

fn set_icon(_on_main_thread: NonSendMarker) -> Result {
    let png = include_bytes!("../../../web/site/icon-192.png");
    let pixels = image::load_from_memory(png)?.into_rgba8();
    let (width, height) = pixels.dimensions();
    let icon = Icon::from_rgba(pixels.into_raw(), width, height)?;
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(Some(icon.clone())));
    });
    Ok(())
}
