//! Whether each box can have a target of its own.

use crate::puzzle::solver::{
    bits::Bits,
    distances::{Distances, UNREACHABLE},
    floor::Floor,
    meter::{Halt, Meter},
};

/// A bit for each target.
type Targets = u128;

/// Kuhn's algorithm for bipartite matching.
#[derive(Default)]
pub struct Matching {
    /// The targets in reach of each spot. Empty if there are too many, or if any box can go to any.
    in_reach: Vec<Targets>,
    /// The bit of each spot that is a target.
    own: Vec<u8>,
    /// For each taken target, all the targets that its box could go to.
    options: Vec<Targets>,
    taken: Targets,
    tried: Targets,
}

impl Matching {
    pub fn new<const N: usize>(
        floor: &Floor<N>,
        distances: &Distances<N>,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let count = distances.targets.len();
        if !(1..=Targets::BITS as usize).contains(&count) {
            return Ok(Self::default());
        }
        meter.claim(floor.size * (size_of::<Targets>() + 1))?;
        let reach_of = |spot| {
            let row = distances.row(spot).iter().rev();
            row.fold(0, |all, &distance| all << 1 | Targets::from(distance != UNREACHABLE))
        };
        let in_reach = Vec::from_iter((0..floor.size).map(reach_of));
        if in_reach.iter().all(|targets| [0, count].contains(&(targets.count_ones() as usize))) {
            return Ok(Self::default());
        }
        let mut own = vec![0; floor.size];
        (0..).zip(&distances.targets).for_each(|(index, &target)| own[target] = index);
        Ok(Self { in_reach, own, options: vec![0; count], ..Self::default() })
    }

    pub fn is_impossible<const N: usize>(&mut self, targets: &Bits<N>, boxes: &Bits<N>) -> bool {
        if self.in_reach.is_empty() {
            return false;
        }
        self.taken = 0;
        for spot in (*boxes & *targets).iter() {
            self.taken |= 1 << self.own[spot];
            self.options[usize::from(self.own[spot])] = self.in_reach[spot];
        }
        !(*boxes - *targets).iter().all(|spot| {
            self.tried = 0;
            self.place(self.in_reach[spot])
        })
    }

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
