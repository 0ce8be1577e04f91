//! PI-corral pruning. A corral is floor that the player cannot reach, and its fence is the boxes
//! around it. If the fence can only be pushed inwards, the player can make each such push now, and
//! one must be made some day, then nothing is lost by trying only those boxes.

use crate::puzzle::solver::{
    bits::Bits,
    distances::Distances,
    floor::{Floor, Motion, Position, SIDES, opposite},
};

/// Each corral can cost several passes over the board, so a huge one has only a few of them tried.
const MOST_WORDS_VISITED: usize = 2_000;

/// The boxes worth moving: the fence with the fewest, or else all that can move.
pub fn boxes_to_move<const N: usize>(
    floor: &Floor<N>,
    distances: &Distances<N>,
    position: &Position<N>,
) -> Bits<N> {
    let (boxes, movable) = (position.boxes, distances.any_movable(floor, position));
    let shut_off = floor.shut_off(position);
    if distances.motion == Motion::Pull || shut_off.is_empty() {
        return movable;
    }
    let within_reach = |side| {
        floor.movable(Motion::Push, position, side, &(distances.live[side] & position.reach))
    };
    let outwards = within_reach(0) | within_reach(1) | within_reach(2) | within_reach(3);
    // A corral that touches a box which can be pushed outwards is of no use, nor is any that needs it.
    let spoilt = floor.flood(floor.grown(&outwards) & shut_off, &shut_off) | outwards;
    let mut best = movable;
    'corrals: for mut inside in floor.regions(shut_off - spoilt).take(MOST_WORDS_VISITED / N) {
        loop {
            inside |= floor.grown(&(inside - boxes)) & boxes;
            if inside.meets(&spoilt) {
                continue 'corrals;
            }
            let needed = in_the_way(floor, distances, position, &inside);
            if needed.is_empty() {
                break;
            }
            inside |= (needed & boxes) | floor.flood(needed & shut_off, &shut_off);
        }
        let fence = movable & inside;
        if inside.meets(&(boxes ^ floor.goals)) && fence.count() < best.count() {
            best = fence;
        }
    }
    best
}

/// What is outside a corral, and keeps the player from some push of its fence.
#[inline(always)]
fn in_the_way<const N: usize>(
    floor: &Floor<N>,
    distances: &Distances<N>,
    Position { boxes, reach }: &Position<N>,
    inside: &Bits<N>,
) -> Bits<N> {
    let (fence, outside) = (*inside & *boxes, floor.cells - *inside);
    let mut needed = Bits::NONE;
    for side in SIDES {
        let pushed = fence & floor.shifted(&(distances.live[side] - fence), side);
        let behind = floor.shifted(&pushed, side) & outside;
        let ahead =
            floor.shifted(&floor.shifted(&(behind & *reach), opposite(side)), opposite(side));
        needed |= behind | ahead;
    }
    (needed & outside) - *reach
}
