//! Lists the moves of a position, each with the features of the position that it leads to.

use super::{
    Workshop,
    advisors::pleased,
    features::{Features, RANK_BITS},
    hotspots::Hotspots,
    pairing::Pairing,
    plan::Plan,
    style::{Aim, Room, Style},
};
use crate::puzzle::solver::{
    bits::{Bits, Spot, scramble},
    deadlock::boxes_to_move,
    floor::{Floor, Motion, Move, Position, SIDES},
    meter::{Halt, Meter},
};

/// Once a survey has this many moves and one that packs, or very many more, the other boxes get
/// only single pushes. Longer moves are made of those, so no solution is lost.
const MOST_MOVES: usize = 4_000;

/// A box within so many cells of the last move probably has to do with it.
const NEAR: usize = 2;

/// A move in 36 bits, because most of the memory holds these.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PackedMove(pub u64);

impl PackedMove {
    pub const BITS: u32 = 36;

    #[inline(always)]
    pub fn new(Move { from, to, side }: Move) -> Self {
        Self((from as u64) << 19 | (to as u64) << 2 | side as u64)
    }

    #[inline(always)]
    pub fn unpack(self) -> Move {
        let spot = |bits: u64| (bits & 0x1_ffff) as Spot;
        Move { from: spot(self.0 >> 19), to: spot(self.0 >> 2), side: (self.0 & 3) as usize }
    }
}

/// The fields are in the order in which moves are tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    /// From the highest bits: what trying it adds to the weight of a line of play, the rank of
    /// its features, and a tie-break.
    pub key: u64,
    pub step: PackedMove,
}

pub const TIE_BITS: u32 = 4;
pub const COST_SHIFT: u32 = RANK_BITS + TIE_BITS;

pub struct Surveyor<const N: usize> {
    pub style: Style,
    pub pairing: Pairing,
    pub candidates: Vec<Candidate>,
    /// The moves that please some advisor, with a bit for each.
    pub proposals: Vec<(Candidate, u8)>,
    plan: Box<Plan<N>>,
    pub hotspots: Hotspots,
    doors: Vec<bool>,
}

impl<const N: usize> Surveyor<N> {
    pub fn new(
        floor: &Floor<N>,
        Workshop { judges, trips, .. }: &mut Workshop<N>,
        style: Style,
        plan: Box<Plan<N>>,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let hotspots = match style.room == Room::Traffic && !matches!(style.aim, Aim::Blend { .. })
        {
            true => Hotspots::new(floor, &judges[style.motion as usize].distances, trips, meter)?,
            false => Hotspots::none(floor.size),
        };
        trips.obstacles.arrange(floor, &Bits::NONE);
        let targets = floor.targets(style.motion);
        let is_door = |spot| trips.obstacles.is_narrow(spot) && !targets.has(spot);
        let doors = (0..floor.size).map(is_door).collect();
        let (pairing, candidates, proposals) = Default::default();
        Ok(Self { style, pairing, candidates, proposals, plan, hotspots, doors })
    }

    /// Returns the features of the position, and lists its moves. Its pairing must be loaded.
    /// `last` is where the move that led to it began and ended.
    pub fn survey(
        &mut self,
        floor: &Floor<N>,
        Workshop { judges, trips, .. }: &mut Workshop<N>,
        position: &Position<N>,
        last: [u32; 2],
        meter: &mut Meter,
    ) -> Result<Features, Halt> {
        let Self { style, pairing, candidates, proposals, plan, hotspots, doors } = self;
        let (boxes, distances) = (&position.boxes, &*judges[style.motion as usize].distances);
        let (shut_off, targets) = (floor.shut_off(position), floor.targets(style.motion));
        let standing = plan.measure(boxes);
        let own = Features {
            steps_left: standing.steps_left,
            out_of_plan: standing.out_of_plan,
            regions: 1 + floor.regions(shut_off).take(64).count() as i32,
            blocked_doors: (*boxes - *targets).iter().filter(|&spot| doors[spot]).count() as i32,
            hotspots: hotspots.measure(*boxes - *targets) as i32,
            distance: pairing.total,
        };
        let movers = boxes_to_move(floor, distances, position);
        meter.spend(10 * N + 2 * boxes.count())?;
        trips.obstacles.arrange(floor, boxes);
        candidates.clear();
        proposals.clear();
        let has_distance = style.aim != Aim::Packing;
        let mut near = Bits::from_iter(last.map(|spot| spot as Spot));
        for _ in 0..NEAR {
            near = floor.surrounded(&near) & floor.cells;
        }
        let mut can_pack = false;
        for from in (movers - *targets).iter().chain((movers & *targets).iter()) {
            let is_full = candidates.len() > MOST_MOVES * if can_pack { 1 } else { 25 };
            let most_pushes = if is_full { 1 } else { u32::MAX };
            trips.lift(floor, position, from);
            let work = trips.spread(floor, style.motion, Some(&distances.live_sides), most_pushes);
            meter.spend(2 * work + N + work * pairing.len() / 16)?;
            meter.grow(candidates, trips.stops.len())?;
            plan.lift(boxes, from);
            if has_distance {
                pairing.lift(distances, from);
            }
            let other_regions = own.regions - i32::from(trips.stops[0].regions);
            let other_doors = own.blocked_doors - i32::from(doors[from]);
            let is_fence = SIDES.into_iter().any(|side| shut_off.has(floor.next(from, side)));
            let is_far = !near.has(from);
            for stop in &trips.stops[1..] {
                let (to, step) = (stop.spot, PackedMove::new(stop.coming_from(from)));
                if style.motion == Motion::Push
                    && fills_a_square(trips.obstacles.around(to))
                    && !targets.has(to)
                {
                    continue;
                }
                let standing = plan.standing_with(to);
                let after = Features {
                    steps_left: standing.steps_left,
                    out_of_plan: standing.out_of_plan,
                    regions: other_regions + i32::from(stop.regions),
                    blocked_doors: other_doors + i32::from(doors[to]),
                    hotspots: own.hotspots + hotspots.change(from, to),
                    distance: if has_distance { pairing.total_with(distances, to) } else { 0 },
                };
                can_pack |= after.steps_left < own.steps_left;
                let cost = 1 + u64::from(is_far) + u64::from(after.steps_left > own.steps_left);
                let tie = match style.seed {
                    0 => stop.pushes.min((1 << TIE_BITS) - 1).into(),
                    seed => {
                        scramble(step.0 ^ u64::from(seed) << PackedMove::BITS) >> (64 - TIE_BITS)
                    }
                };
                let key = cost << COST_SHIFT | after.rank(style.aim) << TIE_BITS | tie;
                candidates.push(Candidate { key, step });
                let may_explore = is_fence && (!shut_off.has(to) || stop.regions < 2);
                let advisors = pleased(style.room, &own, &after, may_explore);
                if advisors != 0 {
                    let key = key & ((1 << COST_SHIFT) - 1);
                    meter.push(proposals, (Candidate { key, step }, advisors))?;
                }
            }
        }
        Ok(own)
    }
}

/// Whether a box with these places blocked round it completes a block of four.
#[inline(always)]
fn fills_a_square(blocked: u8) -> bool {
    blocked & blocked.rotate_right(1) & blocked.rotate_right(2) & 0b0101_0101 != 0
}
