//! Lists the moves of a position, each with the features of the position that it leads to.

use super::{
    features::{Candidate, Features},
    hotspots::Hotspots,
    plan::{Lifted, Plan},
};
use crate::puzzle::solver::{
    board::{Board, Motion, Position, SIDES, Side},
    deadlock::{Fences, Judge},
    meter::{Halt, Meter},
    regions::Regions,
    spots::{Spot, Spots, WALL},
    trips::{Stop, Trips},
};

/// Past this many moves, a position keeps only single pushes and some that pack a box. Longer
/// moves are made of single pushes, so no solution is lost.
const MOST_MOVES: usize = 4_000;

/// Once a survey has cost this much and found a box to pack, the other boxes get only single
/// pushes, unmeasured. Otherwise a big open board would take seconds for each position.
const WORK_FOR_A_SURVEY: u64 = 100_000;

/// A position, as the survey is given it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub board: &'a Board,
    pub judge: &'a Judge,
    pub position: &'a Position,
    /// All labelled.
    pub regions: &'a Regions,
}

pub struct Surveyor {
    plan: Plan,
    hotspots: Hotspots,
    doors: Spots,
    fences: Fences,
    trips: Trips,
    /// Of the position being surveyed. The counts in its features may have been cut short.
    heat: Vec<u16>,
    conflicts: usize,
    blocked_doors: usize,
    others: Spots,
    lifted: Lifted,
}

impl Surveyor {
    pub fn new(board: &Board, plan: Plan, judge: &Judge, meter: &mut Meter) -> Result<Self, Halt> {
        let targets = board.targets(judge.motion);
        Ok(Self {
            plan,
            hotspots: Hotspots::new(board, judge.motion, &judge.distances, meter)?,
            doors: board
                .set(board.floor().filter(|&spot| !targets.has(spot) && is_door(board, spot))),
            fences: Fences::default(),
            trips: Trips::new(board),
            heat: Vec::new(),
            conflicts: 0,
            blocked_doors: 0,
            others: Spots::default(),
            lifted: Lifted::default(),
        })
    }

    /// Returns the features of the position, and lists its moves.
    pub fn survey(
        &mut self,
        scene: Scene,
        candidates: &mut Vec<Candidate>,
        meter: &mut Meter,
    ) -> Result<Features, Halt> {
        let Scene { board, judge, position: Position { boxes, .. }, regions } = scene;
        let own = self.measure(scene);
        let mut movers = match judge.motion {
            Motion::Push => {
                self.fences.boxes_to_move(board, &judge.distances, boxes, regions).to_vec()
            }
            Motion::Pull => boxes.iter().collect(),
        };
        movers.retain(|&from| SIDES.into_iter().any(|side| scene.can_shift(from, side)));
        movers.sort_by_key(|&from| board.targets(judge.motion).has(from));
        candidates.clear();
        let deadline = meter.work() + WORK_FOR_A_SURVEY;
        let mut can_pack = false;
        for from in movers {
            meter.spend(SIDES.len())?;
            if !can_pack || meter.work() < deadline {
                can_pack |= self.list_trips(scene, own, from, candidates, meter)?;
                continue;
            }
            for side in SIDES.into_iter().filter(|&side| scene.can_shift(from, side)) {
                let to = board.shift(judge.motion, from, side).to;
                meter.push(candidates, Candidate::new(own, from, to, side))?;
            }
        }
        Ok(own)
    }

    fn measure(&mut self, Scene { board, position, regions, .. }: Scene) -> Features {
        let boxes = &position.boxes;
        self.hotspots.measure(boxes, &mut self.heat);
        self.conflicts = boxes.iter().map(|spot| usize::from(self.heat[spot])).sum::<usize>() / 2;
        self.blocked_doors = boxes.count() - boxes.count_outside(&self.doors);
        let standing = self.plan.standing(boxes);
        Features {
            out_of_plan: byte(standing.out_of_plan),
            steps_left: short(standing.steps_left),
            regions: byte(regions.count()),
            blocked_doors: byte(self.blocked_doors),
            hotspots: byte(self.conflicts),
            out_of_reach: short(board.size() - regions.members(0).len()),
        }
    }

    /// Lists the moves of one box. Each feature is worked out once without the box, and then
    /// adjusted for each place that it can go. Returns whether a move packs it.
    fn list_trips(
        &mut self,
        scene: Scene,
        own: Features,
        from: Spot,
        candidates: &mut Vec<Candidate>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let Scene { board, judge, position, regions } = scene;
        let Self { plan, hotspots, doors, trips, heat, lifted, others, .. } = self;
        others.assign(&position.boxes);
        others.remove(from);
        trips.lift(board, others, from, position.player);
        trips.spread(
            board,
            judge.motion,
            |spot, side| judge.distances.is_live(spot, side),
            meter,
        )?;
        plan.lift(board, others, lifted);
        let other_regions = regions.count() - regions.count_around(board, from);
        let other_doors = self.blocked_doors - usize::from(doors.has(from));
        let other_conflicts = self.conflicts - usize::from(heat[from]);
        let mut can_pack = false;
        for &Stop { spot: to, player, pushes, side, .. } in &trips.stops[1..] {
            meter.spend(4)?;
            let standing = plan.standing_with(lifted, others, to);
            let packs = short(standing.steps_left) < own.steps_left;
            can_pack |= packs;
            let most_moves = if packs { 2 * MOST_MOVES } else { MOST_MOVES };
            if pushes > 1 && candidates.len() >= most_moves {
                continue;
            }
            let conflicts = other_conflicts + usize::from(heat[to]) - hotspots.between(from, to);
            let features = Features {
                out_of_plan: byte(standing.out_of_plan),
                steps_left: short(standing.steps_left),
                regions: byte(other_regions + trips.cuts.count_parts(to)),
                blocked_doors: byte(other_doors + usize::from(doors.has(to))),
                hotspots: byte(conflicts),
                out_of_reach: short(board.size() - trips.cuts.area_in_reach(board, to, player)),
            };
            let is_let_in = |&next: &Spot| next != to && regions.is_shut_off(next);
            let explores = features.out_of_reach < own.out_of_reach
                && board.around(from).iter().any(is_let_in);
            let mut candidate = Candidate::new(features, from, to, side);
            (candidate.pushes, candidate.explores) = (byte(pushes as usize), explores);
            meter.push(candidates, candidate)?;
        }
        Ok(can_pack)
    }
}

impl Scene<'_> {
    fn can_shift(self, from: Spot, side: Side) -> bool {
        let Self { board, judge, regions, .. } = self;
        let step = board.shift(judge.motion, from, side);
        regions.is_reached(board.next(from, side))
            && regions.is_free(step.to)
            && (step.player == from || regions.is_free(step.player))
            && judge.distances.is_live(step.to, side)
    }
}

/// Whether a box on `spot` would leave no way round it within the eight cells about it.
fn is_door(board: &Board, spot: Spot) -> bool {
    let around = board.around(spot);
    let ends_a_stretch = |&side: &usize| {
        let turn = (side + 1) % 4;
        around[side] != WALL && (around[turn] == WALL || board.next(around[side], turn) == WALL)
    };
    SIDES.into_iter().filter(ends_a_stretch).count() > 1
}

fn byte(count: usize) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}

fn short(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}
