//! How a box on any spot would split the floor, without a flood fill.
//!
//! Walls and boxes that touch, even at a corner, form islands. A box splits the floor exactly
//! where it closes a ring, by touching one island on two sides.

use super::{
    bits::{Bits, Spot},
    floor::{Floor, Side},
};

/// How the free sides of a cell hang together within the eight cells round it.
#[derive(Clone, Copy)]
struct Ring {
    /// The stretches of free cells that include a side.
    gaps: u8,
    /// For each gap, clockwise: a bit for each side in it, and the place of the obstacle after it.
    sides: [u8; 4],
    obstacles: [u8; 4],
}

/// By a bit for each of the eight places that is blocked.
static RINGS: [Ring; 256] = {
    let mut rings = [Ring { gaps: 0, sides: [0; 4], obstacles: [0; 4] }; 256];
    (rings[0].gaps, rings[0].sides[0]) = (1, 0b1111);
    let mut blocked = 1_usize;
    while blocked < 256 {
        let (ring, first) = (&mut rings[blocked], blocked.trailing_zeros() as usize);
        let (mut turn, mut sides) = (1, 0);
        while turn <= 8 {
            let place = (first + turn) % 8;
            if blocked >> place & 1 == 0 {
                sides |= if place % 2 == 0 { 1 << (place / 2) } else { 0 };
            } else if sides != 0 {
                ring.sides[ring.gaps as usize] = sides;
                ring.obstacles[ring.gaps as usize] = place as u8;
                (ring.gaps, sides) = (ring.gaps + 1, 0);
            }
            turn += 1;
        }
        blocked += 1;
    }
    rings
};

/// A box or an island of wall, in Tarjan's search for the nodes that hold a graph together.
#[derive(Clone, Copy, Default)]
struct Node {
    first_link: u32,
    parent: u32,
    root: u32,
    /// When the search came to it, when it left, and the earliest node that its subtree touches.
    entered: u32,
    left: u32,
    low: u32,
    /// The last of its children that only it joins to the rest, and the one before among those.
    last_cut_off: u32,
    earlier_cut_off: u32,
}

/// Lists end in 0, so nodes and links are counted from 1.
const END: u32 = 0;

pub struct Obstacles<const N: usize> {
    boxes: Bits<N>,
    /// For each spot, a bit for each blocked place round it.
    blocked: Vec<u8>,
    /// The node of each blocked spot.
    node_of: Vec<u32>,
    walls: usize,
    nodes: Vec<Node>,
    /// The node that a link leads to, and the next link of the same list.
    links: Vec<(u32, u32)>,
    is_searched: bool,
    lifted: Option<Spot>,
}

impl<const N: usize> Obstacles<N> {
    pub fn new(floor: &Floor<N>) -> Self {
        let (mut blocked, mut node_of) = (vec![0; floor.size], vec![END; floor.size]);
        let (mut walls, mut frontier) = (1, Vec::new());
        for spot in 0..floor.size {
            for place in 0..8 {
                blocked[spot] |= u8::from(!floor.cells.has(floor.neighbour(spot, place))) << place;
            }
            frontier.push(spot);
            while let Some(next) = frontier.pop() {
                if node_of.get(next) == Some(&END) && !floor.cells.has(next) {
                    node_of[next] = walls;
                    frontier.extend((0..8).map(|place| floor.neighbour(next, place)));
                }
            }
            walls += u32::from(node_of[spot] == walls);
        }
        let (nodes, links, walls) = (Vec::new(), Vec::new(), walls as usize);
        let boxes = Bits::NONE;
        Self { boxes, blocked, node_of, walls, nodes, links, is_searched: false, lifted: None }
    }

    pub fn arrange(&mut self, floor: &Floor<N>, boxes: &Bits<N>) {
        self.lift(floor, None);
        for spot in (self.boxes ^ *boxes).iter() {
            self.toggle(floor, spot);
            self.is_searched = false;
        }
        self.boxes = *boxes;
    }

    /// Takes one box off the board, and puts back the one before.
    #[inline]
    pub fn lift(&mut self, floor: &Floor<N>, spot: Option<Spot>) {
        if let Some(earlier) = std::mem::replace(&mut self.lifted, spot) {
            self.toggle(floor, earlier);
        }
        if let Some(spot) = spot {
            self.toggle(floor, spot);
        }
    }

    #[inline(always)]
    fn toggle(&mut self, floor: &Floor<N>, spot: Spot) {
        for place in 0..8 {
            self.blocked[floor.neighbour(spot, place + 4)] ^= 1 << place;
        }
    }

    /// A bit for each of the eight places round `spot` that is blocked, clockwise from the top.
    #[inline(always)]
    pub fn around(&self, spot: Spot) -> u8 {
        self.blocked[spot]
    }

    /// Whether a box on `spot` would leave no way round it within the eight cells about it.
    pub fn is_narrow(&self, spot: Spot) -> bool {
        RINGS[usize::from(self.blocked[spot])].gaps > 1
    }

    /// With a box on `spot` and the player on its `side`: a bit for each side that the player can
    /// walk to, and how many regions touch the box.
    #[inline(always)]
    pub fn split(&mut self, floor: &Floor<N>, spot: Spot, side: Side) -> (u8, u8) {
        let ring = &RINGS[usize::from(self.blocked[spot])];
        if ring.gaps < 2 {
            return (ring.sides[0], ring.gaps);
        }
        if !self.is_searched {
            self.search(floor);
        }
        let obstacle = |gap: usize| floor.neighbour(spot, ring.obstacles[gap].into());
        if ring.gaps == 2 {
            let own = ring.sides[usize::from(ring.sides[0] >> side & 1 == 0)];
            let is_cut = self.island(obstacle(0)) == self.island(obstacle(1));
            return if is_cut { (own, 2) } else { (ring.sides[0] | ring.sides[1], 1) };
        }
        let gaps = usize::from(ring.gaps);
        let own = ring.sides.iter().position(|sides| sides >> side & 1 != 0).unwrap_or(0);
        let mut islands = [END; 4];
        let gap_at = |turn| if own + turn < gaps { own + turn } else { own + turn - gaps };
        for (turn, island) in islands[..gaps].iter_mut().enumerate() {
            *island = self.island(obstacle(gap_at(turn)));
        }
        let (mut sides, mut regions) = (ring.sides[own], 1);
        for turn in 1..gaps {
            let (passed, ahead) = islands[..gaps].split_at(turn);
            regions += u8::from(passed.contains(&ahead[0]));
            if !passed.iter().any(|island| ahead.contains(island)) {
                sides |= ring.sides[gap_at(turn)];
            }
        }
        (sides, regions)
    }

    /// A node that stands for all that the obstacle on `spot` is joined to, without the lifted box.
    #[inline(always)]
    fn island(&self, spot: Spot) -> u32 {
        let node = &self.nodes[self.node_of[spot] as usize];
        let lifted = self.lifted.map_or(END, |spot| self.node_of[spot]);
        let mut child = self.nodes[lifted as usize].last_cut_off;
        while child != END {
            let subtree = &self.nodes[child as usize];
            if (subtree.entered..subtree.left).contains(&node.entered) {
                return child;
            }
            child = subtree.earlier_cut_off;
        }
        node.root
    }

    fn link_boxes(&mut self, floor: &Floor<N>) {
        let Self { nodes, links, node_of, .. } = self;
        nodes.clear();
        nodes.resize(self.walls, Node::default());
        links.clear();
        links.push((END, END));
        for spot in self.boxes.iter() {
            let own = nodes.len() as u32;
            node_of[spot] = own;
            nodes.push(Node::default());
        }
        for spot in self.boxes.iter() {
            let (own, mut last) = (node_of[spot], END);
            let mut places = self.blocked[spot];
            while places != 0 {
                let other = node_of[floor.neighbour(spot, places.trailing_zeros() as usize)];
                places &= places - 1;
                if other < own && other != last {
                    last = other;
                    for (from, to) in [(own, other), (other, own)] {
                        let first = &mut nodes[from as usize].first_link;
                        links.push((to, std::mem::replace(first, links.len() as u32)));
                    }
                }
            }
        }
    }

    #[inline(never)]
    fn search(&mut self, floor: &Floor<N>) {
        let lifted = self.lifted;
        self.lift(floor, None);
        self.link_boxes(floor);
        self.lift(floor, lifted);
        self.is_searched = true;
        let (nodes, mut clock) = (&mut self.nodes[..], 1);
        for root in 1..nodes.len() as u32 {
            let mut at = if nodes[root as usize].entered == 0 { root } else { END };
            while at != END {
                let node = &mut nodes[at as usize];
                if node.entered == 0 {
                    (node.entered, node.low, node.root) = (clock, clock, root);
                    clock += 1;
                }
                if node.first_link != END {
                    let other;
                    (other, node.first_link) = self.links[node.first_link as usize];
                    match nodes[other as usize].entered {
                        0 => (nodes[other as usize].parent, at) = (at, other),
                        entered => nodes[at as usize].low = nodes[at as usize].low.min(entered),
                    }
                    continue;
                }
                node.left = clock;
                let (parent, low) = (node.parent as usize, node.low);
                if parent != END as usize && low >= nodes[parent].entered {
                    nodes[at as usize].earlier_cut_off =
                        std::mem::replace(&mut nodes[parent].last_cut_off, at);
                }
                nodes[parent].low = nodes[parent].low.min(low);
                at = parent as u32;
            }
        }
    }
}
