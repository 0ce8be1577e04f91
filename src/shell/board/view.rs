//! Fits the board into the window, at a whole number of physical pixels a tile.

use std::f32::consts::FRAC_PI_2;

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use super::{BoardAnchor, packing, zoom::Zoom};
use crate::{
    grid::{Cell, Direction, Size},
    round::{BoardSize, FillsWindow, Focus, Player, Spin, Start},
    shell::{
        runtime::awake::Awake,
        screens::{Dress, Layout},
        session::RoundClock,
        theme::{Art, CurrentDress, Themes, Tile},
        ui::{BoardArea, Illustration, VerdictCard},
    },
    store::Preferences,
};

const LARGEST_TILE_PX: u32 = 256;
/// In interface pixels. A tiny room gets no larger tiles than this, unless it is zoomed.
const COMFORTABLE_TILE: f32 = 60.0;
/// In interface pixels, behind a page without pictures.
const SCENERY_TILE: f32 = 32.0;
/// In logical pixels. A board with a pace has no smaller tiles than the first: the view follows the
/// play instead. It goes down to the second if it then has to follow one way only.
const USUAL_PACED_TILE: f32 = 13.0;
const SMALLEST_PACED_TILE: f32 = 10.0;
const SMALLEST_FILLING_TILE: f32 = 12.0;
/// To fill the window, a wide board may be this many times too large for it.
const MOST_OVERFLOW: f32 = 1.2;
/// Pixel art gives up this share of its size, at most, for a whole number of pixels to each of its own.
const MOST_LOST_TO_SHARPNESS: f32 = 0.14;
/// In seconds. The board covers two thirds of the way to a new place in this time.
const EASING: f32 = 0.1;

/// Where the board was last drawn, for input that follows what is seen.
#[derive(Resource, Default)]
pub struct Placement {
    /// Quarter turns clockwise.
    pub turns: usize,
    /// Its top left on the screen, in physical pixels like the rest.
    pub corner: Vec2,
    pub tile_px: f32,
    /// The part of the window that is left for it.
    pub area: Rect,
    pub window: Rect,
    /// Physical pixels to a logical one.
    pub pixel_ratio: f32,
    /// As it is seen, in cells.
    cells: Vec2,
}

#[derive(Resource, PartialEq)]
pub struct View {
    pub size: Size,
    pub tile_px: u32,
    /// Quarter turns clockwise. A wide board turns to fill an upright screen.
    pub turns: usize,
}

impl Default for View {
    fn default() -> Self {
        Self { size: Size::new(0, 0), tile_px: 1, turns: 0 }
    }
}

impl View {
    pub fn cells(&self) -> Vec2 {
        Vec2::new(self.size.width as f32, self.size.height as f32)
    }

    /// Where a place on the board, in cells from its top left, is in the units of the root.
    pub fn position(&self, place: Vec2) -> Vec2 {
        (place - self.cells() / 2.0) * self.tile_px as f32 * Vec2::new(1.0, -1.0)
    }

    /// The quarter turns to draw `tile` with. An upright one undoes those of the board.
    pub fn turns_of(&self, tile: Tile) -> usize {
        tile.turns.unwrap_or((4 - self.turns) % 4)
    }

    /// A way on the board as it is seen.
    fn seen(&self, way: Vec2) -> Vec2 {
        if self.turns == 1 { way.perp() } else { way }
    }
}

impl Placement {
    /// A part of the window, in cells from the board's top left.
    pub fn on_board(&self, part: Rect) -> Rect {
        let place = |point: Vec2| {
            let seen = (point - self.corner) / self.tile_px.max(1.0);
            if self.turns == 1 { Vec2::new(seen.y, self.cells.x - seen.x) } else { seen }
        };
        Rect::from_corners(place(part.min), place(part.max))
    }
}

pub fn centre_of(cell: Cell) -> Vec2 {
    Vec2::new(cell.x as f32, cell.y as f32) + 0.5
}

pub fn vector_of(direction: Direction) -> Vec2 {
    IVec2::from(direction.offset()).as_vec2()
}

/// What the board is put in place with.
#[derive(SystemParam)]
pub(super) struct Easel<'w, 's> {
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    root: Single<'w, 's, &'static mut Transform, With<BoardAnchor>>,
    layout: Res<'w, Layout>,
    view: ResMut<'w, View>,
    placement: ResMut<'w, Placement>,
}

impl Easel<'_, '_> {
    fn window(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.window.physical_size().as_vec2())
    }

    fn place(&mut self, centre: Vec2, area: Rect) {
        let (window, pixel_ratio) = (self.window(), self.window.scale_factor());
        let (turns, tile_px) = (self.view.turns, self.view.tile_px as f32);
        let cells = self.view.seen(self.view.cells()).abs();
        let corner = (centre - cells * tile_px / 2.0).round();
        *self.placement = Placement { turns, corner, tile_px, area, window, pixel_ratio, cells };

        let from_middle = (corner + cells * tile_px / 2.0 - window.center()) * Vec2::new(1.0, -1.0);
        // The camera's units are logical pixels.
        let pixel = pixel_ratio.recip();
        let place = Transform::from_translation((from_middle * pixel).extend(0.0));
        let place = place.with_rotation(Quat::from_rotation_z(-FRAC_PI_2 * turns as f32));
        self.root.set_if_neq(place.with_scale(Vec3::new(pixel, pixel, 1.0)));
    }
}

/// Where no board is shown there is one of no cells, for the scenery to lie round.
pub(super) fn centre_scenery(
    size: Option<Res<BoardSize>>,
    pictures: Query<&Illustration>,
    mut easel: Easel,
) {
    if size.is_none() {
        let of_pictures = pictures.iter().filter_map(|it| it.tile_px(easel.layout.density)).max();
        let tile_px = of_pictures.unwrap_or((SCENERY_TILE * easel.layout.density).max(1.0) as u32);
        easel.view.set_if_neq(View { tile_px: tile_px.min(LARGEST_TILE_PX / 2), ..default() });
        easel.place(easel.window().center(), easel.window());
    }
}

type Area = (&'static ComputedNode, &'static UiGlobalTransform);

/// The board and its round, if it has one, as far as they decide where it goes.
#[derive(SystemParam)]
pub(super) struct Sitter<'w, 's> {
    start: Option<Res<'w, Start>>,
    dress: Res<'w, CurrentDress>,
    size: Res<'w, BoardSize>,
    players: Query<'w, 's, &'static Cell, With<Player>>,
    focus: Query<'w, 's, &'static Focus>,
    fills_window: Query<'w, 's, (), With<FillsWindow>>,
}

pub(super) fn fit(
    area: Single<Area, With<BoardArea>>,
    verdict: Option<Single<Area, With<VerdictCard>>>,
    If(round): If<Sitter>,
    (mut easel, mut zoom, mut themes): (Easel, ResMut<Zoom>, Themes),
    (time, preferences, mut awake): (Res<Time<Real>>, Res<Preferences>, ResMut<Awake>),
) {
    let rect_of = |(node, at): (&ComputedNode, &UiGlobalTransform)| {
        Rect::from_center_size(at.translation, node.size())
    };
    let (area, window, ratio) = (rect_of(*area), easel.window(), easel.window.scale_factor());
    let has_verdict = verdict.is_some();
    let room = verdict.map_or(area, |card| beside(rect_of(*card), window, easel.layout.density));
    let (is_paced, fills_window) = (
        round.start.as_ref().is_some_and(|it| !it.is_turn_based()),
        !round.fills_window.is_empty(),
    );
    let turns = usize::from(is_paced && round.size.is_wide() && area.height() > area.width());
    let upright = View { size: **round.size, tile_px: 1, turns };
    let cells = upright.seen(upright.cells()).abs();

    let art = themes.art(&round.start.as_deref().map_or_else(|| round.dress.clone(), Dress::from));
    let largest = LARGEST_TILE_PX.min(packing::largest_tile_px(&art)) as f32;
    let space = if fills_window { area.size() } else { area.size().min(room.size()) };
    let (whole, covering) = ((space / cells).min_element(), (space / cells).max_element());
    let fitting = whole.min(COMFORTABLE_TILE * easel.layout.density);
    let tile = match is_paced {
        true if fills_window && round.size.is_wide() => {
            covering.ceil().min(MOST_OVERFLOW * whole).max(SMALLEST_FILLING_TILE * ratio)
        }
        true => {
            let smallest = covering.max(SMALLEST_PACED_TILE * ratio).min(USUAL_PACED_TILE * ratio);
            sharpened(fitting, &art).max(smallest)
        }
        false => zoom.tile_px(sharpened(fitting, &art), largest, ratio),
    };
    let tile = tile.floor().clamp(1.0, largest);
    easel.view.set_if_neq(View { tile_px: tile as u32, ..upright });

    // As near to the middle of the window as its room allows.
    let slack = (room.size() - cells * tile).max(Vec2::ZERO) / 2.0;
    zoom.centre =
        room.center() + Vec2::X * (window.center().x - room.center().x).clamp(-slack.x, slack.x);
    let focus = match is_paced {
        true => round.focus.iter().next().map(|focus| focus.0),
        false => zoom.looked_at.or(round.players.iter().next().copied()),
    };
    let scroll = focus.map_or(Vec2::ZERO, |focus| {
        let place = easel.view.seen(centre_of(focus) - easel.view.cells() / 2.0) * tile;
        zoom.follow(focus, place, cells * tile, room.size(), is_paced)
    });
    let target = zoom.centre + scroll;
    let eases = (is_paced || has_verdict)
        && !preferences.reduced_motion
        && easel.placement.window == window;
    let centre = match zoom.eased.filter(|from| eases && from.distance(target) > 0.5) {
        Some(from) => {
            awake.keep();
            target.lerp(from, (-time.delta_secs() / EASING).exp())
        }
        None => target,
    };
    zoom.eased = Some(centre);
    easel.place(centre, room);
}

/// What a card at the right or the top leaves of the window.
fn beside(card: Rect, window: Rect, density: f32) -> Rect {
    let rest = match window.height() > window.width() {
        true => Rect { min: Vec2::new(0.0, card.max.y), ..window },
        false => Rect { max: Vec2::new(card.min.x, window.max.y), ..window },
    };
    rest.inflate(-16.0 * density)
}

fn sharpened(tile: f32, art: &Art) -> f32 {
    let sharp = art.pixel_grid().map(|grid| tile - tile % grid as f32);
    sharp.filter(|&sharp| sharp >= tile * (1.0 - MOST_LOST_TO_SHARPNESS)).unwrap_or(tile)
}

/// It adds to the turn that `fit` has just set.
pub(super) fn spin(
    spin: Single<&Spin>,
    mut root: Single<&mut Transform, With<BoardAnchor>>,
    (clock, preferences): (RoundClock, Res<Preferences>),
) {
    if !preferences.reduced_motion && spin.degrees_a_second != 0 {
        let angle = spin.angle_at(clock.elapsed().as_millis() as u64);
        root.rotate_z(-(angle as f32 / 1000.0).to_radians());
    }
}
