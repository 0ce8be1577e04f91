//! One pass of vicinity search: a beam that advances a push at a time, among positions that differ
//! from those of a solution by a few boxes.

use super::{
    Cost, Measure,
    bound::Bound,
    route::{Likeness, MOST_DISPLACED, Route},
};
use crate::puzzle::solver::{
    bits::Bits,
    deadlock::Judge,
    floor::{Floor, Motion, Move, SIDES, opposite},
    meter::{Halt, Meter},
    store::{Id, Record, Store},
};

/// Positions with one box displaced, with two, and so on each have a share of the beam, so that
/// those which put off the costly pushes cannot crowd out the rest. The last takes all others.
const SHARES: usize = 6;

/// A position that promises no fewer pushes is dropped if it is so many moves behind, and one more
/// for each place in the beam.
const SLACK: i32 = 40;

/// What a pass looks at.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    /// For each number of displaced boxes, how many positions it keeps after each push.
    pub width: usize,
    /// Positions are ranked by the moves that they promise, and this many for each push.
    pub push_weight: i32,
    /// The moves that it expects to save for each push that is made ahead of the solution.
    pub credit: i32,
}

#[derive(Clone, Copy)]
struct Node {
    cost: Cost,
    bound: i32,
    likeness: Likeness,
}

#[derive(Clone, Copy)]
struct Candidate {
    rank: i32,
    parent: Id,
    from: u32,
    side: u8,
    node: Node,
}

pub struct Pass<'a, const N: usize> {
    floor: &'a Floor<N>,
    judge: &'a mut Judge<N>,
    bound: &'a Bound,
    route: &'a Route,
    measure: Measure,
    beam: Beam,
    /// The player of each position stands where the last push left them. Its notes are its cost,
    /// and the side that the push was made from.
    store: Store<N, (Cost, u8)>,
    layer: Vec<(Id, Node)>,
    candidates: [Vec<Candidate>; SHARES],
    /// The cheapest solution: the way to a position, and then the rest from a waypoint.
    best: (Cost, Id, usize),
    /// Whether every position that could lead to a cheaper solution has been kept.
    pub is_complete: bool,
}

impl<'a, const N: usize> Pass<'a, N> {
    pub fn new(
        (floor, judge, bound): (&'a Floor<N>, &'a mut Judge<N>, &'a Bound),
        route: &'a Route,
        measure: Measure,
        beam: Beam,
    ) -> Self {
        let (store, best) = (Store::new(), (route.cost(), 0, 0));
        let (layer, candidates) = Default::default();
        Self {
            floor,
            judge,
            bound,
            route,
            measure,
            beam,
            store,
            layer,
            candidates,
            best,
            is_complete: true,
        }
    }

    pub fn run(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        let start = Node {
            cost: Cost::default(),
            bound: self.bound.at_start,
            likeness: Likeness::default(),
        };
        let id = self.store.add(
            (self.floor.start.boxes, self.floor.player),
            None,
            (start.cost, 0),
            meter,
        )?;
        self.layer.push((id, start));
        while !self.layer.is_empty() {
            while let Some((id, node)) = self.layer.pop() {
                self.expand(id, node, meter)?;
            }
            (0..SHARES).try_for_each(|share| self.choose(share, meter))?;
        }
        Ok(())
    }

    /// The best solution so far, if it is cheaper than the one that the route was made of.
    pub fn improvement(&self, pushes: &[Move]) -> Option<Vec<Move>> {
        let (cost, id, waypoint) = self.best;
        let records = self.store.lineage(id).filter(|&id| id != 0).map(|id| &self.store[id]);
        let push = |it: &Record<N, (Cost, u8)>| {
            self.floor.step(Motion::Push, it.player(), it.notes.1.into())
        };
        (cost != self.route.cost()).then(|| {
            let mut way = Vec::from_iter(records.map(push));
            way.reverse();
            way.extend(&pushes[waypoint..]);
            way
        })
    }

    /// Walks outwards from the player, a step at a time, and proposes each push that it comes to.
    fn expand(&mut self, id: Id, node: Node, meter: &mut Meter) -> Result<(), Halt> {
        let (floor, boxes) = (self.floor, self.store[id].boxes);
        let comparison = self.route.compare(&boxes, node.likeness);
        let live = &self.judge.distances.live;
        let stands = SIDES
            .map(|side| floor.shifted(&(boxes & floor.shifted(&(live[side] - boxes), side)), side));
        let any_stand = stands[0] | stands[1] | stands[2] | stands[3];
        let mut ring = Bits::only(self.store[id].player());
        let (mut unseen, mut moves) = (floor.cells - boxes - ring, 1);
        while !ring.is_empty() {
            meter.spend(N)?;
            for stand in (ring & any_stand).iter() {
                for side in SIDES.into_iter().filter(|&side| stands[side].has(stand)) {
                    let push = floor.step(Motion::Push, floor.next(stand, opposite(side)), side);
                    let (cost, bound) = (
                        node.cost.after(moves),
                        node.bound + self.bound.change(push.from, push.to),
                    );
                    if self.measure.prefers(cost.plus(bound.max(0)), self.best.0) {
                        let likeness = self.route.likeness_after(&comparison, push);
                        self.propose(id, push, Node { cost, bound, likeness }, meter)?;
                    }
                }
            }
            ring = floor.grown(&ring) & unseen;
            unseen -= ring;
            moves += 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn propose(
        &mut self,
        parent: Id,
        push: Move,
        node: Node,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        meter.spend(5)?;
        let (Beam { width, push_weight, credit }, displaced) =
            (self.beam, usize::from(node.likeness.displaced));
        let waypoint = &self.route.waypoints[node.likeness.waypoint as usize];
        let behind = node.bound - waypoint.bound;
        let pushes = node.cost.pushes - waypoint.cost.pushes + behind;
        let moves = node.cost.moves - waypoint.cost.moves + behind * credit;
        let lead = self.route.cost().moves - self.best.0.moves;
        if displaced > MOST_DISPLACED || moves + lead > SLACK + width as i32 && pushes >= 0 {
            self.is_complete = false;
            return Ok(());
        }
        let (rank, from, side) = (moves + pushes * push_weight, push.from as u32, push.side as u8);
        meter.push(
            &mut self.candidates[displaced.min(SHARES - 1)],
            Candidate { rank, parent, from, side, node },
        )
    }

    /// Keeps the best candidates of one share of the beam.
    fn choose(&mut self, share: usize, meter: &mut Meter) -> Result<(), Halt> {
        let mut candidates = std::mem::take(&mut self.candidates[share]);
        // The key is unique, so the order does not depend on how the library sorts.
        let key = |it: &Candidate| (it.rank, it.parent, it.from << 2 | u32::from(it.side));
        let width = self.beam.width;
        let mut room = if share == 0 { usize::MAX } else { (width >> ((share - 1) / 2)).max(1) };
        let mut rest = &mut candidates[..];
        while !rest.is_empty() && room > 0 {
            let count = rest.len().min(room.saturating_mul(3).max(16));
            if count < rest.len() {
                rest.select_nth_unstable_by_key(count, key);
            }
            let batch;
            (batch, rest) = rest.split_at_mut(count);
            batch.sort_unstable_by_key(key);
            for candidate in batch {
                if room == 0 {
                    self.is_complete = false;
                    break;
                }
                room -= usize::from(self.keep(candidate, meter)?);
            }
        }
        self.is_complete &= rest.is_empty();
        candidates.clear();
        self.candidates[share] = candidates;
        Ok(())
    }

    /// Returns false for a position that is lost, or that has been reached as cheaply before.
    fn keep(
        &mut self,
        &Candidate { parent, from, side, node, .. }: &Candidate,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        meter.spend(N + 10)?;
        let push = self.floor.step(Motion::Push, from as usize, side.into());
        let (boxes, notes) =
            (self.store[parent].boxes.moved(push.from, push.to), (node.cost, side));
        let id = match self.store.find(&boxes, push.from) {
            Some(id) if !self.measure.prefers(node.cost, self.store[id].notes.0) => {
                return Ok(false);
            }
            Some(id) => {
                (self.store[id].parent, self.store[id].notes) = (parent, notes);
                id
            }
            None if node.likeness.displaced > 0
                && self.judge.is_lost(
                    self.floor,
                    &self.floor.position(boxes, push.from),
                    push.to,
                    meter,
                )? =>
            {
                return Ok(false);
            }
            None => self.store.add((boxes, push.from), Some(parent), notes, meter)?,
        };
        let index = node.likeness.waypoint as usize;
        let waypoint = &self.route.waypoints[index];
        let joined = match boxes == self.floor.goals {
            true => Some((node.cost, id, self.route.waypoints.len() - 1)),
            false => (node.likeness.displaced == 0 && waypoint.player == push.from)
                .then(|| (node.cost + self.route.cost() - waypoint.cost, id, index)),
        };
        if let Some(joined) = joined.filter(|joined| self.measure.prefers(joined.0, self.best.0)) {
            self.best = joined;
        }
        meter.push(&mut self.layer, (id, node))?;
        Ok(true)
    }
}
