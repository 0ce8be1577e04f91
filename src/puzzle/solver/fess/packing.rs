//! The order in which to fill the targets.
//!
//! It is found by a search from the other end, in which a box leaves the board as soon as it can
//! be taken to where some box starts. Moves that only make way become parking steps.

use super::{
    Workshop,
    agenda::Agenda,
    parking::{Departure, without_needless_parking},
    style::{Preference, Style},
};
use crate::puzzle::solver::{
    bits::{Bits, scramble},
    deadlock::frozen_boxes,
    floor::{Floor, Motion, Position},
    meter::{Halt, Meter},
    store::{Id, Store},
    trips::Stop,
};

/// A move to try. The fields are in the order of their importance.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Task {
    parkings: u32,
    left: u32,
    regions: u32,
    distance: u32,
    parent: Id,
    departure: Departure,
}

/// The move that led to a position, and the exits that no box has left by yet.
type Notes<const N: usize> = (Departure, Bits<N>);

struct Unpacking<'a, const N: usize> {
    floor: &'a Floor<N>,
    workshop: &'a mut Workshop<N>,
    /// The reverse of the motion that the order is for.
    motion: Motion,
    preference: Preference,
    seed: u32,
    store: Store<N, Notes<N>>,
    agenda: Agenda<Task>,
    tasks: Vec<Task>,
}

/// The positions that packing goes through, from the fewest boxes to all. If the search runs out
/// of `work`, the first of them already has boxes, which may come in any order.
pub fn find_order<const N: usize>(
    floor: &Floor<N>,
    workshop: &mut Workshop<N>,
    &Style { motion, seed, .. }: &Style,
    (preference, work): (Preference, u64),
    meter: &mut Meter,
) -> Result<Vec<Position<N>>, Halt> {
    let (motion, free_bytes) = (motion.reversed(), meter.free_bytes);
    let (store, agenda, tasks) = (Store::new(), Agenda::new(0), Vec::new());
    let mut search = Unpacking { floor, workshop, motion, preference, seed, store, agenda, tasks };
    let last = search.run(meter.work() + work, meter)?;
    let mut lineage = Vec::from_iter(search.store.lineage(last).map(|id| &search.store[id]));
    let root = lineage.pop().map_or(floor.start, |it| floor.position(it.boxes, it.player()));
    let moves = lineage.iter().rev().map(|record| record.notes.0).collect();
    let trips = &mut search.workshop.trips;
    let mut order = without_needless_parking(floor, motion, (root, moves), trips, meter)?;
    order.reverse();
    meter.free_bytes = free_bytes;
    Ok(order)
}

impl<const N: usize> Unpacking<'_, N> {
    /// Returns the position with the fewest boxes left.
    fn run(&mut self, deadline: u64, meter: &mut Meter) -> Result<Id, Halt> {
        let floor = self.floor;
        let all_exits = *floor.targets(self.motion) - *floor.targets(self.motion.reversed());
        for root in floor.roots(self.motion) {
            self.visit(&root, None, (Departure::default(), all_exits), 0, meter)?;
        }
        let mut best = (u32::MAX, 0);
        let bytes_to_leave = meter.free_bytes / 2;
        while best.0 > 0
            && meter.work() < deadline
            && meter.free_bytes > bytes_to_leave
            && let Some((_, Task { parkings, left, parent, departure, .. })) = self.agenda.take()
        {
            let before = &self.store[parent];
            let position = departure.apply(floor, &before.boxes);
            meter.spend(4 * N + 10)?;
            if self.store.find(&position.boxes, position.player()).is_some() {
                continue;
            }
            let mut exits = before.notes.1;
            if departure.leaves {
                exits.remove(departure.step.to);
            }
            // Boxes that start on targets have no exit of their own.
            if exits.is_empty() {
                exits = all_exits;
            }
            let id = self.visit(&position, Some(parent), (departure, exits), parkings, meter)?;
            if departure.leaves {
                best = best.min((left, id));
            }
        }
        Ok(best.1)
    }

    fn visit(
        &mut self,
        position: &Position<N>,
        parent: Option<Id>,
        notes @ (_, exits): Notes<N>,
        parkings: u32,
        meter: &mut Meter,
    ) -> Result<Id, Halt> {
        let (floor, Workshop { judges, trips, .. }) = (self.floor, &mut *self.workshop);
        let id = self.store.add((position.boxes, position.player()), parent, notes, meter)?;
        let to_exit = &judges[self.motion as usize].distances;
        let to_target = &judges[self.motion.reversed() as usize].distances.nearest;
        let left = position.boxes.count() as u32;
        let parked = (position.boxes - *floor.targets(self.motion.reversed())).count() as u32;
        let all_regions = 1 + floor.regions(floor.shut_off(position)).count() as u32;
        if parent.is_some()
            && !frozen_boxes(floor, to_exit, position).boxes.is_within(floor.targets(self.motion))
        {
            return Ok(id);
        }
        trips.obstacles.arrange(floor, &position.boxes);
        for from in to_exit.any_movable(floor, position).iter() {
            trips.lift(floor, position, from);
            meter
                .spend(2 * trips.spread(floor, self.motion, Some(&to_exit.live_sides), u32::MAX))?;
            let regions = all_regions + 1 - u32::from(trips.stops[0].regions);
            let task = |stop: &Stop, leaves: bool, regions, distance| Task {
                parkings: parkings + u32::from(!leaves),
                left: left - u32::from(leaves),
                regions,
                distance,
                parent: id,
                departure: Departure { step: stop.coming_from(from), leaves },
            };
            // The farthest exit is used first, because the farthest box is packed last.
            let at_exits = trips.stops.iter().filter(|stop| exits.has(stop.spot));
            if let Some(exit) = at_exits.max_by_key(|stop| to_target[stop.spot]) {
                let far = u32::from(to_target[exit.spot].min(255));
                let jitter = (scramble(u64::from(self.seed) * from as u64) % 4) as u32;
                self.tasks.push(match self.preference {
                    Preference::OpenFloor => {
                        task(exit, true, regions, (255 - far) << 16 | (exit.pushes + jitter))
                    }
                    Preference::ShortTrips => task(exit, true, 0, exit.pushes + jitter),
                    Preference::OpenAndShort => task(exit, true, regions, exit.pushes + jitter),
                });
                continue;
            }
            // The farther from the targets that a box is parked, the less it is in the way.
            self.tasks.extend(trips.stops[1..].iter().map(|stop| {
                let distance = 1000 - u32::from(to_target[stop.spot].min(1000));
                task(stop, false, regions - 1 + u32::from(stop.regions), distance)
            }));
        }
        self.agenda.add(left << 16 | (left - parked), self.tasks.drain(..), meter)?;
        Ok(id)
    }
}
