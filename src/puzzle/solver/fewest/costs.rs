//! A lower bound on the pushes that a position needs: each box's way to a goal of its own.

use super::{
    board::{Board, Position, SIDES, Side},
    cuts::Cuts,
    distances::Distances,
    spots::Spot,
    trips::Trips,
};
use crate::puzzle::solver::{
    assignment::Assignment,
    meter::{Halt, Meter},
};

/// The pushes from each spot and side to each goal, for a box that is alone.
pub struct Costs {
    table: Vec<u32>,
    goals: usize,
    empty_floor: Cuts,
}

impl Costs {
    pub fn new(board: &Board, meter: &mut Meter) -> Result<Self, Halt> {
        let goals = board.goals.count();
        meter.claim(board.size() * SIDES.len() * goals * size_of::<u32>())?;
        let mut table = vec![0; board.size() * SIDES.len() * goals];
        let mut trips = Trips::new(board);
        for (index, goal) in board.goals.iter().enumerate() {
            let distances = Distances::new(board, &mut trips, [goal], meter)?;
            for (row, costs) in table.chunks_mut(goals).enumerate() {
                costs[index] = distances.get(row / SIDES.len(), row % SIDES.len());
            }
        }
        Ok(Self { table, goals, empty_floor: trips.cuts })
    }

    pub fn row(&self, spot: Spot, side: Side) -> &[u32] {
        &self.table[(spot * SIDES.len() + side) * self.goals..][..self.goals]
    }

    /// Gives each box a goal of its own, and returns each box's row of costs.
    pub fn assign(
        &self,
        board: &Board,
        position: &Position,
        assignment: &mut Assignment,
        meter: &mut Meter,
    ) -> Result<Vec<&[u32]>, Halt> {
        let row = |spot| {
            let sides = self.empty_floor.sides_in_reach(board, spot, position.player);
            self.row(spot, sides.trailing_zeros() as Side)
        };
        let rows = Vec::from_iter(position.boxes.iter().map(row));
        assignment.reset(rows.len());
        for index in 0..rows.len() {
            meter.spend(assignment.place(index, &rows))?;
        }
        Ok(rows)
    }
}

/// The pushes that the start would need if no box were ever in another's way.
pub fn lower_bound(board: &Board, meter: &mut Meter) -> Result<u32, Halt> {
    let costs = Costs::new(board, meter)?;
    let mut assignment = Assignment::default();
    let rows = costs.assign(board, &board.start, &mut assignment, meter)?;
    Ok(assignment.total(&rows))
}
