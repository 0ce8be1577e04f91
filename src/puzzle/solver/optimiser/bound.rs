//! A lower bound on the pushes that a position needs, which each push changes by one subtraction.
//!
//! The cheapest pairing of the start gives each goal a price. A box counts as its distance to the
//! goal that is nearest once prices are taken off. No pairing of any position costs less than that.

use crate::puzzle::solver::{
    assignment::Assignment,
    bits::Spot,
    distances::Distances,
    floor::Floor,
    meter::{Halt, Meter},
};

pub struct Bound {
    by_spot: Vec<i32>,
    pub at_start: i32,
}

impl Bound {
    pub fn new<const N: usize>(
        floor: &Floor<N>,
        distances: &Distances<N>,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let mut by_spot = Vec::from_iter(distances.nearest.iter().map(|&it| i32::from(it)));
        let mut all_prices = 0;
        if !distances.targets.is_empty() {
            let row = |spot| distances.row(spot).iter().map(|&distance| u32::from(distance));
            let rows = Vec::from_iter(floor.start.boxes.iter().map(|spot| row(spot).collect()));
            let assignment = Assignment::cheapest(&rows, meter)?;
            let prices = assignment.goal_prices();
            for spot in floor.cells.iter() {
                let net =
                    row(spot).zip(prices).map(|(distance, price)| i64::from(distance) - price);
                by_spot[spot] = net.min().unwrap_or(0) as i32;
            }
            all_prices = prices.iter().sum::<i64>() as i32;
        }
        let at_start = all_prices + floor.start.boxes.iter().map(|spot| by_spot[spot]).sum::<i32>();
        Ok(Self { by_spot, at_start })
    }

    #[inline(always)]
    pub fn change(&self, from: Spot, to: Spot) -> i32 {
        self.by_spot[to] - self.by_spot[from]
    }
}
