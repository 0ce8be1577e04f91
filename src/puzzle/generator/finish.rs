//! Turns a room and a start into a level: solves it, takes away spare floor, and builds the walls.

use super::{
    backwards::Start,
    cells::{self, Cells},
    room::Room,
};
use crate::{
    dice::Dice,
    grid::{Cell, Grid, Size},
    puzzle::{
        Level,
        difficulty::{self, Rating},
        push::Step,
    },
};

/// A map that needs more is dropped, so that a hint for it never takes long.
const MOST_WORK: u64 = 12_000_000;
/// Smaller rooms hold so few good puzzles that a player would meet the same one twice.
const SMALLEST_FLOOR: u32 = 21;

pub struct Candidate {
    pub level: Level,
    pub solution: Vec<Step>,
    pub rating: Rating,
}

pub fn finish(mut room: Room, start: &Start, dice: &mut Dice) -> Option<Candidate> {
    let anywhere = cells::first(start.reach);
    let (steps, _) = difficulty::solve_and_rate(&build(&room, start.boxes, anywhere), MOST_WORK)?;
    let (approach, play) = steps.split_at(steps.iter().position(|step| step.pushes)?);
    let follow = |cell, step: &Step| room.frame.shift(cell, step.direction);
    let first_stand = approach.iter().fold(anywhere, follow);
    let (mut player, mut track) = (first_stand, first_stand);
    for step in play {
        player = follow(player, step);
        track |= player;
    }
    // Less floor allows no new solution, and this one stays, so it is still the shortest.
    trim(&mut room, track);
    if room.floor.count_ones() < SMALLEST_FLOOR {
        return None;
    }
    let reach = room.frame.flood(first_stand, room.floor & !start.boxes);
    let off_goals = reach & !room.goals;
    let player = cells::pick(if off_goals == 0 { reach } else { off_goals }, dice);
    let level = build(&room, start.boxes, player);
    let (solution, rating) = difficulty::solve_and_rate(&level, MOST_WORK)?;
    Some(Candidate { level, solution, rating })
}

/// Floor beside the solution's track stays if it offers a choice, or the walls would give the
/// solution away. All other floor off the track goes.
fn trim(room: &mut Room, track: Cells) {
    let used = track | room.goals;
    room.floor &= used | room.frame.beside(used);
    while let Some(cell) = cells::each(room.floor & !used).find(|&cell| is_spare(room, cell)) {
        room.floor ^= cell;
    }
}

/// A dead end, or a cell that is no place for a box, nor to push from, nor a way round one.
fn is_spare(room: &Room, cell: Cells) -> bool {
    let around = room.frame.beside(cell) & room.floor;
    let never_blocked = room.floor & !room.live_floor() & !cell;
    let bypass = room.frame.flood(cells::first(around), never_blocked) & never_blocked;
    around.count_ones() <= 1 || around & !bypass == 0
}

/// The smallest board that holds the room, with a wall wherever one touches the floor.
fn build(room: &Room, boxes: Cells, player: Cells) -> Level {
    let floor = || cells::each(room.floor).map(|cell| room.frame.cell(cell));
    let left = floor().map(|cell| cell.x).min().unwrap_or(0);
    let top = room.frame.cell(room.floor).y;
    let place = |cells| {
        let Cell { x, y } = room.frame.cell(cells);
        Cell::new(x - left + 1, y - top + 1)
    };
    let list = |cells| Vec::from_iter(cells::each(cells).map(place));
    let floor = list(room.floor);
    let size = floor.iter().fold(Size::new(0, 0), |size, cell| {
        Size::new(size.width.max(cell.x + 2), size.height.max(cell.y + 2))
    });
    let mut walls = Grid::filled(size, false);
    for cell in &floor {
        let around = Size::new(3, 3).cells_from(Cell::new(cell.x - 1, cell.y - 1));
        around.for_each(|cell| walls[cell] = true);
    }
    floor.iter().for_each(|&cell| walls[cell] = false);
    Level { walls, goals: list(room.goals), boxes: list(boxes), player: place(player) }
}
