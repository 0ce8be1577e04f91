//! How one more box would split the player's region, for every spot at once.
//!
//! This is Tarjan's depth-first search for articulation points. It lets a box be walked across
//! the board without a flood fill after each push.

use super::{
    board::{Board, SIDES, Side},
    spots::{Spot, Spots, WALL},
};

const UNVISITED: u32 = 0;
const BLOCKED: u32 = u32::MAX;

/// The part that holds the root. Every other part is named by the side that leads into it.
const ROOT_PART: usize = 4;

#[derive(Clone, Copy, Default)]
struct Visit {
    /// The first order after this spot's subtree.
    end: u32,
    /// A bit for each side whose subtree is joined to the rest only through this spot.
    cut_sides: u8,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    spot: u32,
    /// The earliest order that the subtree touches.
    low: u32,
    side: u32,
}

pub struct Cuts {
    order: Vec<u32>,
    visits: Vec<Visit>,
    stack: Vec<Frame>,
    root: Spot,
}

impl Cuts {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let (visits, stack) = (vec![Visit::default(); size], vec![Frame::default(); size]);
        Self { order: vec![UNVISITED; size], visits, stack, root: WALL }
    }

    pub fn analyse(&mut self, board: &Board, obstacles: &Spots, root: Spot) {
        self.root = root;
        let (order, visits, stack) =
            (&mut self.order[..], &mut self.visits[..], &mut self.stack[..]);
        order.fill(UNVISITED);
        order[WALL] = BLOCKED;
        for spot in obstacles.iter() {
            order[spot] = BLOCKED;
        }
        (order[root], visits[root].cut_sides) = (1, 0);
        let (mut spot, mut low, mut depth, mut clock) = (root, 1, 0, 2);
        loop {
            let around = board.around(spot);
            let (a, b) = (order[around[0]], order[around[1]]);
            let (c, d) = (order[around[2]], order[around[3]]);
            let is_new = |order| u32::from(order == UNVISITED);
            let new_sides = is_new(a) | is_new(b) << 1 | is_new(c) << 2 | is_new(d) << 3;
            if new_sides != 0 {
                let side = new_sides.trailing_zeros();
                stack[depth] = Frame { spot: spot as u32, low, side };
                spot = around[side as usize];
                (order[spot], visits[spot].cut_sides, low) = (clock, 0, clock);
                clock += 1;
                depth += 1;
                continue;
            }
            low = low.min(a.min(b).min(c.min(d)));
            visits[spot].end = clock;
            if depth == 0 {
                return;
            }
            depth -= 1;
            let parent = stack[depth];
            spot = parent.spot as Spot;
            visits[spot].cut_sides |= u8::from(low >= order[spot]) << parent.side;
            low = low.min(parent.low);
        }
    }

    /// Whether a spot is in the analysed region.
    #[inline(always)]
    pub fn is_open(&self, spot: Spot) -> bool {
        self.order[spot].wrapping_sub(1) < BLOCKED - 1
    }

    pub fn area(&self) -> usize {
        self.visits[self.root].end as usize - 1
    }

    fn cut_sides(&self, spot: Spot) -> impl Iterator<Item = Side> {
        let sides = self.visits[spot].cut_sides;
        SIDES.into_iter().filter(move |side| sides >> side & 1 != 0)
    }

    fn part(&self, board: &Board, spot: Spot, player: Spot) -> usize {
        let holds_player = |&side: &Side| {
            let child = board.next(spot, side);
            (self.order[child]..self.visits[child].end).contains(&self.order[player])
        };
        self.cut_sides(spot).find(holds_player).unwrap_or(ROOT_PART)
    }

    /// A bit for each side of a box on `spot` that the player can walk to.
    #[inline(always)]
    pub fn sides_in_reach(&self, board: &Board, spot: Spot, player: Spot) -> u8 {
        let around = board.around(spot);
        let open = |side: Side| u8::from(self.is_open(around[side])) << side;
        let mut sides = open(0) | open(1) | open(2) | open(3);
        if self.visits[spot].cut_sides != 0 {
            let part = self.part(board, spot, player);
            for side in SIDES {
                if sides >> side & 1 != 0 && self.part(board, spot, around[side]) != part {
                    sides ^= 1 << side;
                }
            }
        }
        sides
    }
}
