//! Zooms a turn-based board, and keeps its player in view when it is larger than its room.

use std::ops::Range;

use bevy::prelude::*;

use crate::{
    grid::Cell,
    round::RoundBegan,
    shell::{input::Intent, runtime::awake::Awake, session::Playback, state::Screen},
};

const STEP: f32 = 1.3;
/// In logical pixels. Where the whole board would have smaller tiles, it scrolls.
const SMALLEST_READABLE_TILE: f32 = 11.0;
const SCROLLING_TILE: f32 = 18.0;
/// The focus is kept this share of the room away from its edges.
const MARGIN: f32 = 0.3;
/// At a pace, the player must see as far ahead as can be.
const PACED_MARGIN: f32 = 0.47;

/// Asks to keep this cell in view, or with `None` the player again.
#[derive(Event)]
pub struct LookAt(pub Option<Cell>);

#[derive(Event)]
pub struct ResetZoom;

/// Two fingers have moved, in physical pixels. The board moves with them.
#[derive(Event)]
pub struct Pinch {
    pub before: [Vec2; 2],
    pub after: [Vec2; 2],
}

#[derive(Resource, Default)]
pub(super) struct Zoom {
    /// The size of a tile that the player has asked for, in physical pixels.
    chosen: Option<f32>,
    /// How far the board's centre is from that of its room, in physical pixels.
    scroll: Vec2,
    pub looked_at: Option<Cell>,
    /// The size of a tile when the board was last drawn.
    shown: f32,
    /// The sizes that it could have had then.
    allowed: Range<f32>,
    /// The centre of the board's room in the window.
    pub centre: Vec2,
    /// Where the board's centre was then. It may still be on its way.
    pub eased: Option<Vec2>,
    /// What was kept in view then.
    focus: Cell,
    /// Whether fingers have placed the board. It then stays until the focus moves.
    is_held: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Zoom>();
    let shows_board = |screen: Option<Res<State<Screen>>>| screen.is_some_and(|it| it.can_zoom());
    app.add_observer(respond.run_if(shows_board));
    app.add_observer(pinch);
    app.add_observer(|look: On<LookAt>, mut zoom: ResMut<Zoom>| zoom.looked_at = look.0);
    app.add_observer(|_: On<ResetZoom>, mut zoom: ResMut<Zoom>| {
        *zoom = Zoom { shown: zoom.shown, ..default() }
    });
    // A replay begins its round again for each step back.
    app.add_observer(
        |_: On<RoundBegan>, playback: Option<Res<Playback>>, mut commands: Commands| {
            if playback.is_none_or(|it| it.is_added()) {
                commands.trigger(ResetZoom);
            }
        },
    );
}

fn respond(intent: On<Intent>, mut zoom: ResMut<Zoom>) {
    if let Intent::Zoom(steps) = *intent {
        let now = zoom.chosen.unwrap_or(zoom.shown);
        zoom.is_held = false;
        zoom.chosen = Some(now * STEP.powi(steps) + steps as f32);
    }
}

fn pinch(pinch: On<Pinch>, mut zoom: ResMut<Zoom>, mut awake: ResMut<Awake>) {
    let [(from, span_before), (to, span_after)] = [pinch.before, pinch.after]
        .map(|[a, b]| (a.midpoint(b) - zoom.centre, a.distance(b).max(1.0)));
    let old = zoom.chosen.unwrap_or(zoom.shown).max(1.0);
    let new =
        (old * span_after / span_before).max(zoom.allowed.start).min(zoom.allowed.end).max(1.0);
    // Tiles are drawn at whole pixels, so that is how far the board grows.
    zoom.scroll = to + (zoom.scroll - from) * new.floor() / old.floor();
    (zoom.chosen, zoom.is_held) = (Some(new), true);
    awake.keep();
}

impl Zoom {
    /// The size of a tile. `fitting` would show the whole board.
    pub fn tile_px(&mut self, fitting: f32, largest: f32, scale_factor: f32) -> f32 {
        self.allowed = fitting.min(largest)..largest;
        self.chosen = self.chosen.map(|chosen| chosen.max(fitting).min(largest));
        let is_readable = fitting >= SMALLEST_READABLE_TILE * scale_factor;
        let usual = if is_readable { fitting } else { SCROLLING_TILE * scale_factor };
        self.shown = self.chosen.unwrap_or(usual).floor().clamp(1.0, largest);
        self.shown
    }

    /// Scrolls as little as it can to keep `focus` in view. It is at `place` from the board's centre.
    pub fn follow(
        &mut self,
        focus: Cell,
        place: Vec2,
        board: Vec2,
        room: Vec2,
        is_paced: bool,
    ) -> Vec2 {
        let margin = if is_paced { PACED_MARGIN } else { MARGIN };
        let (leeway, overhang) = (room * (0.5 - margin), (board - room).max(Vec2::ZERO) / 2.0);
        self.is_held &= std::mem::replace(&mut self.focus, focus) == focus;
        if !self.is_held {
            self.scroll = self.scroll.clamp(-place - leeway, -place + leeway);
        }
        self.scroll = self.scroll.clamp(-overhang, overhang);
        self.scroll
    }
}
