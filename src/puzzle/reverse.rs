//! Playing a level from its solved position, by pulling, until that meets the play from its start.

use std::collections::HashMap;

use super::{Level, push::Step, route};
use crate::grid::{Cell, Direction, Grid};

#[derive(Clone)]
pub struct Reverse {
    start: Level,
    floor: Grid<bool>,
    position: Level,
    /// The steps that win from the position, the last first. That one is a push.
    steps: Vec<Step>,
    /// Where in `steps` each trip begins.
    trips: Vec<usize>,
}

impl Reverse {
    /// `None` if the goals leave the player no room.
    pub fn new(start: Level) -> Option<Self> {
        let (floor, mut position) =
            (start.floor(), Level { boxes: start.goals.clone(), ..start.clone() });
        let blocked = position.blocked(None);
        let free = start.size().cells().filter(|&cell| floor[cell] && !blocked[cell]);
        position.player = free.min_by_key(|cell| cell.distance(start.player))?;
        Some(Self { start, floor, position, steps: Vec::new(), trips: Vec::new() })
    }

    pub fn start(&self) -> &Level {
        &self.start
    }

    pub fn position(&self) -> &Level {
        &self.position
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.floor.get(cell) == Some(&true) && !self.position.boxes.contains(&cell)
    }

    /// Whether the player could move. A solution may end anywhere, so until the first pull they
    /// jump whatever is in the way.
    pub fn step(&mut self, direction: Direction, pulls: bool) -> bool {
        let (player, back) = (self.position.player, direction.opposite());
        let pushes = pulls && self.position.boxes.contains(&player.step(back));
        if self.steps.is_empty() && !pushes {
            let ahead = (1..).map(|count| player.steps(direction, count));
            let landing =
                ahead.take_while(|&it| self.floor.size().contains(it)).find(|&it| self.is_free(it));
            return landing.is_some_and(|cell| self.go_to(cell));
        }
        let is_possible = self.is_free(player.step(direction));
        if is_possible {
            self.add_trip([Step { direction: back, pushes }]);
        }
        is_possible
    }

    /// Whether the player could get there without a pull.
    pub fn go_to(&mut self, cell: Cell) -> bool {
        if !self.is_free(cell) {
            return false;
        } else if self.steps.is_empty() {
            self.position.player = cell;
            return true;
        }
        let walk = route::walk(&self.position.blocked(None), cell, self.position.player);
        walk.filter(|it| !it.is_empty()).map(|walk| self.add_trip(walk.into_iter().rev())).is_some()
    }

    fn add_trip(&mut self, steps: impl IntoIterator<Item = Step>) {
        self.trips.push(self.steps.len());
        for step in steps {
            self.position.take_back(step);
            self.steps.push(step);
        }
    }

    /// Whether there was a trip to take back.
    pub fn undo(&mut self) -> bool {
        let Some(first) = self.trips.pop() else { return false };
        self.steps.drain(first..).rev().for_each(|step| self.position.take(step));
        true
    }

    /// If the `forward` steps from the start pass a position that this play has passed too: how many
    /// of them lead there, and the steps that win from there.
    pub fn join(&self, forward: &[Step]) -> Option<(usize, Vec<Step>)> {
        let mut passed = HashMap::<u64, Vec<(usize, Cell)>>::new();
        let backward = Vec::from_iter(self.steps.iter().rev().copied());
        before_each_push(&self.position, &backward, |index, level, key| {
            passed.entry(key).or_default().push((index, level.player));
        });
        let mut joined = None;
        before_each_push(&self.start, forward, |kept, level, key| {
            let finish = |&(index, player): &(usize, Cell)| {
                let walk = route::walk(&level.blocked(None), level.player, player)?;
                let ways =
                    Vec::from_iter(walk.iter().chain(&backward[index..]).map(|it| it.direction));
                Some((kept, level.steps_to_win(&ways).ok()?))
            };
            if joined.is_none() {
                joined = passed.get(&key).and_then(|places| places.iter().rev().find_map(finish));
            }
        });
        joined
    }
}

/// Also visits the last position. Each comes with its number of steps, and a hash of its boxes.
fn before_each_push(from: &Level, steps: &[Step], mut visit: impl FnMut(usize, &Level, u64)) {
    let hash = |cell: Cell| {
        ((cell.y << 16 | cell.x) as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
    };
    let (mut level, mut key) = (from.clone(), from.boxes.iter().fold(0, |key, &it| key ^ hash(it)));
    for (index, &step) in steps.iter().enumerate() {
        if let Some((from, to)) = step.forwards(level.player).moved_box {
            visit(index, &level, key);
            key ^= hash(from) ^ hash(to);
        }
        level.take(step);
    }
    visit(steps.len(), &level, key);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dice::Dice,
        puzzle::{formats::level, push::Content},
    };

    #[test]
    fn whenever_random_plays_meet_the_joined_steps_win_forwards() {
        let start = level("######|#@   #|# $$ #|# .. #|#    #|#    #|######");
        let (mut dice, mut joins) = (Dice::new(1), 0);
        for _ in 0..1500 {
            let (mut reverse, mut position, mut forward) =
                (Reverse::new(start.clone()).unwrap(), start.clone(), Vec::new());
            for _ in 0..20 {
                let content = |cell| match position.boxes.contains(&cell) {
                    true => Content::Box,
                    false if position.walls[cell] => Content::Wall,
                    false => Content::Free,
                };
                if let Some(step) =
                    Step::resolve(position.player, dice.pick(&Direction::ALL).unwrap(), content)
                {
                    position.take(step);
                    forward.push(step);
                }
                match dice.below(8) {
                    0 => reverse.undo(),
                    1 | 2 => reverse.go_to(Cell::new(dice.below(6) as i32, dice.below(7) as i32)),
                    _ => reverse.step(dice.pick(&Direction::ALL).unwrap(), true),
                };
            }
            if let Some((kept, rest)) = reverse.join(&forward) {
                let ways =
                    Vec::from_iter(forward[..kept].iter().chain(&rest).map(|it| it.direction));
                assert!(start.pushes_to_win(&ways).is_some());
                joins += 1;
            }
        }
        assert!(joins > 30, "{joins}");
    }

    #[test]
    fn equal_boxes_are_no_meeting_if_the_player_is_on_the_wrong_side() {
        let mut reverse = Reverse::new(level("#.  $ @ #")).unwrap();
        assert!(reverse.go_to(Cell::new(2, 0)));
        (0..3).for_each(|_| assert!(reverse.step(Direction::Right, true)));
        assert_eq!(reverse.join(&[]).map(|it| it.1.len()), Some(4));

        reverse.start.player = Cell::new(2, 0);
        assert_eq!(reverse.join(&[]), None);
    }
}
