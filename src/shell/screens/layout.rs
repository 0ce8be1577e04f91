//! Chooses the scale of the interface, and its arrangement, from the size of the window.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::shell::{
    input::Legend,
    state::{Settle, Settled},
};

/// Everything fits in these, in interface pixels. A smaller window shrinks the interface.
const SMALLEST_LANDSCAPE: Vec2 = Vec2::new(640.0, 360.0);
const SMALLEST_PORTRAIT: Vec2 = Vec2::new(320.0, 540.0);
/// The interface grows once the window is this many times the smallest.
const ROOMY: Vec2 = Vec2::new(1.25, 1.39);
const SMALLEST_CARD: Vec2 = Vec2::new(140.0, 124.0);
const MOST_CARDS: UVec2 = UVec2::new(6, 5);

#[derive(Resource, Default, PartialEq)]
pub struct Layout {
    /// The window, in interface pixels.
    pub size: Vec2,
    /// Logical pixels to an interface pixel.
    pub scale: f32,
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

/// How the level picker's cards fill the window.
#[derive(Clone, Copy)]
pub struct CardGrid {
    pub columns: usize,
    pub rows: usize,
    /// What the heading and the keys leave, in interface pixels.
    pub room: Vec2,
}

impl CardGrid {
    pub const GAP: f32 = 6.0;

    pub fn fitting(layout: &Layout) -> Self {
        let keys = if layout.is_portrait() { 110.0 } else { 56.0 };
        let room = (layout.size - Vec2::new(2.0 * Self::GAP, 62.0 + keys)).max(Vec2::ONE);
        let fit = (room / (SMALLEST_CARD + Self::GAP)).as_uvec2().clamp(UVec2::ONE, MOST_CARDS);
        Self { columns: fit.x as usize, rows: fit.y as usize, room }
    }

    pub fn count(self) -> usize {
        self.columns * self.rows
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_systems(Settled, measure.in_set(Settle::Measure));
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    legend: Res<Legend>,
    mut layout: ResMut<Layout>,
) {
    let size = window.size().max(Vec2::ONE);
    let smallest = if size.y > size.x { SMALLEST_PORTRAIT } else { SMALLEST_LANDSCAPE };
    // Each scale needs glyphs of its own, so scales come in steps.
    let in_steps = |room: Vec2| ((size / room).min_element() * 8.0).floor().max(1.0) / 8.0;
    let scale = in_steps(smallest).min(in_steps(smallest * ROOMY).max(1.0));
    let density = scale * window.scale_factor();
    layout.set_if_neq(Layout {
        size: size / scale,
        scale,
        density,
        touch: legend.is_touch(),
        legend: legend.clone(),
    });
}
