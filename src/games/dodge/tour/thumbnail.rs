//! Pictures a stage by the first beats of its last pattern, in its first colour.

use super::{super::pictures::LEGEND, course::Course};
use crate::{
    grid::{Cell, Direction, Grid, Size},
    round::Scene,
};

const SIZE: Size = Size::new(19, 15);
const MIDDLE: Cell = Cell::new(9, 7);
const BOX: [&str; 3] = ["+-+", "| |", "+-+"];

pub(super) fn draw(text: &str) -> Scene {
    let (course, mut marks) = (Course::of_tidy(text), Grid::filled(SIZE, ' '));
    let beats = course.patterns.last().into_iter().flat_map(|pattern| &pattern.beats);
    for (out, beat) in (3..).step_by(2).zip(beats) {
        for (side, &mark) in Direction::ALL.into_iter().zip(beat).filter(|it| *it.1 != '.') {
            for out in out..=out + i32::from(mark == '=') {
                let row = (-out..=out)
                    .map(|aside| MIDDLE.steps(side, out).steps(side.clockwise(), aside));
                row.filter(|&cell| SIZE.contains(cell)).for_each(|cell| marks[cell] = '#');
            }
        }
    }
    let centre = Size::new(3, 3).cells_from(Cell::new(MIDDLE.x - 1, MIDDLE.y - 1));
    centre.zip(BOX.concat().chars()).for_each(|(cell, mark)| marks[cell] = mark);
    marks[MIDDLE.steps(Direction::Up, 2)] = '0';
    Scene { tint: Some(("ring", course.colours[0])), ..Scene::new(marks, LEGEND) }
}
