//! The marks on a puzzle: stuck boxes, the picked box and where it can go, and the hint.
//! Each has its own shape and a dark rim, so it shows on any theme and needs no colour vision.

use bevy::{prelude::*, window::PrimaryWindow};

use super::current::LevelChanged;
use crate::{
    grid::{Cell, Direction},
    shell::{
        board::{Drawing, LookAt, Placement, Sketch, centre_of, corners_of, vector_of},
        runtime::Phase,
        state::Settled,
    },
};

const RIM: Color = Color::srgb(0.02, 0.03, 0.05);
pub(super) const RIM_WIDTH: f32 = 0.045;
/// In physical pixels. On smaller tiles the dots would run together, and there would be very many.
const SMALLEST_TILE_WITH_DOT: f32 = 12.0;
const RED: Color = Color::srgb(1.0, 0.27, 0.23);
pub(super) const YELLOW: Color = Color::srgb(1.0, 0.88, 0.3);

/// What to draw over the board.
#[derive(Resource, Default)]
pub struct Marks {
    pub stuck: Vec<Cell>,
    pub picked: Option<Cell>,
    /// Where the picked box can go, in reading order.
    pub destinations: Vec<Cell>,
    /// A box, and the way to push it.
    pub hint: Option<(Cell, Direction)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>();
    app.add_systems(Settled, forget.in_set(LevelChanged));
    app.add_systems(Update, show_hint.run_if(resource_changed::<Marks>).in_set(Phase::Present));
    app.add_systems(PostUpdate, draw.run_if(resource_exists::<Sketch>).in_set(Drawing::Annotate));
}

/// The stuck boxes are found afresh, and compared with these.
fn forget(mut marks: ResMut<Marks>) {
    *marks = Marks { stuck: std::mem::take(&mut marks.stuck), ..default() };
}

fn show_hint(marks: Res<Marks>, mut commands: Commands) {
    commands.trigger(LookAt(marks.hint.map(|(cell, _)| cell)));
}

fn draw(
    (marks, board): (Res<Marks>, Res<Placement>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut sketch: ResMut<Sketch>,
) {
    let mut strokes = |lines: &[(Vec2, Vec2)], half_width, colour| {
        strokes(&mut sketch, lines, (half_width, RIM_WIDTH), colour)
    };
    let square = |cell, side| Rect::from_center_size(centre_of(cell), Vec2::splat(side));
    for &cell in &marks.stuck {
        let [a, b, c, d] = corners_of(square(cell, 0.5));
        strokes(&[(a, c), (b, d)], 0.07, RED);
    }
    let seen = Rect::from_corners(-board.corner, window.physical_size().as_vec2() - board.corner);
    let seen = seen.inflate(board.tile_px);
    let are_joined = board.tile_px < SMALLEST_TILE_WITH_DOT;
    for run in marks.destinations.chunk_by(|a, &b| are_joined && a.step(Direction::Right) == b) {
        let (first, last) = (centre_of(run[0]), centre_of(run[run.len() - 1]));
        if are_joined || seen.contains(first * board.tile_px) {
            strokes(&[(first, last)], 0.1, Color::WHITE);
        }
    }
    let framed = [marks.picked.map(|it| (it, Color::WHITE)), marks.hint.map(|it| (it.0, YELLOW))];
    for (cell, colour) in framed.into_iter().flatten() {
        strokes(&outline(square(cell, 1.0)), 0.04, colour);
    }
    if let Some((cell, direction)) = marks.hint {
        let way = vector_of(direction);
        let (tail, tip) = (centre_of(cell) + way * 0.55, centre_of(cell) + way * 1.2);
        let barb = |side: f32| (tip - (way + way.perp() * side) * 0.26, tip);
        strokes(&[(tail, tip), barb(1.0), barb(-1.0)], 0.07, YELLOW);
    }
}

/// Lines with a dark rim.
pub(super) fn strokes(
    sketch: &mut Sketch,
    lines: &[(Vec2, Vec2)],
    (half_width, rim): (f32, f32),
    colour: Color,
) {
    for (half_width, colour) in [(half_width + rim, RIM), (half_width, colour)] {
        lines.iter().for_each(|&(from, to)| sketch.line(from, to, half_width, colour));
    }
}

pub(super) fn outline(area: Rect) -> [(Vec2, Vec2); 4] {
    let [a, b, c, d] = corners_of(area);
    [(a, b), (b, c), (c, d), (d, a)]
}
