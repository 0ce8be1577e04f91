//! The positions along a solution, and which of them another position is most like.

use super::{Cost, bound::Bound};
use crate::puzzle::solver::{
    bits::{Bits, Spot},
    floor::{Floor, Move},
    meter::{Halt, Meter},
    replay::steps_of,
};

/// Positions are compared with so many words of the solution's positions at once.
const WINDOW: usize = 4;
type Window = Bits<WINDOW>;

/// A position with more boxes than this away from the solution is not followed.
pub const MOST_DISPLACED: usize = 14;

/// A position of the solution.
#[derive(Clone, Copy)]
pub struct Waypoint {
    pub player: Spot,
    pub cost: Cost,
    pub bound: i32,
}

/// The latest waypoint that a position is most like, and how many of its boxes are elsewhere.
#[derive(Clone, Copy, Default)]
pub struct Likeness {
    pub waypoint: u32,
    pub displaced: u8,
}

pub struct Route {
    pub waypoints: Vec<Waypoint>,
    /// For each spot, a bit for each waypoint that has a box there.
    occupied: Vec<u64>,
    words: usize,
}

/// The waypoints that differ from one position by its own number of boxes, and by one more.
pub struct Comparison {
    first_word: usize,
    displaced: u8,
    nearest: Window,
    next_nearest: Window,
}

impl Route {
    pub fn new<const N: usize>(
        floor: &Floor<N>,
        bound: &Bound,
        pushes: &[Move],
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let words = (pushes.len() / 64 + 1).max(WINDOW);
        meter
            .claim(floor.size * words * size_of::<u64>() + pushes.len() * size_of::<Waypoint>())?;
        let mut last =
            Waypoint { player: floor.player, cost: Cost::default(), bound: bound.at_start };
        let mut route =
            Self { waypoints: Vec::new(), occupied: vec![0; floor.size * words], words };
        let mut boxes = floor.start.boxes;
        route.add(last, &boxes);
        let steps = steps_of(floor, pushes);
        for (push, stretch) in pushes.iter().zip(steps.split_inclusive(|step| step.pushes)) {
            meter.spend(stretch.len() + 4 * N)?;
            boxes = boxes.moved(push.from, push.to);
            last = Waypoint {
                player: push.from,
                cost: last.cost.after(stretch.len() as i32),
                bound: last.bound + bound.change(push.from, push.to),
            };
            route.add(last, &boxes);
        }
        Ok(route)
    }

    fn add<const N: usize>(&mut self, waypoint: Waypoint, boxes: &Bits<N>) {
        let index = self.waypoints.len();
        for spot in boxes.iter() {
            self.occupied[spot * self.words + index / 64] |= 1 << (index % 64);
        }
        self.waypoints.push(waypoint);
    }

    pub fn cost(&self) -> Cost {
        self.waypoints[self.waypoints.len() - 1].cost
    }

    #[inline(always)]
    fn window(&self, spot: Spot, first_word: usize) -> Window {
        Bits(std::array::from_fn(|word| self.occupied[spot * self.words + first_word + word]))
    }

    pub fn compare<const N: usize>(&self, boxes: &Bits<N>, likeness: Likeness) -> Comparison {
        let first_word =
            (likeness.waypoint as usize / 64).saturating_sub(1).min(self.words - WINDOW);
        // For each count, the waypoints that lack at most so many of the boxes looked at so far.
        let mut lacking = [Window::NONE; MOST_DISPLACED + 2];
        let displaced = usize::from(likeness.displaced);
        let left = self.waypoints.len() - first_word * 64;
        let real = |word: usize| {
            u64::MAX.checked_shl(left.saturating_sub(word * 64) as u32).map_or(u64::MAX, |it| !it)
        };
        lacking[..displaced + 2].fill(Bits(std::array::from_fn(real)));
        for spot in boxes.iter() {
            let (here, mut fewer) = (self.window(spot, first_word), Window::NONE);
            for set in &mut lacking[..displaced + 2] {
                (*set, fewer) = ((*set & here) | fewer, *set);
            }
        }
        let (nearest, next_nearest) = (lacking[displaced], lacking[displaced + 1]);
        Comparison { first_word, displaced: likeness.displaced, nearest, next_nearest }
    }

    /// The likeness of the compared position after a push.
    #[inline(always)]
    pub fn likeness_after(&self, comparison: &Comparison, push: Move) -> Likeness {
        let &Comparison { first_word, displaced, nearest, next_nearest } = comparison;
        let (left, entered) =
            (self.window(push.from, first_word), self.window(push.to, first_word));
        let (gains, losses) = (entered - left, left - entered);
        let (closer, level) = (nearest & gains, (nearest - losses) | (next_nearest & gains));
        let (set, displaced) = match (closer.is_empty(), level.is_empty()) {
            (false, _) => (closer, displaced.saturating_sub(1)),
            (true, false) => (level, displaced),
            (true, true) => (nearest, displaced + 1),
        };
        Likeness { waypoint: (first_word * 64 + set.last().unwrap_or(0)) as u32, displaced }
    }
}
