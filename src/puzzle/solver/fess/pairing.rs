//! How far the boxes have to go, with each one paired with a target of its own.
//!
//! The root gets the cheapest pairing. After that a box that moves may only swap targets with one
//! other, which is nearly as good and far quicker. A box on a target is paired with that target.

use crate::puzzle::solver::{
    assignment::Assignment,
    bits::{Bits, Spot},
    distances::Distances,
    meter::{Halt, Meter},
};

/// An index into [`Distances::targets`].
pub type Target = u8;

#[derive(Clone, Copy)]
struct Pair {
    spot: Spot,
    target: Target,
}

#[derive(Default)]
pub struct Pairing {
    /// The boxes that are off targets, in the order of their spots.
    pairs: Vec<Pair>,
    pub total: i32,
    /// Each target that the lifted box could take, and what the others then have to go.
    offers: Vec<(Target, i32)>,
    /// The target that the lifted box had.
    vacant: Target,
}

impl Pairing {
    /// The targets of the boxes that are off them, in the cheapest pairing.
    pub fn cheapest<const N: usize>(
        distances: &Distances<N>,
        (boxes, targets): (&Bits<N>, &Bits<N>),
        meter: &mut Meter,
    ) -> Result<Vec<Target>, Halt> {
        let all = 0..distances.targets.len();
        let empty = Vec::from_iter(all.filter(|&index| !boxes.has(distances.targets[index])));
        let row = |spot| Vec::from_iter(empty.iter().map(|&it| distances.row(spot)[it].into()));
        let rows = Vec::from_iter((*boxes - *targets).iter().map(row));
        let assignment = Assignment::cheapest(&rows, meter)?;
        let mut paired = vec![0; rows.len()];
        assignment.boxes().zip(empty).for_each(|(owner, target)| paired[owner] = target as Target);
        Ok(paired)
    }

    pub fn load<const N: usize>(
        &mut self,
        distances: &Distances<N>,
        off: Bits<N>,
        paired: &[Target],
    ) {
        self.pairs.clear();
        self.pairs.extend(off.iter().zip(paired).map(|(spot, &target)| Pair { spot, target }));
        self.total = self.pairs.iter().map(|it| distance(distances, it.spot, it.target)).sum();
    }

    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    /// Prepares to measure the box on `from` in other places.
    pub fn lift<const N: usize>(&mut self, distances: &Distances<N>, from: Spot) {
        self.vacant = match self.pairs.iter().find(|pair| pair.spot == from) {
            Some(pair) => pair.target,
            None => distances.targets.partition_point(|&target| target < from) as Target,
        };
        let rest = self.total - distance(distances, from, self.vacant);
        self.offers.clear();
        self.offers.push((self.vacant, rest));
        for &Pair { spot, target } in self.pairs.iter().filter(|pair| pair.spot != from) {
            let detour = distance(distances, spot, self.vacant) - distance(distances, spot, target);
            self.offers.push((target, rest + detour));
        }
    }

    #[inline(always)]
    pub fn total_with<const N: usize>(&self, distances: &Distances<N>, to: Spot) -> i32 {
        let row = distances.row(to);
        let totals =
            self.offers.iter().map(|&(target, rest)| rest + i32::from(row[usize::from(target)]));
        totals.fold(i32::MAX, i32::min)
    }

    /// Moves a box, and adds the new pairing to `paired`.
    pub fn play<const N: usize>(
        &mut self,
        distances: &Distances<N>,
        [from, to]: [Spot; 2],
        paired: &mut Vec<Target>,
    ) {
        self.lift(distances, from);
        let cost = |&&(target, rest): &&(Target, i32)| match distance(distances, to, target) {
            0 => i32::MIN,
            own => rest + own,
        };
        let taken = self.offers.iter().min_by_key(cost).map_or(self.vacant, |offer| offer.0);
        self.pairs.retain(|pair| pair.spot != from);
        if let Some(other) = self.pairs.iter_mut().find(|pair| pair.target == taken) {
            other.target = self.vacant;
        }
        if distances.targets[usize::from(taken)] != to {
            let index = self.pairs.partition_point(|pair| pair.spot < to);
            self.pairs.insert(index, Pair { spot: to, target: taken });
        }
        paired.extend(self.pairs.iter().map(|pair| pair.target));
    }
}

#[inline(always)]
fn distance<const N: usize>(distances: &Distances<N>, spot: Spot, target: Target) -> i32 {
    distances.row(spot)[usize::from(target)].into()
}
