//! Feature-space search (FESS), after Shoham and Schaeffer.
//!
//! Positions are sorted into cells by their features, and the cells take turns. Progress of any
//! kind opens a new cell, and so earns its own share of the time. Within a cell, the move that
//! strayed from the advisors least often goes first.

mod advisors;
mod agenda;
mod features;
mod hotspots;
mod packing;
mod parking;
mod plan;
mod survey;

pub use agenda::Agenda;
pub use packing::{Preference, find_order};
pub use plan::Plan;

use self::{
    advisors::ADVISORS,
    features::{Candidate, Features},
    survey::{Scene, Surveyor},
};
use super::{
    board::{Board, Motion, Position},
    deadlock::Judge,
    meter::{Halt, Meter},
    regions::Regions,
    store::{Id, Store},
};

/// How many lost moves an advisor may propose before it is passed over.
const MOST_PROPOSALS: usize = 4;

const SCRATCH_BYTES_PER_SPOT: usize = 200;

struct Node {
    /// The moves that are still to try, the best last.
    untried: Vec<Candidate>,
    /// The cost of the moves on the way here.
    weight: u32,
}

/// The best untried move of a node.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Task {
    weight: u32,
    rank: u64,
    node: Id,
}

pub enum Outcome {
    /// A new position, which the search's `position` holds.
    Found(Id),
    Nothing,
    /// Every position has been tried.
    Exhausted,
}

pub struct Search {
    pub motion: Motion,
    pub store: Store,
    pub position: Position,
    nodes: Vec<Node>,
    agenda: Agenda<Task>,
    surveyor: Surveyor,
    regions: Regions,
    candidates: Vec<Candidate>,
    trial: Position,
}

/// The positions that a search starts from. A solution can leave the player in any region.
fn roots(board: &Board, motion: Motion) -> Vec<Position> {
    let mut regions = Regions::new(board);
    let boxes = board.targets(motion.reversed());
    if motion == Motion::Push {
        return vec![Position {
            boxes: boxes.clone(),
            player: regions.reach(board, boxes, board.start.player),
        }];
    }
    let free_spot = board.floor().find(|&spot| !boxes.has(spot)).unwrap_or(board.start.player);
    regions.reach(board, boxes, free_spot);
    regions.label_the_rest(board);
    let root = |region| Position { boxes: boxes.clone(), player: regions.members(region)[0] };
    (0..regions.count()).map(root).collect()
}

impl Search {
    pub fn new(
        board: &Board,
        plan: Plan,
        judge: &mut Judge,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        meter.claim(board.size() * SCRATCH_BYTES_PER_SPOT)?;
        let mut search = Self {
            motion: judge.motion,
            store: Store::default(),
            position: Position::default(),
            nodes: Vec::new(),
            agenda: Agenda::new(),
            surveyor: Surveyor::new(board, plan, judge, meter)?,
            regions: Regions::new(board),
            candidates: Vec::new(),
            trial: Position::default(),
        };
        for root in roots(board, judge.motion) {
            search.regions.reach(board, &root.boxes, root.player);
            search.regions.label_the_rest(board);
            search.store.add(&root, None, meter)?;
            search.position = root;
            search.expand(board, judge, u64::MAX, 0, meter)?;
        }
        Ok(search)
    }

    /// Tries one move.
    pub fn advance(
        &mut self,
        board: &Board,
        judge: &mut Judge,
        meter: &mut Meter,
    ) -> Result<Outcome, Halt> {
        let Some((cell, task)) = self.agenda.take() else { return Ok(Outcome::Exhausted) };
        let Some(candidate) = self.nodes[task.node as usize].untried.pop() else {
            return Ok(Outcome::Nothing);
        };
        self.schedule(task.node, cell, meter)?;
        self.store.load(task.node, &mut self.position);
        self.position.play(candidate.step(board));
        self.position.player =
            self.regions.reach(board, &self.position.boxes, self.position.player);
        meter.spend(board.size() + 50)?;
        if self.store.find(&self.position).is_some() {
            return Ok(Outcome::Nothing);
        }
        self.regions.label_the_rest(board);
        // An advised move was judged when it was chosen.
        if candidate.cost > 0 && judge.is_lost(board, &self.position, &self.regions, meter)? {
            return Ok(Outcome::Nothing);
        }
        let id = self.store.add(&self.position, Some(task.node), meter)?;
        self.expand(board, judge, cell, task.weight, meter)?;
        Ok(Outcome::Found(id))
    }

    /// Makes the node of the position that was stored last.
    fn expand(
        &mut self,
        board: &Board,
        judge: &mut Judge,
        parent_cell: u64,
        weight: u32,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let scene = Scene { board, judge, position: &self.position, regions: &self.regions };
        let features = self.surveyor.survey(scene, &mut self.candidates, meter)?;
        self.candidates
            .sort_unstable_by_key(|candidate| (candidate.features.rank(), candidate.pushes));
        meter.spend(4 * self.candidates.len())?;
        self.consult_advisors(board, judge, features, meter)?;
        meter.claim(size_of_val(&self.candidates[..]))?;
        for Candidate { cost, features: after, .. } in &mut self.candidates {
            if *cost > 0 {
                *cost += u8::from(after.regions > features.regions);
                *cost += u8::from(after.steps_left > features.steps_left);
            }
        }
        self.candidates.sort_by_key(|candidate| candidate.cost);
        let untried = self.candidates.iter().rev().copied().collect();
        meter.push(&mut self.nodes, Node { untried, weight })?;
        // A step back stays in its parent's cell, so that only progress earns more time.
        let cell = features.cell().min(parent_cell);
        self.schedule(self.nodes.len() as Id - 1, cell, meter)
    }

    fn consult_advisors(
        &mut self,
        board: &Board,
        judge: &mut Judge,
        features: Features,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        for advisor in ADVISORS {
            for _ in 0..MOST_PROPOSALS {
                let Some(index) =
                    self.candidates.iter().position(|candidate| advisor(features, candidate))
                else {
                    break;
                };
                let candidate = &mut self.candidates[index];
                if candidate.cost == 0 {
                    break;
                }
                self.trial.boxes.assign(&self.position.boxes);
                self.trial.play(candidate.step(board));
                self.trial.player = self.regions.reach(board, &self.trial.boxes, self.trial.player);
                meter.spend(board.size())?;
                if self.store.find(&self.trial).is_some() {
                    break;
                }
                self.regions.label_the_rest(board);
                if !judge.is_lost(board, &self.trial, &self.regions, meter)? {
                    candidate.cost = 0;
                    break;
                }
                self.candidates.remove(index);
            }
        }
        Ok(())
    }

    fn schedule(&mut self, id: Id, cell: u64, meter: &mut Meter) -> Result<(), Halt> {
        let node = &mut self.nodes[id as usize];
        let Some(next) = node.untried.last() else {
            meter.release(std::mem::take(&mut node.untried).capacity() * size_of::<Candidate>());
            return Ok(());
        };
        let weight = node.weight + u32::from(next.cost);
        self.agenda.add(cell, Task { weight, rank: next.features.rank(), node: id }, meter)
    }
}
