//! Chooses the scale of the interface, and its arrangement, from the size of the window.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::shell::input::Legend;

/// Everything fits in these, in interface pixels. A smaller window shrinks the interface.
const SMALLEST_LANDSCAPE: Vec2 = Vec2::new(640.0, 360.0);
const SMALLEST_PORTRAIT: Vec2 = Vec2::new(320.0, 540.0);
/// The interface grows once the window is this many times the smallest.
const ROOMY: Vec2 = Vec2::new(1.25, 1.39);

#[derive(Resource, Default, PartialEq)]
pub struct Layout {
    /// The window, in interface pixels.
    pub size: Vec2,
    /// Physical pixels to an interface pixel.
    pub density: f32,
    pub touch: bool,
    pub legend: Legend,
}

impl Layout {
    pub fn is_portrait(&self) -> bool {
        self.size.y > self.size.x
    }

    pub fn is_short(&self) -> bool {
        self.size.y < 470.0
    }
}

pub(super) fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    legend: Res<Legend>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let size = window.size().max(Vec2::ONE);
    let smallest = if size.y > size.x { SMALLEST_PORTRAIT } else { SMALLEST_LANDSCAPE };
    // Each scale needs glyphs of its own, so scales come in steps.
    let in_steps = |room: Vec2| ((size / room).min_element() * 8.0).floor().max(1.0) / 8.0;
    let scale = in_steps(smallest).min(in_steps(smallest * ROOMY).max(1.0));
    let density = scale * window.scale_factor();
    if layout.set_if_neq(Layout {
        size: size / scale,
        density,
        touch: legend.is_touch(),
        legend: legend.clone(),
    }) {
        ui_scale.0 = scale;
    }
}
