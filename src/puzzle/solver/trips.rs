//! Macro moves: everywhere that one box can be taken while the others stay.

use super::{
    bits::{Bits, Spot},
    floor::{Floor, Motion, Move, Position, SIDES, Side, opposite},
    obstacles::Obstacles,
};

/// One way for the trip to end. No two leave the same position.
#[derive(Clone, Copy)]
pub struct Stop {
    pub spot: Spot,
    pub pushes: u32,
    /// The stop one push earlier, as an index, and the side that the push was made from.
    pub earlier: u32,
    pub side: u8,
    /// A bit for each side of the box that the player can then walk to.
    pub sides: u8,
    /// How many regions then touch the box.
    pub regions: u8,
}

impl Stop {
    pub fn coming_from(&self, from: Spot) -> Move {
        Move { from, to: self.spot, side: self.side.into() }
    }
}

/// For each spot, a bit for each side that the player may be on when a box comes to it.
pub type Allowed = [u8];

pub struct Trips<const N: usize> {
    pub obstacles: Obstacles<N>,
    /// Nearest first, beginning with where the box stands.
    pub stops: Vec<Stop>,
    seen_sides: Vec<u8>,
}

impl<const N: usize> Trips<N> {
    pub const BYTES_PER_SPOT: usize = 200;

    pub fn new(floor: &Floor<N>) -> Self {
        Self {
            obstacles: Obstacles::new(floor),
            stops: Vec::new(),
            seen_sides: vec![0; floor.size],
        }
    }

    /// Starts a trip for the box on `from`. The obstacles must be arranged as in `position`.
    #[inline]
    pub fn lift(&mut self, floor: &Floor<N>, position: &Position<N>, from: Spot) {
        self.clear();
        self.obstacles.lift(floor, Some(from));
        if let Some(side) = SIDES.into_iter().find(|&it| position.reach.has(floor.next(from, it))) {
            self.arrive(floor, from, side, 0, 0);
        }
    }

    /// Starts from all of `spots` at once, with the player on any side, between `obstacles`.
    pub fn begin_anywhere(&mut self, floor: &Floor<N>, obstacles: &Bits<N>, spots: Bits<N>) {
        self.clear();
        self.obstacles.arrange(floor, obstacles);
        for spot in (spots - *obstacles).iter() {
            for side in SIDES {
                let is_blocked = self.obstacles.around(spot) >> (2 * side) & 1 != 0;
                if !is_blocked && self.seen_sides[spot] >> side & 1 == 0 {
                    self.arrive(floor, spot, side, 0, 0);
                }
            }
        }
    }

    #[inline(always)]
    fn clear(&mut self) {
        self.stops.drain(..).for_each(|stop| self.seen_sides[stop.spot] = 0);
    }

    #[inline(always)]
    fn arrive(&mut self, floor: &Floor<N>, spot: Spot, side: Side, pushes: u32, earlier: u32) {
        let (sides, regions) = self.obstacles.split(floor, spot, side);
        self.seen_sides[spot] |= sides;
        self.stops.push(Stop { spot, pushes, earlier, side: side as u8, sides, regions });
    }

    /// Finds every stop within so many pushes, and returns the work that it took.
    pub fn spread(
        &mut self,
        floor: &Floor<N>,
        motion: Motion,
        allowed: Option<&Allowed>,
        most_pushes: u32,
    ) -> usize {
        let mut earlier = 0;
        while let Some(&Stop { spot: from, sides: mut untried, pushes, .. }) =
            self.stops.get(earlier)
            && pushes < most_pushes
        {
            while untried != 0 {
                let side = untried.trailing_zeros() as Side;
                untried &= untried - 1;
                let to = floor.step(motion, from, side).to;
                let blocked = match motion {
                    Motion::Push => self.obstacles.around(from) >> (2 * opposite(side)),
                    Motion::Pull => self.obstacles.around(to) >> (2 * side),
                };
                let wanted = allowed.map_or(u8::MAX, |it| it[to]) & !self.seen_sides[to];
                if wanted >> side & !blocked & 1 != 0 {
                    self.arrive(floor, to, side, pushes + 1, earlier as u32);
                }
            }
            earlier += 1;
        }
        2 + self.stops.len()
    }

    /// Every stop of the box on `from`, wherever that leads. Returns the work that it took.
    pub fn of_box(
        &mut self,
        floor: &Floor<N>,
        motion: Motion,
        position: &Position<N>,
        from: Spot,
    ) -> usize {
        self.obstacles.arrange(floor, &position.boxes);
        self.lift(floor, position, from);
        self.spread(floor, motion, None, u32::MAX) + position.boxes.count()
    }

    /// Every spot from which a box could be taken to one of `targets`, between `obstacles`.
    pub fn towards(
        &mut self,
        floor: &Floor<N>,
        motion: Motion,
        obstacles: &Bits<N>,
        targets: Bits<N>,
    ) -> usize {
        self.begin_anywhere(floor, obstacles, targets);
        self.spread(floor, motion.reversed(), None, u32::MAX) + N
    }

    /// The stop that leaves the box on `spot`, and the player on one of `sides` of it.
    pub fn stop_at(&self, spot: Spot, sides: u8) -> Option<&Stop> {
        self.stops.iter().find(|stop| stop.spot == spot && stop.sides & sides != 0)
    }
}
