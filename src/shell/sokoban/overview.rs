//! On a board that is too large for its room, a small map of all of it. On one whose tiles are too
//! small to tell apart, a frame round the player.

use bevy::prelude::*;

use super::{
    current::CurrentLevel,
    exhibit::Exhibit,
    marks::{YELLOW, outline, strokes},
};
use crate::{
    grid::{Cell, Size},
    puzzle::draft::{Brush, Piece},
    shell::{
        board::{Drawing, Placement, Sketch, centre_of, corners_of},
        state::Screen,
        theme::Palette,
    },
};

/// In logical pixels.
const LONGEST_SIDE: f32 = 120.0;
const SMALLEST_CLEAR_TILE: f32 = 11.0;
/// A larger board is sampled, and only so many of its boxes are shown.
const MOST_CELLS_ACROSS: i32 = 50;
const MOST_BOXES: usize = 300;

struct Plan<'a> {
    size: Size,
    is_wall: &'a dyn Fn(Cell) -> bool,
    boxes: &'a [Cell],
    player: Option<Cell>,
}

pub(super) fn plugin(app: &mut App) {
    let is_shown = |screen: Res<State<Screen>>| screen.can_zoom();
    app.add_systems(
        PostUpdate,
        draw.run_if(resource_exists::<Sketch>.and_then(is_shown)).in_set(Drawing::Annotate),
    );
}

fn draw(
    (level, exhibit): (Option<Res<CurrentLevel>>, Option<Res<Exhibit>>),
    (screen, board, palette): (Res<State<Screen>>, Res<Placement>, Res<Palette>),
    mut sketch: ResMut<Sketch>,
) {
    if let Some(level) = level {
        let is_wall = &|cell| level.walls[cell];
        Plan { size: level.size(), is_wall, boxes: &level.boxes, player: Some(level.player) }.draw(
            &board,
            &palette,
            &mut sketch,
        );
    } else if let Some(Exhibit { board: draft, .. }) =
        exhibit.as_deref().filter(|_| screen.is_workbench())
    {
        let (is_wall, boxes) = (
            &|cell| draft.at(cell).is_wall(),
            &Vec::from_iter(draft.cells_with(Brush::Piece(Piece::Box))),
        );
        Plan { size: draft.size(), is_wall, boxes, player: draft.player() }.draw(
            &board,
            &palette,
            &mut sketch,
        );
    }
}

impl Plan<'_> {
    fn draw(&self, board: &Placement, palette: &Palette, sketch: &mut Sketch) {
        // The sketch counts in cells.
        let pixel = board.pixel_ratio / board.tile_px.max(1.0);
        let spot = |centre, side: f32| Rect::from_center_size(centre, Vec2::splat(side * pixel));
        if let Some(player) =
            self.player.filter(|_| board.tile_px < SMALLEST_CLEAR_TILE * board.pixel_ratio)
        {
            strokes(sketch, &outline(spot(centre_of(player), 26.0)), (pixel, pixel), YELLOW);
        }
        let (cells, room) =
            (IVec2::new(self.size.width, self.size.height).as_vec2(), board.on_board(board.area));
        if (cells - room.size()).max_element() < 1.0 {
            return;
        }
        let scale =
            (LONGEST_SIDE * pixel).min(0.3 * room.size().min_element()) / cells.max_element();
        let corner =
            Vec2::new(room.max.x - cells.x * scale - 8.0 * pixel, room.min.y + 8.0 * pixel);
        let on_map =
            |part: Rect| Rect::from_corners(corner + part.min * scale, corner + part.max * scale);
        let whole = Rect::from_corners(Vec2::ZERO, cells);
        sketch.fill(corners_of(on_map(whole).inflate(5.0 * pixel)), palette.dim);
        sketch.fill(corners_of(on_map(whole).inflate(4.0 * pixel)), palette.panel);

        let step = (self.size.width.max(self.size.height) - 1) / MOST_CELLS_ACROSS + 1;
        let samples = |length: i32| {
            (0..length)
                .step_by(step as usize)
                .map(move |it| if it + step >= length { (it, length - 1) } else { (it, it) })
        };
        for (top, y) in samples(self.size.height) {
            let row = Vec::from_iter(
                samples(self.size.width).map(|(left, x)| (left, (self.is_wall)(Cell::new(x, y)))),
            );
            for run in row.chunk_by(|one, next| one.1 == next.1).filter(|run| run[0].1) {
                let part =
                    IRect::new(run[0].0, top, run[run.len() - 1].0 + step, top + step).as_rect();
                sketch.fill(corners_of(on_map(part.intersect(whole))), palette.dim);
            }
        }
        let place = |cell| corner + centre_of(cell) * scale;
        for &cell in self.boxes.iter().take(MOST_BOXES) {
            sketch.fill(corners_of(spot(place(cell), (scale / pixel).max(2.0))), palette.accent);
        }
        strokes(sketch, &outline(on_map(room.intersect(whole))), (0.5 * pixel, 0.0), palette.text);
        if let Some(player) = self.player {
            strokes(sketch, &[(place(player), place(player))], (3.0 * pixel, 1.5 * pixel), YELLOW);
        }
    }
}
