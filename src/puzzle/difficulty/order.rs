//! Reorders the pushes of a solution, so that it changes box as seldom as it can. A search that
//! counts only pushes hops between boxes for no reason, which would pass for difficulty.

use std::collections::BTreeMap;

use crate::{
    grid::{Cell, Direction},
    puzzle::{Level, push::Step, route},
};

/// The orders that are followed at once. The rest, which change box more often, are dropped.
const MOST_ORDERS: usize = 64;

#[derive(Clone, Copy)]
pub struct Push {
    /// An index into the level's boxes.
    pub mover: usize,
    pub direction: Direction,
    from: Cell,
}

impl Push {
    pub fn all(level: &Level, steps: &[Step]) -> Vec<Self> {
        let mut position = level.clone();
        let push = |&step: &Step| {
            let from = position.player.step(step.direction);
            let mover = position.boxes.iter().position(|&cell| cell == from);
            position.take(step);
            Some(Self { mover: mover?, direction: step.direction, from })
        };
        steps.iter().filter_map(push).collect()
    }
}

/// How many of its pushes each box has had, and which box had the last.
type Stage = (Vec<usize>, Option<usize>);

struct Order {
    boxes: Vec<Cell>,
    player: Cell,
    boxes_taken_up: u32,
    steps: Vec<Step>,
}

impl Order {
    fn cost(&self) -> (u32, usize) {
        (self.boxes_taken_up, self.steps.len())
    }
}

/// Each box keeps its path. Among orders with as few changes of box, the least walking wins.
pub fn tidy(level: &Level, steps: &[Step]) -> Vec<Step> {
    let given = Push::all(level, steps);
    let mut paths = vec![Vec::new(); level.boxes.len()];
    given.iter().for_each(|&push| paths[push.mover].push(push));
    let mut given_stage: Stage = (vec![0; paths.len()], None);
    let (boxes, player) = (level.boxes.clone(), level.player);
    let start = Order { boxes, player, boxes_taken_up: 0, steps: Vec::new() };
    let mut orders = vec![(given_stage.clone(), start)];
    for push in given {
        given_stage.0[push.mover] += 1;
        given_stage.1 = Some(push.mover);
        orders = Vec::from_iter(extend(level, &paths, &orders));
        // The given order is never dropped, so one of them is sure to reach the end.
        orders.sort_by_key(|(stage, order)| (*stage != given_stage, order.cost()));
        orders.truncate(MOST_ORDERS);
    }
    let best = orders.into_iter().map(|(_, order)| order).min_by_key(Order::cost);
    best.map_or_else(|| steps.to_vec(), |order| order.steps)
}

/// The cheapest way to each stage that is one push further.
fn extend(level: &Level, paths: &[Vec<Push>], orders: &[(Stage, Order)]) -> BTreeMap<Stage, Order> {
    let mut longer = BTreeMap::<Stage, Order>::new();
    for ((done, last), order) in orders {
        let mut blocked = level.walls.clone();
        order.boxes.iter().for_each(|&cell| blocked[cell] = true);
        let pushes = paths.iter().zip(done).filter_map(|(path, &done)| path.get(done));
        for &Push { mover, direction, from } in pushes {
            let (behind, ahead) = (from.step(direction.opposite()), from.step(direction));
            if blocked[ahead] {
                continue;
            }
            let Some(walk) = route::walk(&blocked, order.player, behind) else { continue };
            let mut next = Order {
                boxes: order.boxes.clone(),
                player: from,
                boxes_taken_up: order.boxes_taken_up + u32::from(*last != Some(mover)),
                steps: [&order.steps[..], &walk, &[Step { direction, pushes: true }]].concat(),
            };
            next.boxes[mover] = ahead;
            let mut stage = (done.clone(), Some(mover));
            stage.0[mover] += 1;
            if longer.get(&stage).is_none_or(|known| next.cost() < known.cost()) {
                longer.insert(stage, next);
            }
        }
    }
    longer
}
