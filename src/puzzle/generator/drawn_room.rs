//! A room that somebody has drawn, and a search that pulls boxes about in it. Such a room is too
//! large for a `Frame`, so here a bit stands for a floor cell, and not for a place in a rectangle.

use std::collections::HashSet;

use crate::{
    dice::Dice,
    grid::{Cell, Direction},
};

pub type Cells = u128;

pub struct DrawnRoom {
    cells: Vec<Cell>,
    /// For each cell, the floor next to it in each direction, or else the empty set.
    next: Vec<[Cells; 4]>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub boxes: Cells,
    /// Where the player can walk.
    pub reach: Cells,
}

fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        index
    })
}

impl DrawnRoom {
    pub const MOST_CELLS: usize = Cells::BITS as usize;

    /// `None` if there are too many cells.
    pub fn new(cells: Vec<Cell>) -> Option<Self> {
        let mut room =
            (cells.len() <= Self::MOST_CELLS).then_some(Self { cells, next: Vec::new() })?;
        let around = |cell: &Cell| Direction::ALL.map(|way| room.set(&[cell.step(way)]));
        room.next = room.cells.iter().map(around).collect();
        Some(room)
    }

    pub fn set(&self, cells: &[Cell]) -> Cells {
        let members = self.cells.iter().enumerate().filter(|it| cells.contains(it.1));
        members.fold(0, |set, (index, _)| set | 1 << index)
    }

    pub fn list(&self, cells: Cells) -> Vec<Cell> {
        each(cells).map(|index| self.cells[index]).collect()
    }

    pub fn floor(&self) -> Cells {
        self.set(&self.cells)
    }

    fn beside(&self, cells: Cells) -> Cells {
        each(cells).flat_map(|index| self.next[index]).fold(0, |all, next| all | next)
    }

    /// Where a pull takes the box on a cell, and the player.
    fn pulls_from(&self, index: usize) -> impl Iterator<Item = (Cells, Cells)> {
        let pull = move |way: usize| {
            let to = self.next[index][way];
            Some((to, self.next[each(to).next()?][way])).filter(|it| it.1 != 0)
        };
        (0..4).filter_map(pull)
    }

    /// So many cells that a box can be pushed to. Half of them touch another, which makes the order
    /// matter. `None` if there are too few.
    pub fn pick_goals(&self, count: u32, dice: &mut Dice) -> Option<Cells> {
        (0..count).try_fold(0, |goals: Cells, _| {
            let near = if dice.one_in(2) { self.beside(goals) } else { 0 };
            let [near, all] = [near, self.floor()].map(|cells| {
                Vec::from_iter(
                    each(cells & !goals).filter(|&it| self.pulls_from(it).next().is_some()),
                )
            });
            Some(goals | 1 << dice.pick(&near).or_else(|| dice.pick(&all))?)
        })
    }

    pub fn position(&self, boxes: Cells, player: Cells) -> Position {
        let (mut reach, mut frontier) = (player, player);
        while frontier != 0 {
            frontier = self.beside(frontier) & !boxes & !reach;
            reach |= frontier;
        }
        Position { boxes, reach }
    }

    /// One for each region that the boxes cut the floor into.
    pub fn solved_positions(&self, goals: Cells) -> Vec<Position> {
        let (mut open, mut all) = (self.floor() & !goals, Vec::new());
        while let Some(index) = each(open).next() {
            let position = self.position(goals, 1 << index);
            open &= !position.reach;
            all.push(position);
        }
        all
    }

    /// For each cell, the pushes from there to the nearest goal.
    fn distances(&self, goals: Cells) -> Vec<u32> {
        let (mut distances, mut seen, mut layer) = (vec![0; self.cells.len()], goals, goals);
        let mut distance = 0;
        while layer != 0 {
            distance += 1;
            layer = each(layer).flat_map(|it| self.pulls_from(it)).fold(0, |all, it| all | it.0)
                & !seen;
            seen |= layer;
            each(layer).for_each(|index| distances[index] = distance);
        }
        distances
    }

    /// A position for each number of pulls after `layer`, up to `depth`. Of each layer only the
    /// `width` that are farthest from the goals go on, so one may also be reached in fewer.
    pub fn pull(
        &self,
        mut layer: Vec<Position>,
        goals: Cells,
        (depth, width): (usize, usize),
        dice: &mut Dice,
    ) -> Vec<Position> {
        let (distances, mut found) = (self.distances(goals), Vec::new());
        let mut seen = HashSet::<Position>::from_iter(layer.iter().copied());
        while found.len() < depth {
            let mut next = Vec::new();
            for Position { boxes, reach } in layer {
                for index in each(boxes) {
                    for (to, player) in
                        self.pulls_from(index).filter(|it| it.0 & reach != 0 && it.1 & reach != 0)
                    {
                        let position = self.position(boxes ^ 1 << index ^ to, player);
                        if seen.insert(position) {
                            let distance: u32 = each(position.boxes).map(|it| distances[it]).sum();
                            let loose = (position.boxes & !goals).count_ones();
                            next.push((8 * loose + 2 * distance + dice.below(8), position));
                        }
                    }
                }
            }
            next.sort_by_key(|it| std::cmp::Reverse(it.0));
            layer = next.into_iter().take(width).map(|it| it.1).collect();
            let Some(&farthest) = layer.first() else { break };
            found.push(farthest);
        }
        found
    }
}
