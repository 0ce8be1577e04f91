//! Where one box can be pushed while nothing else moves, and the best way to each such place: the
//! fewest pushes, and then the fewest steps. It is quick enough for a frame on the largest board.

use std::collections::VecDeque;

use super::{
    Level,
    passages::Passages,
    push::{Content, Step},
    route::Walker,
};
use crate::grid::{Cell, Direction, Grid};

pub struct BoxRoutes {
    /// The walls and the other boxes.
    blocked: Grid<bool>,
    passages: Passages,
    player: Cell,
    from: Cell,
    /// The fewest pushes that bring the box to each cell, by the direction of the last. 0 is never.
    pushes: Grid<[u32; 4]>,
}

/// The box has just been pushed this way onto this cell.
#[derive(Clone, Copy)]
struct Push {
    cell: Cell,
    direction: Direction,
}

impl Push {
    /// Where the box was, and so where the player is.
    fn left(self) -> Cell {
        self.cell.step(self.direction.opposite())
    }

    /// Where the player stood to make it.
    fn stand(self) -> Cell {
        self.cell.steps(self.direction, -2)
    }
}

impl BoxRoutes {
    /// For the box on `from`.
    pub fn new(level: &Level, from: Cell) -> Self {
        let blocked = level.blocked(Some(from));
        let (passages, pushes) =
            (Passages::new(&blocked, from), Grid::filled(level.size(), [0; 4]));
        let mut routes = Self { blocked, passages, player: level.player, from, pushes };
        let mut walker = Walker::new(&routes.blocked);
        let first = Direction::ALL.into_iter().filter_map(|way| routes.push_from(from, way));
        let first =
            first.filter(|push| walker.walk(Some(from), level.player, push.stand()).is_some());
        let mut waiting = VecDeque::from_iter(first);
        waiting.iter().for_each(|push| routes.pushes[push.cell][push.direction as usize] = 1);
        while let Some(last) = waiting.pop_front() {
            for direction in Direction::ALL {
                if let Some(next) = routes.push_from(last.cell, direction)
                    && routes.count(next) == 0
                    && routes.can_follow(last, next)
                {
                    routes.pushes[next.cell][direction as usize] = routes.count(last) + 1;
                    waiting.push_back(next);
                }
            }
        }
        routes
    }

    /// Every other cell that the box can reach, in reading order.
    pub fn destinations(&self) -> Vec<Cell> {
        let cells = self.pushes.size().cells();
        cells.filter(|&cell| cell != self.from && self.pushes[cell] != [0; 4]).collect()
    }

    pub fn to(&self, destination: Cell) -> Option<Vec<Step>> {
        let fewest = self.pushes.get(destination)?.iter().copied().filter(|&it| it > 0).min()?;
        let mut walker = Walker::new(&self.blocked);
        let mut walk_between =
            |player, push: Push| walker.walk(Some(push.left()), player, push.stand());

        // Going back from the destination, each push learns its fewest steps to the end, and the
        // push that comes next on that way.
        let mut onward = Grid::filled(self.blocked.size(), [(usize::MAX, Direction::Up); 4]);
        let mut layer = Vec::from_iter(self.arrivals(destination, fewest));
        layer.iter().for_each(|push| onward[push.cell][push.direction as usize].0 = 0);
        for count in (1..fewest).rev() {
            for next in std::mem::take(&mut layer) {
                let rest = onward[next.cell][next.direction as usize].0;
                for push in
                    self.arrivals(next.left(), count).filter(|&it| self.can_follow(it, next))
                {
                    let steps = rest + walk_between(push.left(), next)?.len();
                    let known = &mut onward[push.cell][push.direction as usize];
                    layer.extend((known.0 == usize::MAX).then_some(push));
                    if steps < known.0 {
                        *known = (steps, next.direction);
                    }
                }
            }
        }

        let rest = |push: Push| onward[push.cell][push.direction as usize];
        let whole = |push| Some((walk_between(self.player, push)?.len() + rest(push).0, push));
        let (_, mut push) = layer.into_iter().filter_map(whole).min_by_key(|it| it.0)?;
        let (mut player, mut steps) = (self.player, Vec::new());
        for _ in 0..fewest {
            steps.extend(walk_between(player, push)?);
            steps.push(Step { direction: push.direction, pushes: true });
            let direction = rest(push).1;
            (player, push) = (push.left(), Push { cell: push.cell.step(direction), direction });
        }
        Some(steps)
    }

    fn count(&self, push: Push) -> u32 {
        self.pushes[push.cell][push.direction as usize]
    }

    /// The pushes onto `cell` that come after exactly `count - 1` others at best.
    fn arrivals(&self, cell: Cell, count: u32) -> impl Iterator<Item = Push> {
        let all = Direction::ALL.into_iter().map(move |direction| Push { cell, direction });
        all.filter(move |&push| self.count(push) == count)
    }

    /// The push of the box on `cell`, if there is room for it and for the player.
    fn push_from(&self, cell: Cell, direction: Direction) -> Option<Push> {
        let content = |other| match self.blocked.get(other) {
            _ if other == cell => Content::Box,
            Some(false) => Content::Free,
            _ => Content::Wall,
        };
        let push = Push { cell: cell.step(direction), direction };
        Step::resolve(push.stand(), direction, content)?;
        (content(push.stand()) == Content::Free).then_some(push)
    }

    fn can_follow(&self, last: Push, next: Push) -> bool {
        self.passages.lead_round(last.cell, last.left(), next.stand())
    }
}

#[cfg(test)]
mod tests {
    use std::{
        cmp::Reverse,
        collections::{BinaryHeap, HashMap, HashSet},
    };

    use super::*;
    use crate::{dice::Dice, grid::Size, puzzle::moves::count_pushes};

    /// The fewest pushes, and then steps, to each cell, by trying every single step.
    fn by_brute_force(level: &Level) -> HashMap<Cell, (usize, usize)> {
        let pair = |cell: Cell| (cell.x, cell.y);
        let mut waiting =
            BinaryHeap::from([Reverse((0, 0, pair(level.player), pair(level.boxes[0])))]);
        let (mut seen, mut best) = (HashSet::new(), HashMap::new());
        while let Some(Reverse((pushes, steps, player, pushed))) = waiting.pop() {
            if !seen.insert((player, pushed)) {
                continue;
            }
            let [player, pushed] = [player, pushed].map(|(x, y)| Cell::new(x, y));
            best.entry(pushed).or_insert((pushes, steps));
            for way in Direction::ALL {
                let (player, is_push) = (player.step(way), player.step(way) == pushed);
                let pushed = pushed.steps(way, is_push.into());
                if [player, pushed].iter().all(|&it| level.walls.get(it) == Some(&false)) {
                    let pushes = pushes + usize::from(is_push);
                    waiting.push(Reverse((pushes, steps + 1, pair(player), pair(pushed))));
                }
            }
        }
        best.remove(&level.boxes[0]);
        best
    }

    #[test]
    fn in_random_rooms_every_route_is_possible_and_none_is_better() {
        let (mut dice, size, mut compared) = (Dice::new(1), Size::new(8, 7), 0);
        for _ in 0..300 {
            let mut walls = Grid::filled(size, false);
            size.cells().for_each(|cell| walls[cell] = dice.one_in(5));
            let (from, player) = (Cell::new(3, 3), Cell::new(dice.below(8) as i32, 1));
            (walls[from], walls[player]) = (false, false);
            let level = Level { walls, goals: Vec::new(), boxes: vec![from], player };
            let (routes, best) = (BoxRoutes::new(&level, from), by_brute_force(&level));
            assert_eq!(routes.destinations().len(), best.len(), "{}", level.text());
            for (cell, (pushes, length)) in best {
                let steps = routes.to(cell).unwrap();
                assert_eq!((count_pushes(&steps), steps.len()), (pushes, length));
                let directions = Vec::from_iter(steps.iter().map(|step| step.direction));
                let aimed = Level { goals: vec![cell], ..level.clone() };
                assert_eq!(aimed.pushes_to_win(&directions), Some(pushes as u32));
                compared += 1;
            }
        }
        assert!(compared > 3_000);
    }
}
