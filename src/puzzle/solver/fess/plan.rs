//! Measures a position against a packing order.

use crate::puzzle::solver::{
    board::{Board, Motion, Position},
    meter::{Halt, Meter},
    spots::{Spot, Spots},
    trips::Trips,
};

pub struct Plan {
    /// The boxes that are in place at each stage. Those of the first may come in any order.
    stages: Vec<Spots>,
    /// For each stage, where a box is in place or can wait without being walled in by later ones.
    in_plan: Vec<Spots>,
}

/// How far a set of boxes is from the end of the plan.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    pub steps_left: usize,
    pub out_of_plan: usize,
}

impl Plan {
    /// The plan that takes targets in any order.
    pub fn unordered(board: &Board, motion: Motion) -> Self {
        Self {
            stages: vec![board.targets(motion).clone()],
            in_plan: vec![board.set(board.floor())],
        }
    }

    pub fn ordered(
        board: &Board,
        motion: Motion,
        order: Vec<Position>,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        meter.claim(2 * order.len() * (board.size() / 8 + 64))?;
        let last_feeders = match &order[..] {
            [.., before, after] if before.boxes.count() < after.boxes.count() => {
                let mut trips = Trips::new(board);
                trips.cuts.analyse(board, &before.boxes, after.player);
                trips.begin_anywhere(board, after.boxes.iter());
                trips.spread(board, motion.reversed(), |_, _| true, meter)?;
                Some(board.set(trips.stops.iter().map(|stop| stop.spot)))
            }
            _ => None,
        };
        let stages: Vec<_> = order.into_iter().map(|position| position.boxes).collect();
        // A box that could still be the last to arrive is never walled in.
        let safe = last_feeders.unwrap_or_else(|| board.set(board.floor()));
        let in_plan = stages.iter().map(|stage| {
            let mut in_plan = safe.clone();
            in_plan.add_all(stage);
            in_plan
        });
        Ok(Self { in_plan: in_plan.collect(), stages })
    }

    pub fn standing(&self, boxes: &Spots) -> Standing {
        let stage = self.stages.iter().rposition(|stage| stage.is_within(boxes)).unwrap_or(0);
        let steps_left = self.stages.len() - 1 - stage + self.stages[stage].count_outside(boxes);
        Standing { steps_left, out_of_plan: boxes.count_outside(&self.in_plan[stage]) }
    }

    /// Prepares to measure `others` with one more box, wherever that is put.
    pub fn lift(&self, board: &Board, others: &Spots, lifted: &mut Lifted) {
        lifted.standing = self.standing(others);
        lifted.stage = 0;
        lifted.wanted.clear(board.size());
        for (index, stage) in self.stages.iter().enumerate().skip(1).rev() {
            let missing = stage.count_outside(others);
            if missing == 0 {
                lifted.stage = index;
                break;
            }
            if missing == 1 {
                lifted.wanted.add_all(stage);
            }
        }
    }

    pub fn standing_with(&self, lifted: &Lifted, others: &mut Spots, spot: Spot) -> Standing {
        if lifted.wanted.has(spot) {
            others.insert(spot);
            let standing = self.standing(others);
            others.remove(spot);
            return standing;
        }
        let Standing { steps_left, out_of_plan } = lifted.standing;
        Standing {
            steps_left: steps_left - usize::from(self.stages[lifted.stage].has(spot)),
            out_of_plan: out_of_plan + usize::from(!self.in_plan[lifted.stage].has(spot)),
        }
    }
}

/// The standing of all boxes but one.
#[derive(Default)]
pub struct Lifted {
    standing: Standing,
    stage: usize,
    /// The spots where that box would complete a later stage.
    wanted: Spots,
}
