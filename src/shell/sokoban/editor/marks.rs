//! What the editor draws over its board: dead cells, the solution, the selection and the cursor.

use bevy::prelude::*;

use super::{tools::Hand, watch::Watch, work::Work};
use crate::{
    grid::{Cell, Direction, Grid},
    puzzle::{draft::Draft, push::Step},
    shell::{
        board::{Drawing, Placement, Sketch, centre_of, corners_of},
        input::Legend,
        sokoban::marks::{RIM_WIDTH, YELLOW, outline, strokes},
        state::{Activity, in_front},
    },
};

const SHADE: Color = Color::srgba(0.75, 0.08, 0.1, 0.36);
const BLUE: Color = Color::srgb(0.45, 0.8, 1.0);
/// In physical pixels. Smaller tiles get no grid, and their dead cells no stripe.
const SMALLEST_RULED_TILE: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    let is_shown = resource_exists::<Sketch>.and_then(in_front(Activity::Editing));
    app.add_systems(PostUpdate, draw.run_if(is_shown).in_set(Drawing::Annotate));
}

fn span(first: Cell, last: Cell) -> Rect {
    Rect::from_corners(centre_of(first) - 0.5, centre_of(last) + 0.5)
}

fn draw(
    (work, hand, watch): (Res<Work>, Res<Hand>, Res<Watch>),
    (placement, legend): (Res<Placement>, Res<Legend>),
    mut sketch: ResMut<Sketch>,
) {
    let (board, pixel) = (&work.level.board, placement.pixel_ratio / placement.tile_px.max(1.0));
    let (size, is_ruled) = (board.size(), placement.tile_px >= SMALLEST_RULED_TILE);
    let whole = span(Cell::new(0, 0), Cell::new(size.width - 1, size.height - 1));
    let seen = placement.on_board(placement.window).inflate(1.0);

    let rule = Color::srgba(0.5, 0.5, 0.5, 0.22);
    for x in (0..=size.width).filter(|_| is_ruled).map(|x| x as f32) {
        sketch.under.line(Vec2::new(x, 0.0), Vec2::new(x, whole.max.y), 0.5 * pixel, rule);
    }
    for y in (0..=size.height).filter(|_| is_ruled).map(|y| y as f32) {
        sketch.under.line(Vec2::new(0.0, y), Vec2::new(whole.max.x, y), 0.5 * pixel, rule);
    }
    for run in watch.dead_cells.chunk_by(|one, &next| one.step(Direction::Right) == next) {
        sketch.under.fill(corners_of(span(run[0], run[run.len() - 1])), SHADE);
    }
    for &cell in watch.dead_cells.iter().filter(|&&it| is_ruled && seen.contains(centre_of(it))) {
        let [_, top_right, _, bottom_left] = corners_of(span(cell, cell).inflate(-0.3));
        sketch.under.soft_line(top_right, bottom_left, 0.06, Color::srgb(0.85, 0.12, 0.12));
    }
    if let Some(steps) = watch.verdict.solution().filter(|_| watch.shows_solution) {
        draw_solution(board, steps, seen, &mut sketch);
    }

    let widths = (0.04_f32.max(pixel), RIM_WIDTH.max(pixel));
    if let Some(area) = hand.selection {
        let last =
            Cell::new(area.corner.x + area.size.width - 1, area.corner.y + area.size.height - 1);
        sketch.fill(
            corners_of(span(area.corner, last)),
            BLUE.with_alpha(if hand.is_moving() { 0.06 } else { 0.18 }),
        );
        strokes(&mut sketch, &outline(span(area.corner, last)), widths, BLUE);
    }
    if !legend.is_touch() {
        strokes(&mut sketch, &outline(span(hand.cursor, hand.cursor)), widths, Color::WHITE);
    }
}

/// An arrow for each push, and a ring on floor that neither the player nor a box ever enters.
fn draw_solution(board: &Draft, steps: &[Step], seen: Rect, sketch: &mut Sketch) {
    let Some(mut player) = board.player() else { return };
    let (mut unused, mut pushes) = (board.region(player), Grid::filled(board.size(), [false; 4]));
    unused[player] = false;
    for step in steps {
        let shift = step.forwards(player);
        (player, unused[shift.player]) = (shift.player, false);
        if let Some((from, to)) = shift.moved_box {
            (unused[to], pushes[from][step.direction as usize]) = (false, true);
        }
    }
    let mut arrows = Vec::new();
    for cell in board.size().cells().filter(|&it| seen.contains(centre_of(it))) {
        if unused[cell] && board.at(cell).piece.is_none() {
            strokes(sketch, &outline(span(cell, cell).inflate(-0.38)), (0.025, 0.03), BLUE);
        }
        for direction in Direction::ALL.into_iter().filter(|&it| pushes[cell][it as usize]) {
            // To one side, so that a push and its way back are both seen.
            let way = centre_of(cell.step(direction)) - centre_of(cell);
            let [tail, tip] =
                [0.25, 0.8].map(|along| centre_of(cell) + way * along + way.perp() * 0.13);
            let barb = |side: f32| (tip - (way + way.perp() * side * 0.7) * 0.14, tip);
            arrows.extend([(tail, tip), barb(1.0), barb(-1.0)]);
        }
    }
    strokes(sketch, &arrows, (0.028, 0.03), YELLOW);
}
