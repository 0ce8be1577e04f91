//! The order in which to fill the targets.
//!
//! It is found by a search from the other end, in which a box leaves the board as soon as it can
//! be taken to where some box starts. Moves that only make way become parking steps.

use super::{
    agenda::Agenda,
    parking::{Departure, without_needless_parking},
    roots,
};
use crate::puzzle::solver::{
    board::{Board, Motion, Move, Position},
    distances::Distances,
    meter::{Halt, Meter},
    regions::Regions,
    spots::Spots,
    store::{Id, Store},
    trips::Trips,
};

/// Which box leaves first when several can. That is the one to be packed last.
#[derive(Clone, Copy)]
pub enum Preference {
    /// The one that joins the most regions, and then the one that can go farthest.
    OpenFloor,
    ShortTrips,
}

/// A move to try. The fields are in the order of their importance.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Task {
    parkings: u32,
    left: usize,
    regions: usize,
    distance: u32,
    parent: Id,
    departure: Departure,
}

struct Unpacking<'a> {
    board: &'a Board,
    /// The reverse of the motion that the order is for.
    motion: Motion,
    preference: Preference,
    to_exit: Distances,
    to_target: Distances,
    trips: Trips,
    regions: Regions,
    store: Store,
    /// For each position, the exits that no box has left by yet.
    exits: Vec<Spots>,
    /// For each position, the move that led to it.
    departures: Vec<Departure>,
    agenda: Agenda<Task>,
}

/// The positions that packing goes through, from the fewest boxes to all. If the search runs out
/// of `work`, the first of them already has boxes, which may come in any order.
pub fn find_order(
    board: &Board,
    motion: Motion,
    preference: Preference,
    work: u64,
    meter: &mut Meter,
) -> Result<Vec<Position>, Halt> {
    let (targets, sources) = (board.targets(motion), board.targets(motion.reversed()));
    let exits = board.set(sources.iter().filter(|&spot| !targets.has(spot)));
    let mut trips = Trips::new(board);
    let mut search = Unpacking {
        board,
        motion: motion.reversed(),
        preference,
        to_exit: Distances::new(board, &mut trips, motion.reversed(), sources.iter(), meter)?,
        to_target: Distances::new(board, &mut trips, motion, targets.iter(), meter)?,
        trips,
        regions: Regions::new(board),
        store: Store::default(),
        exits: Vec::new(),
        departures: Vec::new(),
        agenda: Agenda::new(),
    };
    let free_bytes = meter.free_bytes;
    let last = search.run(exits, meter.work() + work, meter)?;
    let (root, moves) = search.moves_to(last);
    let mut order = without_needless_parking(board, search.motion, &root, moves, meter)?;
    order.reverse();
    meter.free_bytes = free_bytes;
    Ok(order)
}

impl Unpacking<'_> {
    /// Returns the position with the fewest boxes left.
    fn run(&mut self, all_exits: Spots, deadline: u64, meter: &mut Meter) -> Result<Id, Halt> {
        let board = self.board;
        for root in roots(board, self.motion) {
            self.visit(&root, None, all_exits.clone(), 0, meter)?;
            meter.push(&mut self.departures, Departure::default())?;
        }
        let mut best = (usize::MAX, 0);
        let mut position = Position::default();
        let bytes_to_leave = meter.free_bytes / 2;
        while best.0 > 0
            && meter.work() < deadline
            && meter.free_bytes > bytes_to_leave
            && let Some((_, task)) = self.agenda.take()
        {
            self.store.load(task.parent, &mut position);
            let Departure { step, leaves } = task.departure;
            position.play(step);
            if leaves {
                position.boxes.remove(step.to);
            }
            position.player = self.regions.reach(board, &position.boxes, position.player);
            meter.spend(board.size())?;
            if self.store.find(&position).is_none() {
                let mut exits = self.exits[task.parent as usize].clone();
                if leaves {
                    exits.remove(step.to);
                }
                // Boxes that start on targets have no exit of their own.
                if exits.count() == 0 {
                    exits.assign(&all_exits);
                }
                let id = self.visit(&position, Some(task.parent), exits, task.parkings, meter)?;
                meter.push(&mut self.departures, task.departure)?;
                if leaves {
                    best = best.min((task.left, id));
                }
            }
        }
        Ok(best.1)
    }

    fn visit(
        &mut self,
        position: &Position,
        parent: Option<Id>,
        exits: Spots,
        parkings: u32,
        meter: &mut Meter,
    ) -> Result<Id, Halt> {
        let board = self.board;
        let id = self.store.add(position, parent, meter)?;
        self.regions.reach(board, &position.boxes, position.player);
        self.regions.label_the_rest(board);
        let left = position.boxes.count();
        let parked = position.boxes.count_outside(board.targets(self.motion.reversed()));
        let cell = (left as u64) << 32 | ((left - parked) as u64) << 16;
        let mut others = position.boxes.clone();
        for from in position.boxes.iter() {
            if !board.around(from).iter().any(|&next| self.regions.is_reached(next)) {
                continue;
            }
            others.remove(from);
            self.trips.lift(board, &others, from, position.player);
            others.insert(from);
            self.trips.spread(
                board,
                self.motion,
                |spot, side| self.to_exit.is_live(spot, side),
                meter,
            )?;
            let regions = self.regions.count() + 1 - self.regions.count_around(board, from);
            let stops = self.trips.stops.iter();
            // The farthest exit is used first, because the farthest box is packed last.
            let exit = stops
                .filter(|stop| exits.has(stop.spot))
                .max_by_key(|stop| self.to_target.least(stop.spot));
            if let Some(exit) = exit {
                let far = self.to_target.least(exit.spot).min(255);
                let (regions, distance) = match self.preference {
                    Preference::OpenFloor => (regions, (255 - far) << 16 | exit.pushes),
                    Preference::ShortTrips => (0, exit.pushes),
                };
                let departure = Departure {
                    step: Move { from, to: exit.spot, player: exit.player },
                    leaves: true,
                };
                let task =
                    Task { parkings, left: left - 1, regions, distance, parent: id, departure };
                self.agenda.add(cell, task, meter)?;
                continue;
            }
            for stop in &self.trips.stops[1..] {
                let (to, player) = (stop.spot, stop.player);
                let regions = regions - 1 + self.trips.cuts.count_parts(to);
                // The farther from the targets that a box is parked, the less it is in the way.
                let distance = 1000 - self.to_target.least(to).min(1000);
                let task = Task {
                    parkings: parkings + 1,
                    left,
                    regions,
                    distance,
                    parent: id,
                    departure: Departure { step: Move { from, to, player }, leaves: false },
                };
                self.agenda.add(cell, task, meter)?;
            }
        }
        meter.claim(exits.words.len() * size_of::<u64>())?;
        meter.push(&mut self.exits, exits)?;
        Ok(id)
    }

    /// The root that `last` came from, and the moves between them.
    fn moves_to(&self, last: Id) -> (Position, Vec<Departure>) {
        let mut lineage: Vec<_> = self.store.lineage(last).collect();
        let moves = lineage.iter().rev().skip(1).filter_map(|position| self.store.find(position));
        let moves = moves.map(|id| self.departures[id as usize]).collect();
        (lineage.pop().unwrap_or_default(), moves)
    }
}
