//! Feature-space search (FESS), after Shoham and Schaeffer.
//!
//! Positions are sorted into cells by their features, and the cells take turns. Progress of any
//! kind opens a new cell, and so earns its own share of the time. Within a cell, the advised moves
//! of positions that show something new go first.

mod advisors;
mod agenda;
mod features;
mod hotspots;
mod novelty;
mod packing;
mod pairing;
mod parking;
mod plan;
mod search;
mod style;
mod survey;

pub use search::{Outcome, Search};
pub use style::{Aim, Preference, Room, Style, Weighing};

use super::{
    deadlock::Judge,
    floor::{Floor, Motion},
    meter::{Halt, Meter},
    store::Store,
    trips::Trips,
};

/// Who has seen a position.
#[derive(Clone, Copy)]
pub struct Visits {
    /// Whether it was reached from the start, or from the end.
    pub motion: Motion,
    /// A bit for each search.
    searches: u64,
}

/// What all searches of a level share: a deadlock that one learns spares the others too.
pub struct Workshop<const N: usize> {
    pub store: Store<N, Visits>,
    judges: [Judge<N>; 2],
    trips: Trips<N>,
}

impl<const N: usize> Workshop<N> {
    pub fn new(floor: &Floor<N>, meter: &mut Meter) -> Result<Self, Halt> {
        meter.claim(floor.size * Trips::<N>::BYTES_PER_SPOT)?;
        let mut trips = Trips::new(floor);
        let mut judge = |motion| Judge::new(floor, motion, &mut trips, meter);
        let judges = [judge(Motion::Push)?, judge(Motion::Pull)?];
        Ok(Self { store: Store::new(), judges, trips })
    }

    /// Forgets every position but the start and the ends.
    pub fn restart(&mut self, floor: &Floor<N>, meter: &mut Meter) -> Result<(), Halt> {
        self.store = Store::new();
        for motion in [Motion::Push, Motion::Pull] {
            for root in floor.roots(motion) {
                meter.spend(4 * N)?;
                let visits = Visits { motion, searches: u64::MAX };
                self.store.add((root.boxes, root.player()), None, visits, meter)?;
            }
        }
        Ok(())
    }
}
