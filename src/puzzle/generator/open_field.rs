//! Classic Bombs maps: an open field with scattered boxes and goals, proven solvable.

use super::planner;
use crate::{
    dice::Dice,
    grid::{Cell, Grid, Size},
    puzzle::{Level, push::Step},
};

const SIZE: Size = Size::new(20, 20);
const MOST_BOXES: usize = 8;
const LAST_PLACE_FOR_PLAYER: Cell = Cell::new(1, 15);
const LAST_ROW: i32 = 18;

/// The map of `seed`, with a solution. Maps that the planner cannot solve are drawn again.
pub fn deal(seed: u64) -> (Level, Vec<Step>) {
    let mut dice = Dice::new(seed);
    loop {
        let level = scatter(&mut dice);
        if let Some(solution) = planner::plan(&level).filter(|steps| !steps.is_empty()) {
            return (level, solution);
        }
    }
}

fn scatter(dice: &mut Dice) -> Level {
    let mut walls = Grid::filled(SIZE, false);
    let (mut boxes, mut goals) = (Vec::new(), Vec::new());
    let mut player = None;
    for cell in SIZE.cells() {
        let is_clear_of_walls = (2..=17).contains(&cell.x) && (2..=17).contains(&cell.y);
        if SIZE.is_border(cell) {
            walls[cell] = true;
        } else if player.is_none() && (cell == LAST_PLACE_FOR_PLAYER || dice.one_in(50)) {
            player = Some(cell);
        } else if boxes.len() < MOST_BOXES && is_clear_of_walls && dice.one_in(30) {
            boxes.push(cell);
        } else if goals.len() < boxes.len() && (cell.y == LAST_ROW || dice.one_in(10)) {
            goals.push(cell);
        }
    }
    Level { walls, goals, boxes, player: player.unwrap_or(LAST_PLACE_FOR_PLAYER) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::formats::level;

    #[test]
    fn ten_thousand_maps_have_the_figures_of_the_original() {
        let (mut boxes, mut full, mut redrawn) = (0, 0, 0);
        for seed in 0..10_000 {
            let (level, _) = deal(seed);
            assert_eq!(level.boxes.len(), level.goals.len(), "seed {seed}");
            assert!(SIZE.cells().all(|cell| level.walls[cell] == SIZE.is_border(cell)));
            boxes += level.boxes.len();
            full += usize::from(level.boxes.len() == 8);
            redrawn += usize::from(level != scatter(&mut Dice::new(seed)));
        }
        println!("{boxes} boxes, {full} maps with eight, {redrawn} redrawn");
        assert!((70_500..71_500).contains(&boxes), "7.1 boxes a map");
        assert!((6_050..6_350).contains(&full), "eight on 62% of maps");
        assert!((1..100).contains(&redrawn), "under 1% are drawn again");
    }

    #[test]
    fn the_planner_gives_up_on_a_block_of_four() {
        let block = level("########|#@     #|# $$ ..#|# $$ ..#|#      #|########");
        assert_eq!(planner::plan(&block), None);
    }
}
