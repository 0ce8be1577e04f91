//! Draws rooms with goals in them, and alters them a cell at a time.

use super::cells::{self, Cells, Frame};
use crate::{
    dice::Dice,
    grid::{Cell, Direction, Size},
};

const MOST_PATCHES: u32 = 40;

#[derive(Clone, Copy)]
pub struct Room {
    pub frame: Frame,
    pub floor: Cells,
    pub goals: Cells,
}

impl Room {
    /// Joins small rectangles until they cover about `area` cells. `None` if the result is not
    /// sound, or has no place for so many goals.
    pub fn draw(frame: Frame, area: u32, goals: u32, dice: &mut Dice) -> Option<Self> {
        let mut room = Self { frame, floor: 0, goals: 0 };
        for _ in 0..MOST_PATCHES {
            let patch = patch(frame, dice);
            let joined = Self { floor: room.floor | patch, ..room };
            if room.floor.count_ones() < area && joined.is_sound() {
                room = joined;
            }
        }
        for _ in 0..goals {
            room.goals |= room.place_for_a_goal(dice);
        }
        (room.floor.count_ones() >= area && room.goals.count_ones() == goals).then_some(room)
    }

    /// The room with one goal moved, or one cell turned from wall to floor or back.
    pub fn altered(mut self, dice: &mut Dice) -> Option<Self> {
        let goals = self.goals.count_ones();
        let walls = self.frame.set(self.frame.size.cells()) & !self.floor;
        match dice.below(3) {
            0 => self.goals ^= cells::pick(self.goals, dice) | self.place_for_a_goal(dice),
            1 => self.floor ^= cells::pick(self.floor & !self.goals, dice),
            _ => self.floor ^= cells::pick(walls & self.frame.beside(self.floor), dice),
        }
        (self.goals.count_ones() == goals && self.is_sound()).then_some(self)
    }

    /// The corners of the walls. The fewer, the calmer the room looks.
    pub fn corners(&self) -> u32 {
        let corners = Direction::ALL.map(|direction| {
            let [one, other] = [direction, direction.clockwise()].map(|it| self.floor_to(it));
            let diagonal = self.frame.shift(one, direction.anticlockwise());
            let (inner, outer) = (!one & !other, one & other & !diagonal);
            (self.floor & (inner | outer)).count_ones()
        });
        corners.iter().sum()
    }

    /// The cells from which a box that is alone might reach a goal.
    pub fn live_floor(&self) -> Cells {
        let pull = |live, side| live | self.frame.shift(live, side) & self.floor_to(side);
        let mut live = self.goals;
        loop {
            let wider = Direction::ALL.into_iter().fold(live, pull);
            if wider == live {
                return live;
            }
            live = wider;
        }
    }

    /// The floor that has more floor to that side of it.
    fn floor_to(&self, direction: Direction) -> Cells {
        self.floor & self.frame.shift(self.floor, direction.opposite())
    }

    /// A free cell that a box can be pushed onto, as often as not beside another goal.
    fn place_for_a_goal(&self, dice: &mut Dice) -> Cells {
        let with_run_up = |side: Direction| self.frame.shift(self.floor_to(side), side.opposite());
        let all = Direction::ALL.into_iter().fold(0, |all, side| all | with_run_up(side));
        let free = all & self.floor & !self.goals;
        let near = free & self.frame.beside(self.goals);
        cells::pick(if near != 0 && dice.one_in(2) { near } else { free }, dice)
    }

    /// In one piece, and with no clearing of three by four: that adds positions but no difficulty.
    fn is_sound(&self) -> bool {
        let narrow = |cells: Cells, direction| cells & self.frame.shift(cells, direction);
        let (left, up) = (Direction::Left, Direction::Up);
        let squares = [left, left, up, up].into_iter().fold(self.floor, narrow);
        narrow(squares, left) | narrow(squares, up) == 0
            && self.frame.flood(cells::first(self.floor), self.floor) == self.floor
    }
}

fn patch(frame: Frame, dice: &mut Dice) -> Cells {
    let shapes = [(2, 2), (2, 3), (3, 2), (3, 3), (1, 3), (3, 1), (2, 4), (4, 2)];
    let (width, height) = dice.pick(&shapes).unwrap_or_default();
    let mut place = |space: i32| dice.below(space.max(0) as u32 + 1) as i32;
    let corner = Cell::new(place(frame.size.width - width), place(frame.size.height - height));
    frame.set(Size::new(width, height).cells_from(corner))
}
