//! The editor's help: boxes and goals for walls that somebody has drawn, and a harder start for a
//! level. Boxes are only ever pulled from their goals, so every result can be solved.

use serde::{Deserialize, Serialize};

use super::{
    MEMORY_BYTES, Tier,
    drawn_room::{Cells, DrawnRoom, Position},
};
use crate::{
    dice::Dice,
    grid::Cell,
    phrase::{Phrase, phrase},
    puzzle::{
        difficulty,
        draft::{Brush, Draft, Piece},
        moves::count_pushes,
        solver::{self, Verdict},
    },
};

const CELLS_FOR_A_BOX: usize = 4;
/// A room of this many cells gets one box more.
const ROOMY: usize = 40;
const WORK_TO_RATE: u64 = 8_000_000;
const REPORTS_FOR_A_PAR: u32 = 800;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    NoRoom,
    /// With the cells that it takes.
    TooSmall(usize),
    TooLarge,
    NoPuzzle,
    NoHarderStart,
}

/// Replaces the boxes, the goals and the player in the room. It tries several placings of the
/// goals, as long as it may `keep_going`.
pub fn fill(
    draft: &Draft,
    tier: Tier,
    seed: u64,
    keep_going: &dyn Fn() -> bool,
) -> Result<Draft, Refusal> {
    let (fewest_boxes, pushes, tries) = match tier {
        Tier::Classic | Tier::Easy => (2, 11, 6),
        Tier::Medium => (3, 22, 14),
        Tier::Hard => (4, 45, 30),
    };
    let cells = room_of(draft)?;
    let boxes = fewest_boxes + usize::from(cells.len() >= ROOMY);
    if cells.len() < (boxes + 1) * CELLS_FOR_A_BOX {
        return Err(Refusal::TooSmall((boxes + 1) * CELLS_FOR_A_BOX));
    }
    let (room, mut dice) = (DrawnRoom::new(cells).ok_or(Refusal::TooLarge)?, Dice::new(seed));
    let mut bare = draft.clone();
    draft
        .size()
        .cells()
        .filter(|&it| !draft.at(it).is_wall())
        .for_each(|it| bare.paint(it, Brush::Floor));

    let mut attempt = || {
        let goals = room.pick_goals(boxes as u32, &mut dice)?;
        let start =
            *room.pull(room.solved_positions(goals), goals, (pushes, 400), &mut dice).last()?;
        let filled = place(&bare, &room, start, goals, &mut dice);
        let (_, rating) = difficulty::solve_and_rate(&filled.level().ok()?, WORK_TO_RATE)?;
        Some((rating.score, filled))
    };
    let found = (0..4 * tries).take_while(|_| keep_going()).filter_map(|_| attempt()).take(tries);
    found.max_by_key(|it| it.0).map(|it| it.1).ok_or(Refusal::NoPuzzle)
}

/// Keeps the walls and the goals, and finds a start with a higher par.
pub fn harden(draft: &Draft, seed: u64, keep_going: &dyn Fn() -> bool) -> Result<Draft, Refusal> {
    let level = draft.level().map_err(|_| Refusal::NoRoom)?;
    let (room, mut dice) =
        (DrawnRoom::new(room_of(draft)?).ok_or(Refusal::TooLarge)?, Dice::new(seed));
    let (goals, par) = (room.set(&level.goals), par_of(draft).ok_or(Refusal::NoHarderStart)?);

    // Both onwards from the present start, and afresh from the goals.
    let present = room.position(room.set(&level.boxes), room.set(&[level.player]));
    let onwards =
        if par > 0 { room.pull(vec![present], goals, (12, 1000), &mut dice) } else { Vec::new() };
    let afresh = room.pull(room.solved_positions(goals), goals, (par + 24, 3000), &mut dice);
    let starts =
        [afresh, onwards].into_iter().flat_map(|it| it.into_iter().rev().step_by(3).take(5));

    let drafts =
        starts.take_while(|_| keep_going()).map(|it| place(draft, &room, it, goals, &mut dice));
    let harder = drafts.filter_map(|it| Some((par_of(&it).filter(|&own| own > par)?, it)));
    harder.max_by_key(|it| it.0).map(|it| it.1).ok_or(Refusal::NoHarderStart)
}

/// It is 0 where there is no solution, so that any start that has one is better.
fn par_of(draft: &Draft) -> Option<usize> {
    let mut reports = 0..REPORTS_FOR_A_PAR;
    match solver::solve(&draft.tidy_level().ok()?, MEMORY_BYTES, &mut |_| reports.next().is_some())
    {
        Verdict::Solved { steps, .. } => Some(count_pushes(&steps)),
        Verdict::Unsolvable => Some(0),
        Verdict::Stopped | Verdict::OutOfMemory => None,
    }
}

/// The enclosed region that has the player, or else the largest.
fn room_of(draft: &Draft) -> Result<Vec<Cell>, Refusal> {
    let (mut done, mut largest) = (draft.outside(), Vec::new());
    for cell in draft.player().into_iter().chain(draft.size().cells()) {
        if !done[cell] && !draft.at(cell).is_wall() {
            let region = draft.region(cell);
            let cells = Vec::from_iter(draft.size().cells().filter(|&it| region[it]));
            if draft.at(cell).piece == Some(Piece::Player) {
                return Ok(cells);
            }
            cells.iter().for_each(|&it| done[it] = true);
            largest = std::cmp::max_by_key(cells, largest, Vec::len);
        }
    }
    if largest.is_empty() { Err(Refusal::NoRoom) } else { Ok(largest) }
}

fn place(draft: &Draft, room: &DrawnRoom, start: Position, goals: Cells, dice: &mut Dice) -> Draft {
    let mut draft = draft.clone();
    let player = dice.pick(&room.list(start.reach & !goals)).or(room.list(start.reach).pop());
    for (cells, brush) in [
        (room.list(room.floor()), Brush::Floor),
        (room.list(goals), Brush::Goal),
        (room.list(start.boxes), Brush::Piece(Piece::Box)),
        (Vec::from_iter(player), Brush::Piece(Piece::Player)),
    ] {
        cells.into_iter().for_each(|cell| draft.paint(cell, brush));
    }
    draft
}

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoRoom => phrase!("furnish-no-room"),
            Refusal::TooSmall(count) => phrase!("furnish-too-small", count = count),
            Refusal::TooLarge => phrase!("furnish-too-large", count = DrawnRoom::MOST_CELLS),
            Refusal::NoPuzzle => phrase!("furnish-no-puzzle"),
            Refusal::NoHarderStart => phrase!("furnish-no-harder"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{grid::Size, puzzle::formats::level};

    const WALL: Brush = Brush::Piece(Piece::Wall);

    fn cells(draft: &Draft, brush: Brush) -> Vec<Cell> {
        draft.cells_with(brush).collect()
    }

    #[test]
    fn any_filled_room_keeps_its_walls_and_can_be_solved() {
        let (mut dice, mut pars) = (Dice::new(1), [0, 0, 0]);
        for seed in 0..6 {
            let mut room = Draft::room(Size::new(8, 7));
            (0..5).for_each(|_| {
                room.paint(Cell::new(1 + dice.below(6) as i32, 1 + dice.below(5) as i32), WALL)
            });
            for (tier, total) in [Tier::Easy, Tier::Medium, Tier::Hard].into_iter().zip(&mut pars) {
                let filled = fill(&room, tier, seed, &|| true).unwrap();
                assert_eq!(cells(&filled, WALL), cells(&room, WALL));
                *total += par_of(&filled).filter(|&par| par > 0).expect("it has a solution");
            }
        }
        assert!(pars[0] < pars[1] && pars[1] < pars[2], "{pars:?}");
    }

    #[test]
    fn a_room_that_cannot_be_filled_says_why() {
        let mut open = Draft::room(Size::new(7, 7));
        open.paint(Cell::new(0, 3), Brush::Floor);
        for (room, refusal) in [
            (open, Refusal::NoRoom),
            (Draft::room(Size::new(5, 5)), Refusal::TooSmall(12)),
            (Draft::room(Size::new(14, 14)), Refusal::TooLarge),
        ] {
            assert_eq!(fill(&room, Tier::Easy, 0, &|| true), Err(refusal));
        }
    }

    #[test]
    fn a_harder_start_keeps_the_goals_until_there_is_none() {
        let first =
            Draft::from(&level("########|#      #|#@$.#  #|# $.   #|#      #|#      #|########"));
        let (mut draft, mut par) = (first.clone(), 2);
        while let Ok(harder) = harden(&draft, 1, &|| true) {
            assert_eq!(
                [WALL, Brush::Goal].map(|it| cells(&harder, it)),
                [WALL, Brush::Goal].map(|it| cells(&first, it))
            );
            assert!(par_of(&harder) > Some(par));
            (par, draft) = (par_of(&harder).unwrap(), harder);
        }
        assert!(par > 4, "{par}");
    }
}
