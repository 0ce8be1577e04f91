//! The cheapest way to give each box a goal of its own, by the Hungarian method.

use super::meter::{Halt, Meter};

const NO_BOX: usize = usize::MAX;

/// Boxes and goals are counted from 0. After one box moves, only that box need be placed again.
#[derive(Default)]
pub struct Assignment {
    box_of_goal: Vec<usize>,
    box_prices: Vec<i64>,
    goal_prices: Vec<i64>,
    /// While a box is placed: the cheapest path to each goal, and the goal before it on that path.
    paths: Vec<(i64, Option<usize>)>,
    unsettled: Vec<usize>,
}

impl Assignment {
    /// `costs[box][goal]` is in pushes.
    pub fn cheapest(costs: &[Vec<u32>], meter: &mut Meter) -> Result<Self, Halt> {
        let (mut assignment, rows) =
            (Self::default(), Vec::from_iter(costs.iter().map(|it| &it[..])));
        assignment.reset(rows.len());
        for index in 0..rows.len() {
            meter.spend(assignment.place(index, &rows) / 4)?;
        }
        Ok(assignment)
    }

    pub fn goal_prices(&self) -> &[i64] {
        &self.goal_prices
    }

    /// The box of each goal.
    pub fn boxes(&self) -> impl Iterator<Item = usize> {
        self.box_of_goal.iter().copied()
    }

    pub fn reset(&mut self, count: usize) {
        self.box_of_goal.clear();
        self.box_of_goal.resize(count, NO_BOX);
        for prices in [&mut self.box_prices, &mut self.goal_prices] {
            prices.clear();
            prices.resize(count, 0);
        }
    }

    pub fn assign(&mut self, other: &Self) {
        self.box_of_goal.clone_from(&other.box_of_goal);
        self.box_prices.clone_from(&other.box_prices);
        self.goal_prices.clone_from(&other.goal_prices);
    }

    /// Finds a goal for one box, moving others aside. `costs[box][goal]` is in pushes. Returns
    /// the work that it took.
    pub fn place(&mut self, placed: usize, costs: &[&[u32]]) -> usize {
        let Self { box_of_goal, box_prices, goal_prices, paths, unsettled } = self;
        if let Some(owner) = box_of_goal.iter_mut().find(|owner| **owner == placed) {
            *owner = NO_BOX;
        }
        let count = costs.len();
        paths.clear();
        paths.resize(count, (i64::MAX, None));
        unsettled.clear();
        unsettled.extend(0..count);
        box_prices[placed] = 0;
        // Dijkstra's search for the nearest free goal. The prices keep its edges from being negative.
        let (mut mover, mut via, mut length, mut open) = (placed, None, 0, count);
        let mut goal = loop {
            let (mut nearest, mut shortest) = (0, i64::MAX);
            for (index, &goal) in unsettled[..open].iter().enumerate() {
                let path =
                    length + i64::from(costs[mover][goal]) - box_prices[mover] - goal_prices[goal];
                if path < paths[goal].0 {
                    paths[goal] = (path, via);
                }
                if paths[goal].0 < shortest
                    || paths[goal].0 == shortest && box_of_goal[goal] == NO_BOX
                {
                    (nearest, shortest) = (index, paths[goal].0);
                }
            }
            let goal = unsettled[nearest];
            open -= 1;
            unsettled.swap(nearest, open);
            (mover, via, length) = (box_of_goal[goal], Some(goal), shortest);
            if mover == NO_BOX {
                break goal;
            }
        };
        box_prices[placed] = length;
        for &settled in &unsettled[open + 1..] {
            let slack = length - paths[settled].0;
            goal_prices[settled] -= slack;
            box_prices[box_of_goal[settled]] += slack;
        }
        while let Some(earlier) = paths[goal].1 {
            box_of_goal[goal] = box_of_goal[earlier];
            goal = earlier;
        }
        box_of_goal[goal] = placed;
        (count - open + 2) * count / 2
    }

    pub fn total(&self, costs: &[&[u32]]) -> u32 {
        self.box_of_goal.iter().enumerate().map(|(goal, &owner)| costs[owner][goal]).sum()
    }
}
