//! Boxes that hold each other in place for good.

use super::{
    board::{Board, DOWN, LEFT, RIGHT, UP},
    distances::Distances,
    spots::{Spot, Spots, WALL},
};

#[derive(Default)]
pub struct Freeze {
    frozen: Spots,
    suspects: Vec<Spot>,
}

impl Freeze {
    /// Treats every box as a wall, then releases those that can move until none is left to release.
    pub fn find(&mut self, board: &Board, distances: &Distances, boxes: &Spots) -> &Spots {
        self.frozen.assign(boxes);
        self.suspects.extend(boxes.iter());
        while let Some(spot) = self.suspects.pop() {
            if self.frozen.has(spot) && can_move(board, distances, &self.frozen, spot) {
                self.frozen.remove(spot);
                for next in board.around(spot) {
                    if self.frozen.has(next) {
                        self.suspects.push(next);
                    }
                }
            }
        }
        &self.frozen
    }

    /// Whether the box that has just come to `moved` froze any box off a goal.
    pub fn is_fatal(
        &mut self,
        board: &Board,
        distances: &Distances,
        boxes: &Spots,
        moved: Spot,
    ) -> bool {
        !can_move(board, distances, boxes, moved)
            && !self.find(board, distances, boxes).is_within(&board.goals)
    }
}

#[inline(always)]
fn can_move(board: &Board, distances: &Distances, obstacles: &Spots, spot: Spot) -> bool {
    let [up, right, down, left] = board.around(spot);
    let is_free = |spot| spot != WALL && !obstacles.has(spot);
    is_free(up) && is_free(down) && (distances.is_live(up, DOWN) || distances.is_live(down, UP))
        || is_free(left)
            && is_free(right)
            && (distances.is_live(left, RIGHT) || distances.is_live(right, LEFT))
}
