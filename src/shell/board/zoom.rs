//! Zooms a turn-based board, and keeps its player in view when it is larger than its room.

use bevy::prelude::*;

use crate::{
    grid::Cell,
    round::RoundBegan,
    shell::{
        input::Intent,
        state::{Activity, Overlay, in_front},
    },
};

const STEP: f32 = 1.3;
/// In logical pixels. Where the whole board would have smaller tiles, it scrolls.
const SMALLEST_READABLE_TILE: f32 = 11.0;
const SCROLLING_TILE: f32 = 18.0;
/// The focus is kept this share of the room away from its edges.
const MARGIN: f32 = 0.3;

/// Asks to keep this cell in view, or with `None` the player again.
#[derive(Event)]
pub struct LookAt(pub Option<Cell>);

#[derive(Resource, Default)]
pub(super) struct Zoom {
    /// The size of a tile that the player has asked for, in physical pixels.
    chosen: Option<f32>,
    /// How far the board's centre is from that of its room, in physical pixels.
    scroll: Vec2,
    pub looked_at: Option<Cell>,
    /// The size of a tile when the board was last drawn.
    shown: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Zoom>();
    let shows_board = in_front(Activity::Playing).or_else(in_front(Overlay::Viewer));
    app.add_observer(respond.run_if(shows_board));
    app.add_observer(|look: On<LookAt>, mut zoom: ResMut<Zoom>| zoom.looked_at = look.0);
    app.add_observer(|_: On<RoundBegan>, mut zoom: ResMut<Zoom>| {
        *zoom = Zoom { shown: zoom.shown, ..default() };
    });
}

fn respond(intent: On<Intent>, mut zoom: ResMut<Zoom>) {
    if let Intent::Zoom(steps) = *intent {
        let now = zoom.chosen.unwrap_or(zoom.shown);
        zoom.chosen = Some(now * STEP.powi(steps) + steps as f32);
    }
}

impl Zoom {
    /// The size of a tile. `fitting` would show the whole board.
    pub fn tile_px(&mut self, fitting: f32, largest: f32, scale_factor: f32) -> f32 {
        self.chosen = self.chosen.map(|chosen| chosen.max(fitting).min(largest));
        let is_readable = fitting >= SMALLEST_READABLE_TILE * scale_factor;
        let usual = if is_readable { fitting } else { SCROLLING_TILE * scale_factor };
        self.shown = self.chosen.unwrap_or(usual).floor().clamp(1.0, largest);
        self.shown
    }

    /// Scrolls as little as it can. `focus` is measured from the centre of the board.
    pub fn follow(&mut self, focus: Vec2, board: Vec2, room: Vec2) -> Vec2 {
        let (leeway, overhang) = (room * (0.5 - MARGIN), (board - room).max(Vec2::ZERO) / 2.0);
        self.scroll =
            self.scroll.clamp(-focus - leeway, -focus + leeway).clamp(-overhang, overhang);
        self.scroll
    }
}
