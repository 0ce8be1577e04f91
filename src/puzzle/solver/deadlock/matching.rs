//! Whether each box can have a target of its own, once frozen boxes count as walls.

use std::collections::BTreeMap;

use crate::puzzle::solver::{
    board::{Board, Motion},
    meter::{Halt, Meter},
    regions::Regions,
    spots::{Spot, Spots},
    trips::Trips,
};

/// A bit for each target.
type Targets = u128;
const MOST_TARGETS: usize = Targets::BITS as usize;

pub struct Matching {
    motion: Motion,
    /// The targets in reach of each spot, by the fingerprint of the frozen boxes.
    tables: BTreeMap<u64, Vec<Targets>>,
    most_tables: usize,
    trips: Trips,
    regions: Regions,
}

impl Matching {
    pub fn new(board: &Board, motion: Motion, bytes: usize) -> Self {
        let most_tables = bytes / (board.size() * size_of::<Targets>() + 128);
        let (trips, regions) = (Trips::new(board), Regions::new(board));
        Self { motion, tables: BTreeMap::new(), most_tables, trips, regions }
    }

    pub fn is_impossible(
        &mut self,
        board: &Board,
        boxes: &Spots,
        frozen: &Spots,
        player: Spot,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        if boxes.count() > MOST_TARGETS {
            return Ok(false);
        }
        let has_frozen = frozen.count() > 0;
        let region = if has_frozen { self.regions.reach(board, frozen, player) } else { 0 };
        let key = frozen.fingerprint(region);
        if !self.tables.contains_key(&key) {
            if self.tables.len() >= self.most_tables {
                self.tables.clear();
            }
            let table = self.tabulate(board, frozen, player, meter)?;
            self.tables.insert(key, table);
        }
        let table = &self.tables[&key];
        let mut pairing = Pairing { options: [0; MOST_TARGETS], taken: 0, tried: 0 };
        Ok(!boxes.iter().all(|spot| {
            pairing.tried = 0;
            pairing.place(table[spot])
        }))
    }

    fn tabulate(
        &mut self,
        board: &Board,
        frozen: &Spots,
        player: Spot,
        meter: &mut Meter,
    ) -> Result<Vec<Targets>, Halt> {
        let mut table = vec![0; board.size()];
        self.trips.cuts.analyse(board, frozen, player);
        for (index, target) in board.targets(self.motion).iter().enumerate() {
            table[target] |= 1 << index;
            self.trips.begin_anywhere(board, [target]);
            self.trips.spread(board, self.motion.reversed(), |_, _| true, meter)?;
            self.trips.stops.iter().for_each(|stop| table[stop.spot] |= 1 << index);
        }
        Ok(table)
    }
}

/// Kuhn's algorithm for bipartite matching.
struct Pairing {
    /// For each taken target, all the targets that its box could go to.
    options: [Targets; MOST_TARGETS],
    taken: Targets,
    tried: Targets,
}

impl Pairing {
    fn place(&mut self, options: Targets) -> bool {
        let free = options & !self.taken;
        if free != 0 {
            self.taken |= 1 << free.trailing_zeros();
            self.options[free.trailing_zeros() as usize] = options;
            return true;
        }
        while options & !self.tried != 0 {
            let target = (options & !self.tried).trailing_zeros() as usize;
            self.tried |= 1 << target;
            if self.place(self.options[target]) {
                self.options[target] = options;
                return true;
            }
        }
        false
    }
}
