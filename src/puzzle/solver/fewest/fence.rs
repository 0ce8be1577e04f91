//! PI-corral pruning. A corral is floor that the player cannot reach, and its fence is the boxes
//! around it. If the fence can only be pushed inwards, the player can make each such push now, and
//! one must be made some day, then nothing is lost by trying only those boxes.

use super::{
    board::{Board, SIDES, opposite},
    distances::Distances,
    regions::Regions,
    spots::{Spot, Spots, WALL},
};

/// Each corral can cost a pass over the board, so a huge board has only a few of them tried.
const MOST_SPOTS_VISITED: usize = 100_000;

#[derive(Default)]
pub struct Fences {
    /// The corral and its fence.
    inside: Spots,
    fence: Vec<Spot>,
    best: Vec<Spot>,
}

impl Fences {
    /// The boxes worth moving: the fence with the fewest pushes, or else all of them.
    pub fn boxes_to_move(
        &mut self,
        board: &Board,
        distances: &Distances,
        boxes: &Spots,
        regions: &Regions,
    ) -> &[Spot] {
        self.best.clear();
        self.best.extend(boxes.iter());
        let mut fewest = usize::MAX;
        for region in (1..regions.count()).take(MOST_SPOTS_VISITED / board.size()) {
            self.inside.clear(board.size());
            self.fence.clear();
            self.take_in(board, boxes, regions, regions.members(region)[0]);
            let Some(pushes) = self.count_pushes(board, distances, boxes, regions) else {
                continue;
            };
            let is_unfinished = |spot| boxes.has(spot) != board.goals.has(spot);
            if pushes < fewest && self.inside.iter().any(is_unfinished) {
                fewest = pushes;
                self.best.clone_from(&self.fence);
            }
        }
        &self.best
    }

    /// Adds a box, or a whole region with the boxes around it.
    fn take_in(&mut self, board: &Board, boxes: &Spots, regions: &Regions, spot: Spot) {
        if boxes.has(spot) {
            self.inside.insert(spot);
            self.fence.push(spot);
            return;
        }
        for &member in regions.members(regions.of(spot)) {
            self.inside.insert(member);
            for next in board.around(member) {
                if boxes.has(next) && !self.inside.has(next) {
                    self.inside.insert(next);
                    self.fence.push(next);
                }
            }
        }
    }

    /// Grows the corral over whatever is in the way of a push. `None` if one leads outwards.
    fn count_pushes(
        &mut self,
        board: &Board,
        distances: &Distances,
        boxes: &Spots,
        regions: &Regions,
    ) -> Option<usize> {
        let (mut pushes, mut done) = (0, 0);
        while let Some(&spot) = self.fence.get(done) {
            done += 1;
            for side in SIDES {
                let (behind, ahead) = (board.next(spot, side), board.next(spot, opposite(side)));
                let is_fence_ahead = self.inside.has(ahead) && boxes.has(ahead);
                if behind == WALL
                    || self.inside.has(behind)
                    || is_fence_ahead
                    || !distances.is_live(ahead, side)
                {
                    continue;
                }
                if !regions.is_reached(behind) {
                    self.take_in(board, boxes, regions, behind);
                } else if regions.is_reached(ahead) {
                    return None;
                } else {
                    if !self.inside.has(ahead) {
                        self.take_in(board, boxes, regions, ahead);
                    }
                    pushes += usize::from(!boxes.has(ahead));
                }
            }
        }
        Some(pushes)
    }
}
