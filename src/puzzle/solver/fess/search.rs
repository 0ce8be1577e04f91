//! One search: takes the next move from its agenda, and puts the moves that follow on it.

use super::{
    Visits, Workshop,
    advisors::{ADVISORS, EXPLORER},
    agenda::Agenda,
    novelty::Novelty,
    packing::find_order,
    pairing::{Pairing, Target},
    plan::Plan,
    style::{Aim, Style, Weighing},
    survey::{COST_SHIFT, Candidate, PackedMove, Surveyor},
};
use crate::puzzle::solver::{
    bits::Bits,
    floor::{Floor, Motion, Move, Position},
    meter::{Halt, Meter},
    store::Id,
};

/// A node queues so many unadvised moves at first, and five times as many as it has each time after.
const FIRST_BATCH: usize = 6;
/// It leaves room for the cost of a move.
const HEAVIEST: u32 = (1 << (u64::BITS - COST_SHIFT)) - 8;
const MOST_NODES: usize = 1 << (u64::BITS - PackedMove::BITS);

#[derive(Clone, Copy)]
struct Node {
    id: Id,
    /// Where its pairing begins.
    paired: u32,
    /// What is added to the cost of its moves.
    weight: u32,
    /// Where the last move began and ended.
    last: [u32; 2],
}

/// A candidate whose cost includes its node's weight, with that node in the high bits of its move.
/// Few moves are ever tried, so a node queues only its best, and a move from spot 0 to ask for
/// more. That one's `to` counts those that it has queued.
type Task = u128;

pub enum Outcome {
    Nothing,
    /// One move leads from the first position to the second, which was reached from the other end.
    Met(Id, Id),
    /// Every position has been tried.
    Exhausted,
}

pub struct Search<const N: usize> {
    /// Its bit among the [`Visits`].
    mark: u64,
    nodes: Vec<Node>,
    /// The pairings of all nodes, end to end.
    paired: Vec<Target>,
    agenda: Agenda<Task>,
    novelty: Novelty<N>,
    surveyor: Surveyor<N>,
    chosen: Vec<Candidate>,
}

impl<const N: usize> Search<N> {
    /// No two searches of a workshop may have the same `number`.
    pub fn new(
        floor: &Floor<N>,
        workshop: &mut Workshop<N>,
        (number, mut style): (usize, Style),
        meter: &mut Meter,
    ) -> Result<Box<Self>, Halt> {
        let motion = style.motion;
        let plan = match style.order {
            Some(way) => {
                let order = find_order(floor, workshop, &style, way, meter)?;
                Plan::ordered(floor, motion, &order, &mut workshop.trips, meter)?
            }
            None => Plan::unordered(floor, motion),
        };
        let distances = &workshop.judges[motion as usize].distances;
        if distances.targets.is_empty() {
            style.aim = Aim::Packing;
        }
        let ends = (floor.targets(motion.reversed()), floor.targets(motion));
        let paired = match style.aim {
            Aim::Packing => Vec::new(),
            _ => Pairing::cheapest(distances, ends, meter)?,
        };
        meter.claim(paired.capacity())?;
        let mut search = Box::new(Self {
            mark: 1 << number,
            nodes: Vec::new(),
            paired,
            agenda: Agenda::new(Novelty::<N>::BYTES_PER_CELL),
            novelty: Novelty::default(),
            surveyor: Surveyor::new(floor, workshop, style, plan, meter)?,
            chosen: Vec::new(),
        });
        for root in floor.roots(motion) {
            let Some(id) = workshop.store.find(&root.boxes, root.player()) else { continue };
            search.nodes.push(Node { id, paired: 0, weight: 0, last: [0; 2] });
            search.expand(floor, workshop, &root, u32::MAX, meter)?;
        }
        Ok(search)
    }

    /// The memory that dropping it gives back.
    pub fn bytes(&self) -> usize {
        let nodes = self.nodes.capacity() * size_of::<Node>();
        nodes + self.paired.capacity() + self.agenda.bytes + self.surveyor.hotspots.bytes()
    }

    /// Tries one move.
    pub fn advance(
        &mut self,
        floor: &Floor<N>,
        workshop: &mut Workshop<N>,
        meter: &mut Meter,
    ) -> Result<Outcome, Halt> {
        let Some((cell, task)) = self.agenda.take() else { return Ok(Outcome::Exhausted) };
        let (weight, index) =
            ((task >> (64 + COST_SHIFT)) as u32, (task as u64 >> PackedMove::BITS) as usize);
        let (step, parent) = (PackedMove(task as u64).unpack(), self.nodes[index]);
        let before = &workshop.store[parent.id];
        let (boxes, player) = (before.boxes, before.player());
        if step.from == 0 {
            self.load_pairing(floor, workshop, &boxes, parent);
            self.surveyor.survey(
                floor,
                workshop,
                &floor.position(boxes, player),
                parent.last,
                meter,
            )?;
            self.chosen.clear();
            return self.queue(index, cell, step.to, meter).map(|()| Outcome::Nothing);
        }
        meter.spend(3 * N + 25)?;
        let (position, motion) = (floor.after(&boxes, step), self.surveyor.style.motion);
        let Workshop { store, judges, .. } = workshop;
        let judge = &mut judges[motion as usize];
        let id = match store.find(&position.boxes, position.player()) {
            Some(id) if store[id].notes.motion != motion => return Ok(Outcome::Met(parent.id, id)),
            Some(id) if store[id].notes.searches & self.mark != 0 => return Ok(Outcome::Nothing),
            Some(id) => id,
            // An advised move was judged when it was chosen.
            None if weight > parent.weight
                && judge.is_lost(floor, &position, step.to, meter)? =>
            {
                return Ok(Outcome::Nothing);
            }
            None => {
                let visits = Visits { motion, searches: 0 };
                store.add((position.boxes, position.player()), Some(parent.id), visits, meter)?
            }
        };
        store[id].notes.searches |= self.mark;
        if self.nodes.len() == MOST_NODES || self.paired.len() > u32::MAX as usize / 2 {
            return Err(Halt::OutOfMemory);
        }
        meter.push(
            &mut self.nodes,
            Node {
                id,
                paired: self.paired.len() as u32,
                weight,
                last: [step.from as u32, step.to as u32],
            },
        )?;
        if self.surveyor.style.aim != Aim::Packing {
            self.load_pairing(floor, workshop, &boxes, parent);
            let (pairing, judge) = (&mut self.surveyor.pairing, &workshop.judges[motion as usize]);
            meter.grow(&mut self.paired, pairing.len() + 1)?;
            pairing.play(&judge.distances, [step.from, step.to], &mut self.paired);
        }
        self.expand(floor, workshop, &position, cell, meter)?;
        Ok(Outcome::Nothing)
    }

    fn load_pairing(
        &mut self,
        floor: &Floor<N>,
        workshop: &Workshop<N>,
        boxes: &Bits<N>,
        node: Node,
    ) {
        let motion = self.surveyor.style.motion;
        let (off, paired) = (*boxes - *floor.targets(motion), &self.paired[node.paired as usize..]);
        self.surveyor.pairing.load(&workshop.judges[motion as usize].distances, off, paired);
    }

    /// Queues the first moves of the newest node.
    fn expand(
        &mut self,
        floor: &Floor<N>,
        workshop: &mut Workshop<N>,
        position: &Position<N>,
        parent_cell: u32,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let (index, style) = (self.nodes.len() - 1, self.surveyor.style);
        self.load_pairing(floor, workshop, &position.boxes, self.nodes[index]);
        let features =
            self.surveyor.survey(floor, workshop, position, self.nodes[index].last, meter)?;
        let packed = (position.boxes & *floor.targets(style.motion)).count();
        if style.motion == Motion::Push {
            meter.progress.boxes_packed = meter.progress.boxes_packed.max(packed);
        }
        let distances = &workshop.judges[style.motion as usize].distances;
        let moves = || distances.movable(floor, position).iter().map(Bits::count).sum();
        let cell =
            features.cell(&style, moves).min(if style.is_strict { parent_cell } else { u32::MAX });
        let weight = &mut self.nodes[index].weight;
        *weight = match style.weighing {
            _ if self.novelty.is_new(cell, position) => 0,
            Weighing::ByPath => (*weight).min(HEAVIEST),
            Weighing::Flat(weight) => weight,
        };
        self.consult_advisors(floor, workshop, position, meter)?;
        self.queue(index, cell, 0, meter)
    }

    fn consult_advisors(
        &mut self,
        floor: &Floor<N>,
        Workshop { store, judges, .. }: &mut Workshop<N>,
        position: &Position<N>,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let Surveyor { proposals, style, .. } = &mut self.surveyor;
        self.chosen.clear();
        let speaking = proposals.iter().fold(0, |all, proposal| all | proposal.1);
        for advisor in (0..ADVISORS).filter(|advisor| speaking >> advisor & 1 != 0) {
            meter.spend(proposals.len() / 8)?;
            let own = proposals.iter_mut().filter(|proposal| proposal.1 >> advisor & 1 != 0);
            let Some((candidate, advisors)) = own.min_by_key(|it| it.0.key) else { continue };
            if self.chosen.contains(candidate) {
                continue;
            }
            meter.spend(3 * N + 10)?;
            let step = candidate.step.unpack();
            let after = floor.after(&position.boxes, step);
            if advisor == EXPLORER && after.reach.is_within(&(position.reach | position.boxes)) {
                continue;
            }
            let is_futile = match store.find(&after.boxes, after.player()).map(|id| store[id].notes)
            {
                Some(seen) => seen.motion == style.motion && seen.searches & self.mark != 0,
                None => judges[style.motion as usize].is_lost(floor, &after, step.to, meter)?,
            };
            match is_futile {
                true => *advisors = 0,
                false => self.chosen.push(*candidate),
            }
        }
        Ok(())
    }

    /// Queues the chosen moves of a node, and the best of the others after those that are `done`.
    fn queue(
        &mut self,
        index: usize,
        cell: u32,
        done: usize,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let candidates = &mut self.surveyor.candidates;
        meter.spend(candidates.len() / 3 + 10)?;
        // No two candidates are equal, and the agenda sorts them. So the library's way of selecting
        // changes neither which are queued nor the order in which they are tried.
        let mut end = FIRST_BATCH + 5 * done;
        if end < candidates.len() && end < 0x1_0000 {
            let key = candidates.select_nth_unstable(end).1.key;
            self.chosen
                .push(Candidate { key, step: PackedMove::new(Move { from: 0, to: end, side: 0 }) });
        } else {
            end = candidates.len();
        }
        if done > 0 {
            candidates[..end].select_nth_unstable(done);
        }
        self.chosen.extend(&candidates[done..end]);
        let weight = u64::from(self.nodes[index].weight) << COST_SHIFT;
        let task = |Candidate { key, step }: &Candidate| {
            Task::from(key + weight) << 64 | Task::from((index as u64) << PackedMove::BITS | step.0)
        };
        self.agenda.add(cell, self.chosen.iter().map(task), meter)
    }
}
