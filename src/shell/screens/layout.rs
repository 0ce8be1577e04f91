//! Chooses the scale of the interface, and its arrangement, from the size of the window.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{
    language::Language,
    shell::{
        files::CurrentLanguage,
        input::Legend,
        state::{Settle, Settled},
    },
    store::Preferences,
};

/// Everything fits in these, in interface pixels. A smaller window shrinks the interface.
const SMALLEST_LANDSCAPE: Vec2 = Vec2::new(640.0, 360.0);
const SMALLEST_PORTRAIT: Vec2 = Vec2::new(320.0, 540.0);
/// The interface grows once the window is this many times the smallest.
const ROOMY: Vec2 = Vec2::new(1.25, 1.39);
const SMALLEST_THUMBNAIL: Vec2 = Vec2::new(140.0, 80.0);
const LARGEST_CARD: Vec2 = Vec2::new(420.0, 300.0);
const MOST_CARDS: UVec2 = UVec2::new(6, 5);

#[derive(Resource, Default, PartialEq)]
pub struct Layout {
    /// The window, in interface pixels.
    pub size: Vec2,
    /// Logical pixels to an interface pixel.
    pub scale: f32,
    /// Physical pixels to an interface pixel.
    pub density: f32,
    /// The player's text size, from 1 to 2. It enlarges texts, and not what is round them.
    pub text_scale: f32,
    pub touch: bool,
    pub legend: Legend,
    pub language: Language,
}

impl Layout {
    pub fn is_portrait(&self) -> bool {
        self.size.y > self.size.x
    }

    pub fn is_short(&self) -> bool {
        self.room().y < 470.0
    }

    /// For a page of the picker with `count` cards.
    pub fn card_grid(&self, count: usize, is_chapter: bool) -> CardGrid {
        let grid = CardGrid::fitting(self, is_chapter);
        if is_chapter { grid.filled_with(count) } else { grid }
    }

    pub fn has_large_text(&self) -> bool {
        self.text_scale > 1.0
    }

    /// The size of a window that would hold as much text at the usual size.
    pub fn room(&self) -> Vec2 {
        self.size / self.text_scale.max(1.0)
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
    /// The height of a card's frame and captions, at the usual text size.
    pub const CAPTIONS: f32 = 44.0;

    /// A chapter's cards may be smaller, so that all of it is seen at once.
    pub fn fitting(layout: &Layout, is_chapter: bool) -> Self {
        let scale = layout.text_scale.max(1.0);
        let (usual, growth) = if layout.is_portrait() { (190.0, 190.0) } else { (124.0, 100.0) };
        let heading_and_keys = usual + growth * (scale - 1.0);
        let room = (layout.size - Vec2::new(2.0 * Self::GAP, heading_and_keys)).max(Vec2::ONE);
        let thumbnail = SMALLEST_THUMBNAIL * if is_chapter { 0.68 } else { 1.0 };
        let card = Vec2::new(thumbnail.x * scale, thumbnail.y + Self::CAPTIONS * scale);
        let fit = (room / (card + Self::GAP)).as_uvec2().clamp(UVec2::ONE, MOST_CARDS);
        Self { columns: fit.x as usize, rows: fit.y as usize, room }
    }

    /// With the columns and rows that make `count` cards the largest.
    fn filled_with(self, count: usize) -> Self {
        let grids = (1..=self.columns).map(|columns| Self {
            columns,
            rows: count.div_ceil(columns),
            ..self
        });
        let size = |grid: &Self| (grid.card().x / 1.5).min(grid.card().y - Self::CAPTIONS) as i32;
        grids.rev().filter(|grid| grid.rows <= self.rows).max_by_key(size).unwrap_or(self)
    }

    pub fn card(self) -> Vec2 {
        let counts = Vec2::new(self.columns as f32, self.rows.max(1) as f32);
        ((self.room + Self::GAP) / counts - Self::GAP).min(LARGEST_CARD).floor()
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
    (legend, preferences, language): (Res<Legend>, Res<Preferences>, Res<CurrentLanguage>),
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
        text_scale: f32::from(preferences.text_size()) / 100.0,
        touch: legend.is_touch(),
        legend: legend.clone(),
        language: Language::clone(&language),
    });
}
