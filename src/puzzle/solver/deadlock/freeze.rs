//! Boxes that can never move again, and what they cut off.

use crate::puzzle::solver::{
    bits::{Bits, Spot},
    distances::Distances,
    floor::{Floor, Motion, Position, SIDES, opposite},
};

/// Takes away each box that can be moved, until none can. Those that are left hold each other in
/// place, or keep the player from the side that they could be moved from.
#[inline]
pub fn frozen_boxes<const N: usize>(
    floor: &Floor<N>,
    distances: &Distances<N>,
    position: &Position<N>,
) -> Position<N> {
    let mut left = *position;
    loop {
        let movable = distances.any_movable(floor, &left);
        if movable.is_empty() {
            return left;
        }
        left.boxes -= movable;
        left.reach |= movable;
        if left.boxes.is_empty() {
            return Position { reach: floor.cells, ..left };
        }
        // One step of the flood is usually enough to free the next boxes.
        left.reach = floor.grown(&left.reach) & (floor.cells - left.boxes);
        if distances.any_movable(floor, &left).is_empty() {
            left = floor.keeping(&left, left.boxes);
        }
    }
}

/// Whether a box is frozen off a target, or frozen boxes part some box from every target or some
/// target from every box.
pub fn is_lost<const N: usize>(
    floor: &Floor<N>,
    distances: &Distances<N>,
    position: &Position<N>,
    moved: Spot,
) -> bool {
    let (motion, frozen) = (distances.motion, frozen_boxes(floor, distances, position));
    let targets = floor.targets(motion);
    if !frozen.boxes.is_within(targets) {
        return true;
    }
    if !frozen.boxes.has(moved) {
        return false;
    }
    let (boxes, targets) = (position.boxes - frozen.boxes, *targets - frozen.boxes);
    (motion == Motion::Pull && !frozen.reach.has(floor.player))
        || !covers(floor, motion, &frozen.reach, boxes, &targets)
        || !covers(floor, motion.reversed(), &frozen.reach, targets, &boxes)
}

/// Whether boxes from `spots` could come to all that are `wanted`, if the player could always
/// get behind them on the `open` floor.
fn covers<const N: usize>(
    floor: &Floor<N>,
    motion: Motion,
    open: &Bits<N>,
    mut spots: Bits<N>,
    wanted: &Bits<N>,
) -> bool {
    let entries = SIDES.map(|way| {
        let behind = floor.shifted(open, way);
        let room = match motion {
            Motion::Push => floor.shifted(&behind, way),
            Motion::Pull => floor.shifted(open, opposite(way)),
        };
        *open & behind & room
    });
    while !wanted.is_within(&spots) {
        let before = spots;
        for way in SIDES {
            spots |= floor.shifted(&spots, way) & entries[way];
        }
        if spots == before {
            return false;
        }
    }
    true
}
