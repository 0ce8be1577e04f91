//! Measures a position against a packing order.

use crate::puzzle::solver::{
    bits::{Bits, Spot},
    floor::{Floor, Motion, Position},
    meter::{Halt, Meter},
    trips::Trips,
};

pub struct Plan<const N: usize> {
    /// The boxes that are in place at each stage. Those of the first may come in any order.
    stages: Vec<Bits<N>>,
    /// Where a box can wait without being walled in by the packing.
    safe: Bits<N>,
    /// Of the position being measured: the last stage that is complete, each later one that lacks
    /// a single box, and the stage and the standing without the lifted box.
    stage: usize,
    standing: Standing,
    nearly: Vec<(usize, Spot)>,
    lifted: (usize, Standing),
    /// The spots where the lifted box would complete a later stage, and how things then stand.
    wanted: Vec<(Spot, Standing)>,
}

/// How far a set of boxes is from the end of the plan.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    pub steps_left: i32,
    pub out_of_plan: i32,
}

impl<const N: usize> Plan<N> {
    fn new(stages: Vec<Bits<N>>, safe: Bits<N>) -> Box<Self> {
        let (nearly, wanted) = (Vec::new(), Vec::new());
        Box::new(Self {
            stages,
            safe,
            stage: 0,
            standing: Standing::default(),
            nearly,
            lifted: Default::default(),
            wanted,
        })
    }

    /// The plan that takes targets in any order.
    pub fn unordered(floor: &Floor<N>, motion: Motion) -> Box<Self> {
        Self::new(vec![*floor.targets(motion)], floor.cells)
    }

    pub fn ordered(
        floor: &Floor<N>,
        motion: Motion,
        order: &[Position<N>],
        trips: &mut Trips<N>,
        meter: &mut Meter,
    ) -> Result<Box<Self>, Halt> {
        meter.claim(size_of_val(order))?;
        // A box that could still be the last to arrive is never walled in.
        let safe = match order {
            [.., before, after] if before.boxes.count() < after.boxes.count() => {
                meter.spend(trips.towards(floor, motion, &before.boxes, after.boxes))?;
                trips.stops.iter().map(|stop| stop.spot).collect()
            }
            _ => floor.cells,
        };
        Ok(Self::new(order.iter().map(|position| position.boxes).collect(), safe))
    }

    #[inline]
    fn standing(&self, stage: usize, boxes: &Bits<N>) -> Standing {
        let missing = if stage == 0 { (self.stages[0] - *boxes).count() } else { 0 };
        let stray = *boxes - self.safe - self.stages[stage];
        Standing {
            steps_left: (self.stages.len() - 1 - stage + missing) as i32,
            out_of_plan: if stray.is_empty() { 0 } else { stray.count() as i32 },
        }
    }

    pub fn measure(&mut self, boxes: &Bits<N>) -> Standing {
        self.nearly.clear();
        self.stage = 0;
        for (index, stage) in self.stages.iter().enumerate().skip(1).rev() {
            let missing = *stage - *boxes;
            match missing.first() {
                None => {
                    self.stage = index;
                    break;
                }
                Some(spot) if missing == Bits::only(spot) => self.nearly.push((index, spot)),
                Some(_) => {}
            }
        }
        self.standing = self.standing(self.stage, boxes);
        self.standing
    }

    /// Prepares to measure the box on `from` in other places.
    #[inline]
    pub fn lift(&mut self, boxes: &Bits<N>, from: Spot) {
        let others = *boxes - Bits::only(from);
        let is_complete = |&stage: &usize| self.stages[stage].is_within(&others);
        let stage = (1..=self.stage).rev().find(is_complete).unwrap_or(0);
        let mut standing = self.standing;
        if stage < self.stage {
            standing = self.standing(stage, &others);
        } else if self.stages[stage].has(from) {
            standing.steps_left += 1;
        } else {
            standing.out_of_plan -= i32::from(!self.safe.has(from));
        }
        self.lifted = (stage, standing);
        self.wanted.clear();
        for &(stage, spot) in &self.nearly {
            if !self.stages[stage].has(from) {
                self.wanted.push((spot, self.standing(stage, &(others | Bits::only(spot)))));
            }
        }
        if stage < self.stage {
            self.wanted.push((from, self.standing));
        }
    }

    #[inline(always)]
    pub fn standing_with(&self, spot: Spot) -> Standing {
        if let Some(&(_, standing)) = self.wanted.iter().find(|wanted| wanted.0 == spot) {
            return standing;
        }
        let (stage, Standing { steps_left, out_of_plan }) = self.lifted;
        let is_in_place = self.stages[stage].has(spot);
        Standing {
            steps_left: steps_left - i32::from(is_in_place),
            out_of_plan: out_of_plan + i32::from(!is_in_place & !self.safe.has(spot)),
        }
    }
}
