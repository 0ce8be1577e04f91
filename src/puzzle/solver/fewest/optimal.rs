//! A* over single pushes: looks for a solution shorter than a known one, or proves there is none.

use std::cmp::Reverse;

use super::{
    agenda::Agenda,
    board::{Board, Motion, Position, SIDES},
    costs::Costs,
    distances::{Distances, UNREACHABLE},
    fence::Fences,
    freeze::Freeze,
    regions::Regions,
    store::{Id, Store},
    trips::Trips,
};
use crate::puzzle::solver::{
    assignment::Assignment,
    meter::{Halt, Meter},
};

/// Beyond these the search has no hope within its budget.
const MOST_BOXES: usize = 32;
const LARGEST_BOARD: usize = 3_000;

pub enum Proof {
    /// The positions of a solution with the fewest pushes.
    Shorter(Vec<Position>),
    NoneShorter,
    GaveUp,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Task {
    /// The fewest pushes that a solution through this position could have.
    bound: u32,
    pushes: Reverse<u32>,
    id: Reverse<Id>,
}

struct Search<'a> {
    board: &'a Board,
    distances: Distances,
    pushes_to_beat: u32,
    store: Store,
    fewest_pushes: Vec<u32>,
    agenda: Agenda<Task>,
    regions: Regions,
    next_regions: Regions,
    fences: Fences,
    freeze: Freeze,
    assignment: Assignment,
    next_assignment: Assignment,
}

pub fn search(
    board: &Board,
    pushes_to_beat: usize,
    work: u64,
    meter: &mut Meter,
) -> Result<Proof, Halt> {
    if board.goals.count() > MOST_BOXES || board.size() > LARGEST_BOARD {
        return Ok(Proof::GaveUp);
    }
    let deadline = meter.work() + work;
    let costs = Costs::new(board, meter)?;
    let mut search = Search {
        board,
        distances: Distances::new(board, &mut Trips::new(board), board.goals.iter(), meter)?,
        pushes_to_beat: pushes_to_beat.min(UNREACHABLE as usize) as u32,
        store: Store::default(),
        fewest_pushes: Vec::new(),
        agenda: Agenda::new(),
        regions: Regions::new(board),
        next_regions: Regions::new(board),
        fences: Fences::default(),
        freeze: Freeze::default(),
        assignment: Assignment::default(),
        next_assignment: Assignment::default(),
    };
    let mut position = board.start.clone();
    search.reach(&mut position, None, 0, 0, meter)?;
    while let Some((_, Task { pushes: Reverse(pushes), id: Reverse(id), .. })) =
        search.agenda.take()
    {
        search.store.load(id, &mut position);
        if position.boxes == board.goals {
            let mut chain: Vec<_> = search.store.lineage(id).collect();
            chain.reverse();
            return Ok(Proof::Shorter(chain));
        }
        if meter.work() > deadline {
            return Ok(Proof::GaveUp);
        }
        if pushes == search.fewest_pushes[id as usize] {
            search.expand(&costs, &position, id, meter)?;
        }
    }
    Ok(Proof::NoneShorter)
}

impl Search<'_> {
    fn expand(
        &mut self,
        costs: &Costs,
        position: &Position,
        id: Id,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let (board, boxes) = (self.board, &position.boxes);
        self.regions.reach(board, boxes, position.player);
        self.regions.label_the_rest(board);
        meter.spend(2 * board.size() + 50)?;
        let mut rows = costs.assign(board, position, &mut self.assignment, meter)?;
        let movers = board.set(
            self.fences.boxes_to_move(board, &self.distances, boxes, &self.regions).iter().copied(),
        );
        let pushes = self.fewest_pushes[id as usize] + 1;
        let mut next = position.clone();
        for (index, from) in boxes.iter().enumerate().filter(|&(_, spot)| movers.has(spot)) {
            let row = rows[index];
            for side in SIDES {
                let push = board.shift(Motion::Push, from, side);
                let is_legal = self.regions.is_reached(board.next(from, side))
                    && self.regions.is_free(push.to);
                if !is_legal || !self.distances.is_live(push.to, side) {
                    continue;
                }
                next.boxes.assign(boxes);
                next.play(push);
                if self.freeze.is_fatal(board, &self.distances, &next.boxes, push.to) {
                    continue;
                }
                rows[index] = costs.row(push.to, side);
                self.next_assignment.assign(&self.assignment);
                meter.spend(self.next_assignment.place(index, &rows) + 10)?;
                let bound = pushes + self.next_assignment.total(&rows);
                if bound < self.pushes_to_beat {
                    self.reach(&mut next, Some(id), pushes, bound, meter)?;
                }
            }
            rows[index] = row;
        }
        Ok(())
    }

    /// Queues a position, unless it was reached before in as few pushes.
    fn reach(
        &mut self,
        position: &mut Position,
        parent: Option<Id>,
        pushes: u32,
        bound: u32,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        position.player = self.next_regions.reach(self.board, &position.boxes, position.player);
        meter.spend(self.board.size() + 20)?;
        let id = match self.store.find(position).zip(parent) {
            Some((id, _)) if self.fewest_pushes[id as usize] <= pushes => return Ok(()),
            Some((id, parent)) => {
                self.fewest_pushes[id as usize] = pushes;
                self.store.set_parent(id, parent);
                id
            }
            None => {
                meter.push(&mut self.fewest_pushes, pushes)?;
                self.store.add(position, parent, meter)?
            }
        };
        self.agenda.add(0, Task { bound, pushes: Reverse(pushes), id: Reverse(id) }, meter)
    }
}
