//! The areas that the boxes cut the floor into.

use super::{
    board::Board,
    spots::{Spot, Spots, WALL},
};

const UNLABELLED: u32 = 0;
const PLAYER: u32 = 1;
const BLOCKED: u32 = u32::MAX;

pub struct Regions {
    labels: Vec<u32>,
    /// The labelled spots, region after region, and where each region ends.
    spots: Vec<Spot>,
    ends: Vec<usize>,
}

impl Regions {
    pub fn new(board: &Board) -> Self {
        Self { labels: vec![0; board.size()], spots: vec![0; board.size() + 1], ends: Vec::new() }
    }

    /// Finds the player's region, number 0. Returns its lowest spot, which stands for all of it.
    pub fn reach(&mut self, board: &Board, boxes: &Spots, player: Spot) -> Spot {
        self.labels.fill(UNLABELLED);
        self.labels[WALL] = BLOCKED;
        for spot in boxes.iter() {
            self.labels[spot] = BLOCKED;
        }
        self.ends.clear();
        self.ends.push(0);
        self.flood(board, player);
        self.labels.iter().position(|&label| label == PLAYER).unwrap_or(player)
    }

    /// Finds the other regions too, after [`Self::reach`].
    pub fn label_the_rest(&mut self, board: &Board) {
        for spot in board.floor() {
            if self.labels[spot] == UNLABELLED {
                self.flood(board, spot);
            }
        }
    }

    fn flood(&mut self, board: &Board, seed: Spot) {
        let label = self.ends.len() as u32;
        let (labels, spots) = (&mut self.labels[..], &mut self.spots[..]);
        let mut done = self.ends[self.ends.len() - 1];
        let mut end = done + 1;
        (spots[done], labels[seed]) = (seed, label);
        while done < end {
            // The hottest loop of the search. A branch here would be mispredicted half the time.
            for next in board.around(spots[done]) {
                let old = labels[next];
                spots[end] = next;
                end += usize::from(old == UNLABELLED);
                labels[next] = old.max(label);
            }
            done += 1;
        }
        self.ends.push(end);
    }

    pub fn count(&self) -> usize {
        self.ends.len() - 1
    }

    pub fn members(&self, region: usize) -> &[Spot] {
        &self.spots[self.ends[region]..self.ends[region + 1]]
    }

    /// The region of a free spot.
    #[inline(always)]
    pub fn of(&self, spot: Spot) -> usize {
        (self.labels[spot] - PLAYER) as usize
    }

    #[inline(always)]
    pub fn is_free(&self, spot: Spot) -> bool {
        self.labels[spot] != BLOCKED
    }

    #[inline(always)]
    pub fn is_reached(&self, spot: Spot) -> bool {
        self.labels[spot] == PLAYER
    }
}
